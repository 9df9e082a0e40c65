import Hanoi

/-! Fails unless the theorems say what the docs say, from Lean's standard axioms alone. -/
open Hanoi

theorem every_size :
    (∀ n, 7 ≤ n → Fewest (bicolourStart n) (bicolourGoal n) (83 * 2 ^ (n - 4) - 3 * n - 3)) ∧
    Fewest (bicolourStart 1) (bicolourGoal 1) 3 ∧ Fewest (bicolourStart 2) (bicolourGoal 2) 10 ∧
    Fewest (bicolourStart 3) (bicolourGoal 3) 29 ∧ Fewest (bicolourStart 4) (bicolourGoal 4) 67 ∧
    Fewest (bicolourStart 5) (bicolourGoal 5) 147 ∧ Fewest (bicolourStart 6) (bicolourGoal 6) 310 ∧
    (∀ n, 2 ≤ n → Fewest (tricolourStart n) (tricolourGoal n) (12 * 2 ^ n - 8 * n - 10)) ∧
    Fewest (tricolourStart 1) (tricolourGoal 1) 5 :=
  ⟨bicolour_minimum, bicolour_minimum_1, bicolour_minimum_2, bicolour_minimum_3, bicolour_minimum_4,
    bicolour_minimum_5, bicolour_minimum_6, tricolour_minimum, tricolour_minimum_1⟩

/-- info: 'every_size' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in
#print axioms every_size

/-- info: 'Hanoi.Cyclic.minima' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in
#print axioms Cyclic.minima
