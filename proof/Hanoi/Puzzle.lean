/-! The rules, in the plainest terms. Beside a theorem's own statement, this is the only file that
must be read and believed. -/
namespace Hanoi

/-- Size 1 is the smallest. In the bicolour puzzle, colour 0 is teal and colour 1 is amber. -/
structure Disc where
  size : Nat
  colour : Nat

/-- The stack of discs on each peg, listed from the top down. `P` is the pegs. -/
abbrev Stacks (P : Type) := P → List Disc

variable {P : Type}

/-- `t` comes from `s` by taking the top disc of one peg to another, not onto a smaller disc.
`allowed a b` says that a disc may go from peg `a` to peg `b`. -/
def Move (allowed : P → P → Prop) (s t : Stacks P) : Prop :=
  ∃ source target disc, source ≠ target ∧ allowed source target ∧
    s source = disc :: t source ∧
    t target = disc :: s target ∧
    (∀ other, other ≠ source → other ≠ target → t other = s other) ∧
    (∀ top, (s target).head? = some top → disc.size ≤ top.size)

/-- `Route allowed s t m` says that `m` moves lead from `s` to `t`. -/
inductive Route (allowed : P → P → Prop) : Stacks P → Stacks P → Nat → Prop
  | stay (s) : Route allowed s s 0
  | move {s t u m} : Route allowed s t m → Move allowed t u → Route allowed s u (m + 1)

/-- Some route from `s` to `t` has `m` moves, and none has fewer. Unless `allowed` is given, a disc
may go between any two pegs. -/
def Fewest (s t : Stacks P) (m : Nat) (allowed : P → P → Prop := fun _ _ => True) : Prop :=
  Route allowed s t m ∧ ∀ k, Route allowed s t k → m ≤ k

/-- One disc of each size from 1 to `n`, in the colour that is given for its size. -/
def tower (n : Nat) (colour : Nat → Nat) : List Disc :=
  (List.range n).map fun i => { size := i + 1, colour := colour (i + 1) }

inductive Peg | A | B | C
  deriving DecidableEq

/-- Two towers of alternating colours. The largest disc on A is teal, and on C it is amber. -/
def bicolourStart (n : Nat) : Stacks Peg
  | .A => tower n fun size => (n - size) % 2
  | .B => []
  | .C => tower n fun size => (n - size + 1) % 2

/-- An amber tower on A, and a teal tower on C. -/
def bicolourGoal (n : Nat) : Stacks Peg
  | .A => tower n fun _ => 1
  | .B => []
  | .C => tower n fun _ => 0

end Hanoi
