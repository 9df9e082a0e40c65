import Hanoi.Load
import Hanoi.Recurrence
import Hanoi.Sound

/-! Steven Minsker's formula for the tricolour puzzle (1991), by the same checker. -/
namespace Hanoi

/-- A red tower on A, a blue one on B and a white one on C. -/
def tricolourStart (n : Nat) : Stacks Peg
  | .A => tower n fun _ => 0
  | .B => tower n fun _ => 1
  | .C => tower n fun _ => 2

/-- Each tower is one peg on. -/
def tricolourGoal (n : Nat) : Stacks Peg
  | .A => tower n fun _ => 2
  | .B => tower n fun _ => 0
  | .C => tower n fun _ => 1

namespace Tricolour

noncomputable def board : Board Peg := by_elab pure (Board.load 3)
noncomputable def chain : Chain := by_elab Chain.load "tricolour.json" 0

noncomputable def start : Nat := board.placements.idxOf [[0], [1], [2]]
noncomputable def goal : Nat := board.placements.idxOf [[2], [0], [1]]
noncomputable def puzzle : Puzzle := ⟨board.game, fun _ => start, fun _ => [goal]⟩

/-- So that the kernel can take one node at a time, and free its memory in between. -/
theorem by_nodes {step : Step} (parts : step.fact .start step.layer.start ∧
    step.layer.nodes.size ≤ 12 ∧ ∀ number < 12, step.node number) : step.check := by
  grind [Step.check]

set_option maxHeartbeats 2000000 in
theorem accepted : chain.Accepted puzzle where
  repeats _ _ := ⟨rfl, rfl⟩
  checked := by
    refine ⟨by decide +kernel, by decide +kernel, show ∀ h < 5, _ from fun h low => by_nodes ?_⟩
    revert h
    simp only [Nat.forall_lt_succ_right]
    and_intros <;> decide +kernel

theorem fewest (n) {m} (claim : chain.minimum board.game n = m) :
    Fewest (tricolourStart n) (tricolourGoal n) m := by
  apply Board.fewest (board := board) (fun peg => by cases peg <;> decide +kernel)
    (by decide +kernel) (fun _ => by decide +kernel) (claim ▸ accepted.minimum n)
  all_goals intro peg; cases peg
  all_goals
    simp only [tricolourStart, tricolourGoal]
    exact Board.stacks_tower n fun _ _ => by decide +kernel

theorem closed (k) : chain.minimum board.game (k + 2) + 8 * k + 26 = 48 * 2 ^ k := by
  induction k using Nat.strongRecOn with | _ k ih
  by_cases early : k < 3
  · clear ih; revert k; decide +kernel
  · obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_not_lt early)
    have obeys : chain.Obeys board.game 2 [3, 1, 1, 1, 1, 1] [2, 2, 2, 2, 0, 0] := by decide +kernel
    have := obeys.always (h := k + 2) (by omega)
    have := ih k; have := ih (k + 1); have := ih (k + 2)
    grind

end Tricolour
open Tricolour

theorem tricolour_minimum (n : Nat) (large : 2 ≤ n) :
    Fewest (tricolourStart n) (tricolourGoal n) (12 * 2 ^ n - 8 * n - 10) := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le' large
  have := closed k
  exact fewest _ (by rw [Nat.pow_add]; omega)

theorem tricolour_minimum_1 : Fewest (tricolourStart 1) (tricolourGoal 1) 5 :=
  fewest 1 (by decide +kernel)

end Hanoi
