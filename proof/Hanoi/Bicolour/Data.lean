import Hanoi.Load
import Hanoi.Sound

/-! The certificate that `hanoi-tables formula` writes, and the puzzle to check it against. -/
namespace Hanoi.Bicolour

noncomputable def board : Board Peg := by_elab pure (Board.load 2)
noncomputable def even : Chain := by_elab Chain.load "bicolour.json" 0
noncomputable def odd : Chain := by_elab Chain.load "bicolour.json" 1

/-- For the numbers of sizes of one parity. Placement 6 is `t//a`, and placement 9 is `a//t`. -/
noncomputable def puzzle (parity : Nat) : Puzzle :=
  ⟨board.game, fun size => if size % 2 = parity then 6 else 9, fun _ => [9]⟩

theorem repeats (parity h k) : (puzzle parity).start (h + 2 * k) = (puzzle parity).start h ∧
    (puzzle parity).goal (h + 2 * k) = (puzzle parity).goal h := by simp [puzzle]

end Hanoi.Bicolour
