import Hanoi.Induction

/-! The checker is sound, for any game: an induction on the height. -/
namespace Hanoi
open Weight

/-- The checker accepts the chain, and the puzzle repeats as the chain does. -/
structure Chain.Accepted (chain : Chain) (puzzle : Puzzle) : Prop where
  checked : chain.Checked puzzle
  repeats : ∀ h k, puzzle.start (h + chain.period * k) = puzzle.start h ∧
    puzzle.goal (h + chain.period * k) = puzzle.goal h

namespace Chain.Accepted
variable {chain : Chain} {puzzle : Puzzle} (accepted : chain.Accepted puzzle)
include accepted

/-- A layer's claims are true at a height. -/
private abbrev Holds (puzzle : Puzzle) (h : Nat) (val : Weight → Nat) (layer : Layer) :=
  ∃ meaning, Claims puzzle h meaning val layer

private theorem climb {h k} (within : h < chain.begins + chain.period)
    (holds : Holds puzzle (h + chain.period * k) (value chain.growth k)
      (chain.layer puzzle.game h)) :
    Holds puzzle (h + 1 + chain.period * k) (value chain.growth k ∘ (chain.step puzzle h).read)
      (chain.step puzzle h).layer := by
  obtain ⟨meaning, claims⟩ := holds
  obtain ⟨valid, _, steps⟩ := accepted.checked
  have ⟨start, goal⟩ := accepted.repeats (h + 1) k
  rw [Nat.add_right_comm] at start goal ⊢
  refine ⟨_, Setting.next (meaning := meaning) ⟨valid, ?_, ?_, ?_, valuation .., ?_⟩
    (steps h within)⟩
  all_goals grind [Chain.step]

private theorem low (h) (within : h ≤ chain.begins) :
    Holds puzzle h (value chain.growth 0) (chain.layer puzzle.game h) := by
  induction h with
  | zero => exact ⟨_, Layer.ground_claims (valuation ..)⟩
  | succ h ih =>
    have next := accepted.climb (k := 0) (h := h) (by omega) (ih (by omega))
    rwa [Chain.step, if_pos (by omega)] at next

private theorem along {k} (place) (within : place < chain.period)
    (begins : Holds puzzle (chain.begins + chain.period * k) (value chain.growth k)
      (chain.layer puzzle.game chain.begins)) :
    Holds puzzle (chain.begins + place + chain.period * k) (value chain.growth k)
      (chain.layer puzzle.game (chain.begins + place)) := by
  induction place with
  | zero => exact begins
  | succ place ih =>
    have next := accepted.climb (by omega) (ih (by omega))
    rwa [Chain.step, if_neg (by omega), if_pos (by omega)] at next

private theorem round (k) : Holds puzzle (chain.begins + chain.period * k) (value chain.growth k)
    (chain.layer puzzle.game chain.begins) := by
  induction k with
  | zero => exact accepted.low _ (Nat.le_refl _)
  | succ k ih =>
    have := accepted.checked.2.1
    have next := accepted.climb (by omega) (accepted.along (chain.period - 1) (by omega) ih)
    rw [Chain.step, if_neg (by omega), if_neg (by omega)] at next
    rwa [show chain.begins + chain.period * (k + 1) =
      chain.begins + (chain.period - 1) + 1 + chain.period * k by rw [Nat.mul_succ]; omega]

/-- The minimum that the chain claims is the true one, at every height. -/
theorem minimum (h) : puzzle.Minimum h (chain.minimum puzzle.game h) := by
  suffices holds : Holds puzzle h (value chain.growth ((h - chain.begins) / chain.period))
      (chain.layer puzzle.game (h - chain.period * ((h - chain.begins) / chain.period))) from
    have ⟨_, claims⟩ := holds
    (claims.exact (source := .start) rfl).goal
  by_cases early : h ≤ chain.begins
  · simpa [Nat.sub_eq_zero_of_le early] using accepted.low h early
  · have split := Nat.mod_add_div (h - chain.begins) chain.period
    have holds := accepted.along _ (Nat.mod_lt (h - chain.begins) accepted.checked.2.1)
      (accepted.round ((h - chain.begins) / chain.period))
    rwa [show h - chain.period * ((h - chain.begins) / chain.period) =
      chain.begins + (h - chain.begins) % chain.period by omega,
      show chain.begins + (h - chain.begins) % chain.period + _ = h by omega] at *

end Chain.Accepted

end Hanoi
