/-! A puzzle with its pegs and discs left out. A position is a list of placements by number, from
the largest size down. This is all that the checker knows of a puzzle. -/
namespace Hanoi

structure Game where
  /-- By placement, each placement that has a move to it, with that move's pair of pegs. -/
  sources : List (List (Nat × Nat))
  /-- By pair, the placements that have no disc on either of its pegs. -/
  clears : List (List Nat)

namespace Game
variable (game : Game)

def width := game.sources.length
def pairs := game.clears.length
def into (y : Nat) := game.sources.getD y []
def clear (pair : Nat) := game.clears.getD pair []

/-- Every number is in range. -/
def Valid : Prop :=
  (∀ y < game.width, ∀ it ∈ game.into y, it.1 < game.width ∧ it.2 < game.pairs) ∧
    ∀ pair < game.pairs, ∀ x ∈ game.clear pair, x < game.width

instance : Decidable game.Valid := by unfold Valid; infer_instance

def Gate (pair : Nat) (s : List Nat) : Prop := ∀ x ∈ s, x ∈ game.clear pair

inductive Move : List Nat → List Nat → Prop
  | small (x) {s t} : Move s t → Move (x :: s) (x :: t)
  | large {x y pair s} : (x, pair) ∈ game.into y → game.Gate pair s → Move (x :: s) (y :: s)

/-- A route leads to a position, and its moves and the value of its source add up to a number. -/
inductive Reach (source : List Nat → Nat → Prop) : List Nat → Nat → Prop
  | here {s m} : source s m → Reach source s m
  | move {s t m} : Reach source s m → game.Move s t → Reach source t (m + 1)

theorem lt_width {game : Game} {it y} (mem : it ∈ game.into y) : y < game.width := by
  grind [into, width]

end Game

/-- For each size, the start's placement and those that the goal allows. -/
structure Puzzle where
  game : Game
  start : Nat → Nat
  goal : Nat → List Nat

/-- The position of `h` sizes in which each size has the placement that is given for it. -/
def position (placement : Nat → Nat) : Nat → List Nat
  | 0 => []
  | h + 1 => placement (h + 1) :: position placement h

namespace Puzzle
variable (puzzle : Puzzle)

def Start (h : Nat) (s : List Nat) (m : Nat) : Prop := s = position puzzle.start h ∧ m = 0

def Goal : Nat → List Nat → Prop
  | 0, s => s = []
  | h + 1, s => ∃ x rest, s = x :: rest ∧ x ∈ puzzle.goal (h + 1) ∧ Goal h rest

/-- Some goal of `h` sizes is reached with the number `m`, and none with less. -/
def Nearest (h : Nat) (source : List Nat → Nat → Prop) (m : Nat) : Prop :=
  (∃ s, puzzle.Goal h s ∧ puzzle.game.Reach source s m) ∧
    ∀ s k, puzzle.Goal h s → puzzle.game.Reach source s k → m ≤ k

def Minimum (h m : Nat) : Prop := puzzle.Nearest h (puzzle.Start h) m

end Puzzle
end Hanoi
