import Hanoi.Bicolour.Data

/-! The kernel runs the checker on the chain for even numbers of sizes. -/
namespace Hanoi.Bicolour

theorem even_accepted : even.Accepted (puzzle 0) where
  repeats := repeats 0
  checked := by
    refine ⟨by decide +kernel, by decide +kernel, show ∀ h < 8, _ from ?_⟩
    -- One height at a time, so that the kernel's memory is freed in between.
    simp only [Nat.forall_lt_succ_right]
    and_intros <;> decide +kernel

end Hanoi.Bicolour
