/-! A number of moves that grows from period to period, as a list of its forward differences. -/
namespace Hanoi

/-- Any entry past the end is 0. -/
abbrev Weight := List Nat

namespace Weight

def entry (w : Weight) (i : Nat) : Nat := w.getD i 0

def plus : Weight → Weight → Weight
  | [], w | w, [] => w
  | a :: v, b :: w => Nat.add a b :: plus v w

def atMost : Weight → Weight → Bool
  | [], _ => true
  | a :: v, [] => Nat.beq a 0 && atMost v []
  | a :: v, b :: w => Nat.ble a b && atMost v w

def same (v w : Weight) : Bool := atMost v w && atMost w v

/-- Its value in the first period, as a constant. -/
def now (w : Weight) : Weight := [entry w 0]

/-- `r₁·w₁ + r₂·w₂ + …`, counting the entries from `i`. -/
def combined (w : Weight) : List Nat → Nat → Nat
  | [], _ => 0
  | r :: growth, i => r * entry w i + combined w growth (i + 1)

/-- One period on, each difference has gained the next. `growth` gives the one after the last. -/
def later (growth : List Nat) (w : Weight) : Weight :=
  (List.range (growth.length + 1)).map fun i =>
    entry w i + if i < growth.length then entry w (i + 1) else combined w growth 1

def after (growth : List Nat) : Nat → Weight → Weight
  | 0, w => w
  | k + 1, w => after growth k (later growth w)

/-- Its value after `k` periods. -/
def value (growth : List Nat) (k : Nat) (w : Weight) : Nat := entry (after growth k w) 0

variable {u v w : Weight} {growth : List Nat}

theorem entry_plus (i) : entry (plus v w) i = entry v i + entry w i := by
  fun_induction plus v w generalizing i <;> cases i <;> simp_all [entry]

theorem entry_le (le : atMost v w) (i) : entry v i ≤ entry w i := by
  fun_induction atMost v w generalizing i <;> cases i <;> simp_all [entry]

theorem entry_later (i) : entry (later growth w) i =
    if i ≤ growth.length then
      entry w i + if i < growth.length then entry w (i + 1) else combined w growth 1
    else 0 := by
  rw [entry, later]; grind

theorem combined_plus (i) :
    combined (plus v w) growth i = combined v growth i + combined w growth i := by
  induction growth generalizing i <;> grind [combined, entry_plus]

theorem combined_le (le : ∀ i, entry v i ≤ entry w i) (i) :
    combined v growth i ≤ combined w growth i := by
  induction growth generalizing i with
  | nil => exact Nat.le_refl _
  | cons r _ ih => exact Nat.add_le_add (Nat.mul_le_mul_left r (le i)) (ih _)

theorem combined_one (i) : combined [1] growth (i + 1) = 0 := by
  induction growth generalizing i <;> simp_all [combined, entry]

theorem after_add (j k) : after growth (j + k) w = after growth k (after growth j w) := by
  induction j generalizing w with
  | zero => simp [after]
  | succ j ih => rw [Nat.add_right_comm]; exact ih

end Weight
open Weight

/-- All that the checker's proof needs of a way to read weights as numbers. -/
structure Valuation (val : Weight → Nat) : Prop where
  plus : ∀ v w, val (plus v w) = val v + val w
  mono : ∀ {v w}, (∀ i, entry v i ≤ entry w i) → val v ≤ val w
  one : val [1] = 1

namespace Valuation
variable {val : Weight → Nat} {v w : Weight} (valuation : Valuation val)
include valuation

theorem zero : val [] = 0 := by
  have : val [] = _ := valuation.plus [] []
  omega

theorem le (le : atMost v w) : val v ≤ val w := valuation.mono (entry_le le)

theorem eq (eq : same v w) : val v = val w := by
  simp only [same, Bool.and_eq_true] at eq
  exact Nat.le_antisymm (valuation.le eq.1) (valuation.le eq.2)

theorem congr (eq : ∀ i, entry v i = entry w i) : val v = val w :=
  Nat.le_antisymm (valuation.mono fun i => Nat.le_of_eq (eq i))
    (valuation.mono fun i => Nat.le_of_eq (eq i).symm)

end Valuation

theorem Weight.valuation (growth k) : Valuation (value growth k) := by
  induction k with
  | zero => exact ⟨fun _ _ => entry_plus 0, fun le => le 0, rfl⟩
  | succ k ih =>
    refine ⟨fun v w => (ih.congr fun i => ?_).trans (ih.plus ..), fun le => ih.mono fun i => ?_,
      (ih.congr fun i => ?_).trans ih.one⟩
    · simp only [entry_plus, entry_later, combined_plus]; grind
    · have := combined_le (growth := growth) le 1
      simp only [entry_later]; grind
    · rw [entry_later, combined_one]; cases i <;> simp [entry]

end Hanoi
