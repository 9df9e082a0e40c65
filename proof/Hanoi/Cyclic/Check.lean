import Hanoi.Cyclic.Statement
import Hanoi.Load
import Hanoi.Recurrence
import Hanoi.Sound

/-! If a check of some text gives `true`, the cyclic theorem follows. The kernel checks that. -/
namespace Hanoi.Cyclic

instance : DecidableRel onwards := by unfold DecidableRel onwards; infer_instance

def board : Board (Fin 4) := by_elab
  pure (Lean.toExpr (Board.make (List.finRange 4) (fun a b => b = a + 1) 1))

/-- The placement that has its disc on a peg. -/
def on (peg : Fin 4) : Nat := 3 - peg

def puzzle (goal : Fin 4) : Puzzle := ⟨board.game, fun _ => on 0, fun _ => [on goal]⟩

/-- The text is a certificate that the checker accepts, and whose minima are these. -/
def check (text : String) (goal : Fin 4) (first : List Nat) : Bool :=
  (Chain.read text 0).toOption.any fun chain =>
    chain.Checked (puzzle goal) ∧ 4 ≤ first.length ∧
      (List.range first.length).map (fun i => chain.minimum board.game (i + 1)) = first ∧
      chain.Obeys board.game (first.length - 4) [5, 0, 0] [4, 3, 2]

theorem stacks_on (peg n p) : board.stacks (position (fun _ => on peg) n) p = towerOn peg n p := by
  have lie : ∀ peg p, board.placement (on peg) p = if p = peg then [0] else [] := by decide +kernel
  rw [towerOn]
  split
  · exact Board.stacks_tower n (by grind)
  · exact Board.stacks_empty n (by grind)

theorem minima (text) {goal first} (accepted : check text goal first) :
    CyclicMinima goal first := by
  obtain ⟨chain, -, accepted⟩ := (Option.any_eq_true ..).mp accepted
  obtain ⟨checked, long, begins, obeys⟩ := of_decide_eq_true accepted
  refine ⟨chain.minimum board.game, fun n => ?_, begins, fun n late => ?_⟩
  · have placed : ∀ peg, on peg < board.game.width := by decide +kernel
    exact Board.fewest (by decide +kernel) (by decide +kernel) (fun _ => ⟨placed _, placed _⟩)
      (Chain.Accepted.minimum ⟨checked, fun _ _ => ⟨rfl, rfl⟩⟩ n) (stacks_on 0 n) (stacks_on goal n)
  · obtain ⟨h, rfl⟩ := Nat.exists_eq_add_of_le' (show 5 ≤ n by omega)
    have := obeys.always (h := h) (by omega)
    simp at this ⊢
    omega

end Hanoi.Cyclic
