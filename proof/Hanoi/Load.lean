import Lean
import Hanoi.Board
import Hanoi.Checker

/-!
Reads a certificate's JSON, and lists a puzzle's placements and moves.
Nothing here is trusted, since whatever it gives is then checked.
-/
namespace Hanoi
open Lean

deriving instance ToExpr for Peg
deriving instance ToExpr for Game
deriving instance ToExpr for Board
deriving instance ToExpr for Hanoi.Term
deriving instance ToExpr for RArray
deriving instance ToExpr for Fact
deriving instance ToExpr for Node
deriving instance ToExpr for Layer
deriving instance ToExpr for Chain

private abbrev Read := Except String

private def list {α} (read : Json → Read α) (json : Json) : Read (List α) := do
  (← json.getArr?).toList.mapM read

private def key {α} (json : Json) (name : String) (read : Json → Read α) : Read α :=
  json.getObjVal? name >>= read

private def whole : Json → Read Nat
  | .str digits => digits.toNat?.elim (throw s!"{digits} is not a whole number") pure
  | json => json.getNat?

private def weight : Json → Read Weight
  | .arr numbers => numbers.toList.mapM whole
  | json => return [← whole json]

private def term (json : Json) : Read Term :=
  return ⟨← weight (← json.getArrVal? 0), ← whole (← json.getArrVal? 1)⟩

private def parts (json : Json) : Read (RArray (List (List Term))) := do
  let parts := (← list (list (list term)) json).toArray
  if some : 0 < parts.size then return .ofArray parts some else throw "a fact has no parts"

private def fact (json : Json) : Read Fact :=
  return ⟨← key json "gates" (list term), ← key json "goal" weight, ← key json "parts" parts⟩

private def node (json : Json) : Read Node :=
  return ⟨← key json "edges" (list (list term)), ← key json "excess" (list term),
    ← key json "entered" (list fun it => if it.isNull then pure none else some <$> fact it)⟩

private def oneLayer (json : Json) : Read Layer :=
  return ⟨← key json "start" fact, (← key json "nodes" (list node)).toArray⟩

/-- One chain of a certificate. -/
def Chain.read (text : String) (number : Nat) : Except String Chain := do
  let json ← Json.parse text
  let chain ← key json "chains" (·.getArrVal? number)
  return ⟨← key json "growth" (list whole), ← key chain "first" (list oneLayer),
    ← key chain "cycle" (list oneLayer)⟩

/-- The same from a file, as a term for the kernel. -/
def Chain.load (path : System.FilePath) (number : Nat) : IO Expr := do
  toExpr <$> IO.ofExcept (Chain.read (← IO.FS.readFile path) number)

/-- Every placement of one disc of each colour, in the order in which a certificate numbers them. -/
private def everyPlacement (pegs colours : Nat) : List (List (List Nat)) :=
  let add (colour : Nat) (x : List (List Nat)) := x.zipIdx.flatMap fun (stack, peg) =>
    (List.range (stack.length + 1)).map fun depth => x.set peg (stack.insertIdx depth colour)
  let all := (List.range colours).foldl (fun all colour => all.flatMap (add colour))
    [.replicate pegs []]
  all.mergeSort fun x y => x.map List.reverse ≤ y.map List.reverse

/-- The board with these pegs and moves, and so many colours. -/
def Board.make {P} [DecidableEq P] (pegs : List P) (allowed : P → P → Bool) (colours : Nat) :
    Board P :=
  let moves := pegs.flatMap fun a => (pegs.filter fun b => a ≠ b && allowed a b).map (a, ·)
  let pairs := moves.eraseDupsBy fun one other => one.swap = other
  let board : Board P := ⟨pegs, pairs, everyPlacement pegs.length colours, ⟨[], []⟩⟩
  let all := List.range board.placements.length
  let leads x y (a b : P) := allowed a b && board.placement x a ≠ [] &&
    pegs.map (board.placement y) = pegs.map (shifted (board.placement x) a b)
  let sources y := all.flatMap fun x =>
    (pairs.zipIdx.filter fun ((a, b), _) => leads x y a b || leads x y b a).map (x, ·.2)
  let clear := fun (a, b) => all.filter fun x => board.placement x a = [] ∧ board.placement x b = []
  { board with game := ⟨all.map sources, pairs.map clear⟩ }

/-- Three pegs with free moves, as a term for the kernel. -/
def Board.load (colours : Nat) : Expr :=
  toExpr (Board.make [Peg.A, .B, .C] (fun _ _ => true) colours)

end Hanoi
