import Hanoi.Game
import Hanoi.Placement

/-! From a game of numbers back to pegs and discs, for any pegs, moves and colours. -/
namespace Hanoi

/-- What a game's numbers stand for. -/
structure Board (P : Type) where
  pegs : List P
  pairs : List (P × P)
  /-- Each has a stack for each of `pegs`. -/
  placements : List (List (List Nat))
  game : Game

namespace Board
variable {P : Type} [DecidableEq P] (board : Board P) (allowed : P → P → Prop)

def placement (x : Nat) : Placement P :=
  fun p => (board.placements.getD x []).getD (board.pegs.idxOf p) []

/-- A move from `a` to `b` is one of that pair, and changes placement `x` to `y`. -/
def Leads (x pair y : Nat) (a b : P) : Prop :=
  (board.pairs[pair]? = some (a, b) ∨ board.pairs[pair]? = some (b, a)) ∧
    ∀ p ∈ board.pegs, board.placement y p = shifted (board.placement x) a b p

/-- The game's lists are right and complete. Nothing else is assumed of them. -/
def Valid : Prop :=
  (∀ x < board.game.width, ∀ a ∈ board.pegs, ∀ b ∈ board.pegs,
    a ≠ b → allowed a b → board.placement x a ≠ [] →
    ∃ row ∈ board.game.sources.zipIdx, ∃ it ∈ row.1, it.1 = x ∧ board.Leads x it.2 row.2 a b) ∧
  (∀ y < board.game.width, ∀ it ∈ board.game.into y, ∃ a ∈ board.pegs, ∃ b ∈ board.pegs,
    a ≠ b ∧ allowed a b ∧ board.Leads it.1 it.2 y a b ∧ board.placement it.1 a ≠ []) ∧
  (∀ pair ∈ board.pairs.zipIdx, ∀ x < board.game.width,
    x ∈ board.game.clear pair.2 ↔
      board.placement x pair.1.1 = [] ∧ board.placement x pair.1.2 = []) ∧
  (∀ x < board.game.width, ∀ y < x, ∃ p ∈ board.pegs, board.placement x p ≠ board.placement y p)

instance {x pair y a b} : Decidable (board.Leads x pair y a b) := by unfold Leads; infer_instance

set_option synthInstance.maxSize 1024 in
instance [DecidableRel allowed] : Decidable (board.Valid allowed) := by unfold Valid; infer_instance

def stacks : List Nat → Stacks P
  | [] => fun _ => []
  | x :: s => put s.length (board.placement x) (stacks s)

/-- It is a position of `h` sizes. -/
def Has (h : Nat) (s : List Nat) : Prop := s.length = h ∧ ∀ x ∈ s, x < board.game.width

variable {board allowed} {h : Nat} {s t : List Nat}

theorem small (s) : Small s.length (board.stacks s) := by
  induction s with
  | nil => simp [Small, stacks]
  | cons _ _ ih => exact ih.put

omit [DecidableEq P] in
theorem Has.move (has : board.Has h s) (move : board.game.Move s t) : board.Has h t := by
  induction move generalizing h with
  | @small x s t _ ih => have := @ih s.length; grind [Has]
  | large shift => have := Game.lt_width shift; grind [Has]

variable (all : ∀ p, p ∈ board.pegs) (valid : board.Valid allowed)
include valid

theorem gate_iff {x pair y a b} (leads : board.Leads x pair y a b)
    (has : ∀ x ∈ s, x < board.game.width) :
    board.game.Gate pair s ↔ board.stacks s a = [] ∧ board.stacks s b = [] := by
  have clear {pegs} (found : board.pairs[pair]? = some pegs) :=
    valid.2.2.1 _ (List.mk_mem_zipIdx_iff_getElem?.mpr found)
  induction s with
  | nil => simp [Game.Gate, stacks]
  | cons z s ih =>
    simp only [Game.Gate, List.forall_mem_cons, stacks, put, List.append_eq_nil_iff,
      List.map_eq_nil_iff] at ih has ⊢
    refine (and_congr_right' (ih has.2)).trans ?_
    rcases leads.1 with found | found <;> have := clear found z has.1 <;> grind

theorem stacks_injective (hs : board.Has h s) (ht : board.Has h t)
    (same : board.stacks s = board.stacks t) : s = t := by
  induction s generalizing h t with
  | nil => cases t <;> grind [Has]
  | cons x s ih =>
    obtain _ | ⟨y, t⟩ := t
    · grind [Has]
    have length : s.length = t.length := by grind [Has]
    simp only [stacks, length] at same
    obtain ⟨top, rest⟩ := put_injective (length ▸ small s) (small t) same
    rw [ih (h := s.length) (t := t) (by grind [Has]) (by grind [Has]) rest]
    have := valid.2.2.2 x (hs.2 x (.head _)) y
    have := valid.2.2.2 y (ht.2 y (.head _)) x
    have := congrFun top
    grind

include all

/-- A move of the game is a move of the discs. -/
theorem move_stacks (has : board.Has h s) (move : board.game.Move s t) :
    Move allowed (board.stacks s) (board.stacks t) := by
  induction move generalizing h with
  | @small x s t move ih =>
    have rest : board.Has s.length s := by grind [Has]
    simp only [stacks, (rest.move move).1]
    exact (ih rest).put (small s)
  | large shift gate =>
    obtain ⟨a, _, b, _, ne, may, leads, disc⟩ := valid.2.1 _ (Game.lt_width shift) _ shift
    obtain ⟨onA, onB⟩ := (gate_iff valid leads (by grind [Has])).mp gate
    simp only [stacks, funext fun p => leads.2 p (all p)]
    exact move_shifted ne may disc onA onB

/-- The discs have no other move. -/
theorem move_game {u} (has : ∀ x ∈ s, x < board.game.width)
    (move : Move allowed (board.stacks s) u) :
    ∃ t, board.game.Move s t ∧ u = board.stacks t := by
  induction s generalizing u with
  | nil => obtain ⟨_, _, _, _, _, ⟨⟩, _⟩ := move
  | cons x s ih =>
    obtain ⟨placed, rest⟩ := List.forall_mem_cons.mp has
    rcases move.split (small s) with ⟨_, smaller, rfl⟩ | ⟨a, b, ne, may, disc, onA, onB, rfl⟩
    · obtain ⟨t, step, rfl⟩ := ih rest smaller
      exact ⟨x :: t, .small x step, by rw [stacks, (Has.move ⟨rfl, rest⟩ step).1]⟩
    · obtain ⟨⟨row, y⟩, listed, ⟨_, pair⟩, shift, rfl, leads⟩ :=
        valid.1 x placed a (all a) b (all b) ne may disc
      have found := List.mk_mem_zipIdx_iff_getElem?.mp listed
      refine ⟨y :: s, .large (by simpa [Game.into, found] using shift)
        ((gate_iff valid leads rest).mpr ⟨onA, onB⟩), ?_⟩
      simp only [stacks, funext fun p => leads.2 p (all p)]

theorem route_iff {u m} (has : board.Has h s) : Route allowed (board.stacks s) u m ↔
    ∃ t, board.Has h t ∧ board.game.Reach (fun t m => t = s ∧ m = 0) t m ∧ u = board.stacks t := by
  constructor
  · intro route
    induction route with
    | stay => exact ⟨s, has, .here ⟨rfl, rfl⟩, rfl⟩
    | move _ last ih =>
      obtain ⟨t, has, reach, rfl⟩ := ih
      obtain ⟨t, move, rfl⟩ := move_game all valid has.2 last
      exact ⟨t, has.move move, reach.move move, rfl⟩
  · rintro ⟨t, -, reach, rfl⟩
    suffices board.Has h t ∧ Route allowed (board.stacks s) (board.stacks t) m from this.2
    induction reach with
    | here begins => obtain ⟨rfl, rfl⟩ := begins; exact ⟨has, .stay _⟩
    | move _ move ih => exact ⟨ih.1.move move, ih.2.move (move_stacks all valid ih.1 move)⟩

/-- Where the goal is one position, a game's minimum is the fewest moves of the discs. -/
theorem fewest {start goal : Nat → Nat} {m} {first last : Stacks P}
    (placed : ∀ size, start size < board.game.width ∧ goal size < board.game.width)
    (minimum : Puzzle.Minimum ⟨board.game, start, fun size => [goal size]⟩ h m)
    (begins : ∀ p, board.stacks (position start h) p = first p)
    (ends : ∀ p, board.stacks (position goal h) p = last p) : Fewest first last m allowed := by
  obtain ⟨rfl, rfl⟩ := And.intro (funext begins) (funext ends)
  have has (h) : board.Has h (position start h) ∧ board.Has h (position goal h) := by
    induction h <;> grind [Has, position]
  have isGoal (h s) : Puzzle.Goal ⟨board.game, start, fun size => [goal size]⟩ h s ↔
      s = position goal h := by
    induction h generalizing s <;> simp_all [Puzzle.Goal, position]
  obtain ⟨⟨t, ends, reach⟩, least⟩ := minimum
  obtain rfl := (isGoal ..).mp ends
  refine ⟨(route_iff all valid (has h).1).mpr ⟨_, (has h).2, reach, rfl⟩, fun k route => ?_⟩
  obtain ⟨t, fits, reach, same⟩ := (route_iff all valid (has h).1).mp route
  exact least t k (stacks_injective valid (has h).2 fits same ▸ ends) reach

omit all valid

theorem stacks_tower {placement : Nat → Nat} {peg colour} (h)
    (one : ∀ size ≤ h, board.placement (placement size) peg = [colour size]) :
    board.stacks (position placement h) peg = tower h colour := by
  have length (h) : (position placement h).length = h := by induction h <;> simp_all [position]
  induction h with
  | zero => rfl
  | succ h ih =>
    simp [stacks, position, length, put, ih fun size le => one size (by omega), one, tower,
      List.range_succ]

theorem stacks_empty {placement : Nat → Nat} {peg} (h)
    (none : ∀ size, board.placement (placement size) peg = []) :
    board.stacks (position placement h) peg = [] := by
  induction h with
  | zero => rfl
  | succ h ih => simp [stacks, position, put, ih, none]

end Board
end Hanoi
