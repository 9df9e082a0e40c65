import Hanoi.Load

/-! The checker can fail. Each of these breaks one thing in bicolour's certificate. -/
open Hanoi

def text := include_str "bicolour.json"

def odd : Chain := (Chain.read text 1).toOption.getD ⟨[], [], []⟩

def bicolour (allowed : Peg → Peg → Bool := fun _ _ => true) : Puzzle :=
  ⟨(Board.make [Peg.A, .B, .C] allowed 2).game,
    fun size => if size % 2 = 1 then 6 else 9, fun _ => [9]⟩

def accepts (chain : Chain) (puzzle := bicolour) : Bool := chain.Checked puzzle

/-- The chain with a change at height 3. -/
def layer (change : Layer → Layer) : Chain := { odd with first := odd.first.modify 2 change }

def start (change : Fact → Fact) : Chain := layer fun it => { it with start := change it.start }

def nodes (change : Node → Node) : Chain := layer fun it => { it with nodes := it.nodes.map change }

/-- Other terms under placement 0, on the second pair. -/
def part (change : List Term → List Term) : Chain := start fun fact =>
  let own (x : Fin 12) := if x = 0 then (fact.parts.get x).modify 1 change else fact.parts.get x
  { fact with parts := .ofFn own (by decide) }

def lighter (term : Term) : Term := { term with weight := term.weight.modify 0 (· - 1) }

#guard accepts odd
#guard accepts (part id)

-- A minimum that is one too high, and one too low.
#guard accepts (start fun fact => { fact with goal := [29] })
#guard !accepts (start fun fact => { fact with goal := [30] })
#guard !accepts (start fun fact => { fact with goal := [28] })

-- A negative coefficient, and a wrong one.
#guard !(Chain.read (text.replace "\"growth\":[0," "\"growth\":[-1,") 1).isOk
#guard !accepts { odd with growth := odd.growth.modify 0 (· + 1) }

-- An excess that is missing, and one that is too small.
#guard !accepts (nodes fun node => { node with excess := [] })
#guard !accepts (nodes fun node => { node with excess := node.excess.map lighter })

-- A fact that is missing.
#guard !accepts (nodes fun node => { node with entered := [] })

-- An arrival that no term covers, and a term that is no arrival.
#guard !accepts (part fun _ => [])
#guard !accepts (part fun terms => terms ++ terms.map (.raised [999]))

-- A fact's term that is not read off its parts.
#guard !accepts (start fun fact => { fact with gates := fact.gates.map (.raised [1]) })

-- A wrong period.
#guard !accepts { odd with cycle := odd.cycle.take 1 }
#guard !accepts { odd with cycle := odd.cycle ++ odd.cycle }

-- Another puzzle's moves, and a board that lacks a move.
#guard !accepts odd (bicolour fun a b => (a, b) ≠ (.C, .B))
#guard ¬(Board.make [Peg.A, .B, .C] (fun a b => (a, b) ≠ (.C, .B)) 2).Valid fun _ _ => True
#guard (Board.make [Peg.A, .B, .C] (fun _ _ => true) 2).Valid fun _ _ => True
