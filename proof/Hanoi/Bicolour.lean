import Hanoi.Bicolour.Even
import Hanoi.Bicolour.Odd
import Hanoi.Recurrence

/-! The fewest moves that solve the bicolour puzzle, at every number of sizes. -/
namespace Hanoi
open Bicolour

/-- The minimum that the certificate claims. -/
private noncomputable def claimed (n : Nat) : Nat :=
  (if n % 2 = 0 then even else odd).minimum board.game n

private theorem fewest (n) {m} (claim : claimed n = m) :
    Fewest (bicolourStart n) (bicolourGoal n) m := by
  have minimum : (puzzle (n % 2)).Minimum n m := by
    rcases Nat.mod_two_eq_zero_or_one n with parity | parity <;>
      simp only [← claim, claimed, parity]
    · exact even_accepted.minimum n
    · exact odd_accepted.minimum n
  have width : board.game.width = 12 := by decide +kernel
  have lie : (board.placement 6 .A = [0] ∧ board.placement 6 .B = [] ∧ board.placement 6 .C = [1]) ∧
      board.placement 9 .A = [1] ∧ board.placement 9 .B = [] ∧ board.placement 9 .C = [0] := by
    decide +kernel
  apply Board.fewest (board := board) (fun peg => by cases peg <;> decide +kernel)
    (by decide +kernel) (by grind) minimum
  all_goals intro peg; cases peg
  all_goals
    simp only [bicolourStart, bicolourGoal]
    first
      | refine Board.stacks_tower n fun size _ => ?_
      | refine Board.stacks_empty n fun size => ?_
  all_goals grind

private theorem recurrence (n) (large : 7 ≤ n) :
    claimed (n + 6) + 9 * claimed (n + 2) = 6 * claimed (n + 4) + 4 * claimed n := by
  have obeys : ∀ parity < 2, (if parity = 0 then even else odd).Obeys board.game (8 - parity)
      (6 :: .replicate 9 2) (.replicate 6 4 ++ .replicate 4 0) := by decide +kernel
  have := (obeys (n % 2) (by omega)).always (h := n) (by omega)
  simp only [claimed, show (n + 6) % 2 = n % 2 by omega, show (n + 4) % 2 = n % 2 by omega,
    Nat.add_mod_right]
  simp [List.replicate] at this
  omega

private theorem closed (k) : claimed (k + 7) + 3 * k + 24 = 664 * 2 ^ k := by
  induction k using Nat.strongRecOn with | _ k ih
  by_cases early : k < 6
  · exact (by decide +kernel : ∀ k < 6, claimed (k + 7) + 3 * k + 24 = 664 * 2 ^ k) k early
  · obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_not_lt early)
    have := recurrence (k + 7) (by omega)
    have := ih k; have := ih (k + 2); have := ih (k + 4)
    grind

theorem bicolour_minimum (n : Nat) (large : 7 ≤ n) :
    Fewest (bicolourStart n) (bicolourGoal n) (83 * 2 ^ (n - 4) - 3 * n - 3) := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le' large
  have := closed k
  exact fewest _ (by rw [show k + 7 - 4 = k + 3 by omega, Nat.pow_add]; omega)

theorem bicolour_minimum_1 : Fewest (bicolourStart 1) (bicolourGoal 1) 3 :=
  fewest 1 (by decide +kernel)

theorem bicolour_minimum_2 : Fewest (bicolourStart 2) (bicolourGoal 2) 10 :=
  fewest 2 (by decide +kernel)

theorem bicolour_minimum_3 : Fewest (bicolourStart 3) (bicolourGoal 3) 29 :=
  fewest 3 (by decide +kernel)

theorem bicolour_minimum_4 : Fewest (bicolourStart 4) (bicolourGoal 4) 67 :=
  fewest 4 (by decide +kernel)

theorem bicolour_minimum_5 : Fewest (bicolourStart 5) (bicolourGoal 5) 147 :=
  fewest 5 (by decide +kernel)

theorem bicolour_minimum_6 : Fewest (bicolourStart 6) (bicolourGoal 6) 310 :=
  fewest 6 (by decide +kernel)

end Hanoi
