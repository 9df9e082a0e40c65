import Hanoi.Puzzle

/-! What the theorem about one way round four pegs says. The pegs A to D are 0 to 3. -/
namespace Hanoi

/-- A disc may go only to the next peg. In `Fin 4`, the one after 3 is 0. -/
def onwards (a b : Fin 4) : Prop := b = a + 1

/-- A tower of `n` discs on one peg. -/
def towerOn (peg : Fin 4) (n : Nat) : Stacks (Fin 4) :=
  fun p => if p = peg then tower n fun _ => 0 else []

/-- Let `a n` be the fewest moves that take a tower of `n` discs from peg 0 to `goal`. From `a 1`
they begin as `first`, and after that `a n = a (n - 1) + a (n - 2) + a (n - 3) - 2 * a (n - 5)`. -/
def CyclicMinima (goal : Fin 4) (first : List Nat) : Prop :=
  ∃ a : Nat → Nat,
    (∀ n, Fewest (towerOn 0 n) (towerOn goal n) (a n) (allowed := onwards)) ∧
    (List.range first.length).map (fun i => a (i + 1)) = first ∧
    ∀ n, first.length < n → a n + 2 * a (n - 5) = a (n - 1) + a (n - 2) + a (n - 3)

end Hanoi
