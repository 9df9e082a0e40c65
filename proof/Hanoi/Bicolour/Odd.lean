import Hanoi.Bicolour.Data

/-! The kernel runs the checker on the chain for odd numbers of sizes. -/
namespace Hanoi.Bicolour

theorem odd_accepted : odd.Accepted (puzzle 1) where
  repeats := repeats 1
  checked := by
    refine ⟨by decide +kernel, by decide +kernel, show ∀ h < 7, _ from ?_⟩
    -- One height at a time, so that the kernel's memory is freed in between.
    simp only [Nat.forall_lt_succ_right]
    and_intros <;> decide +kernel

end Hanoi.Bicolour
