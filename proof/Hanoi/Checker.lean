import Hanoi.Game
import Hanoi.Weight

/-! A certificate and its checker. `docs/certificate.md` describes both. -/
namespace Hanoi
open Weight

structure Term where
  weight : Weight
  node : Nat

structure Fact where
  gates : List Term
  goal : Weight
  /-- A tree, in which the kernel finds a placement far sooner than in a list. -/
  parts : Lean.RArray (List (List Term))

structure Node where
  edges : List (List Term)
  excess : List Term
  entered : List (Option Fact)

structure Layer where
  start : Fact
  nodes : Array Node

structure Chain where
  growth : List Nat
  first : List Layer
  cycle : List Layer

/-- Where a fact's routes begin. -/
inductive Source | start | entered (node pair : Nat)

def Term.raised (more : Weight) (term : Term) : Term := ⟨plus more term.weight, term.node⟩

/-- Every term of one list is in the other. -/
def within (some all : List Term) : Bool :=
  some.all fun one => all.any fun other =>
    Nat.beq one.node other.node && same one.weight other.weight

def Fact.blank : Fact := ⟨[], [], .leaf []⟩

def Fact.gate (fact : Fact) (pair : Nat) : Term := fact.gates.getD pair ⟨[], 0⟩

namespace Layer
variable (layer : Layer)

def node (number : Nat) : Node := layer.nodes.getD number ⟨[], [], []⟩

def fact? : Source → Option Fact
  | .start => layer.start
  | .entered node pair => (layer.node node).entered.getD pair none

def fact (source : Source) : Fact := (layer.fact? source).getD .blank

/-- One of `lows` is at most `high`, on every gate. -/
def covers (lows : List Term) (high : Term) : Bool :=
  lows.any fun low => bif Nat.beq low.node high.node then atMost low.weight high.weight
    else (layer.node low.node).excess.any fun most =>
      Nat.beq most.node high.node && atMost (plus low.weight most.weight) high.weight

/-- Height 0, where every distance is 0. -/
def ground (game : Game) : Layer := ⟨.blank, #[⟨[], [], .replicate game.pairs (some .blank)⟩]⟩

end Layer

/-- One step of the induction, from `below` to `layer`, whose weights are read through `read`. -/
structure Step where
  game : Game
  start : Nat
  goal : List Nat
  below : Layer
  layer : Layer
  read : Weight → Weight

/-- After `weight` moves, the routes go on as a fact of the layer below says. -/
structure Arrival where
  weight : Weight
  source : Source

namespace Step
variable (step : Step)

def terms (terms : List Term) : List Term := terms.map fun it => ⟨step.read it.weight, it.node⟩

def edge (node c : Nat) : List Term := step.terms ((step.layer.node node).edges.getD c [])

def part (fact : Fact) (x pair : Nat) : List Term := step.terms ((fact.parts.get x).getD pair [])

def seeds (y : Nat) : Source → List Arrival
  | .start => bif Nat.beq step.start y then [⟨[], .start⟩] else []
  | .entered node pair =>
    ((step.game.clear pair).zipIdx.filter (Nat.beq ·.1 y)).flatMap fun (_, c) =>
      (step.edge node c).map fun term => ⟨term.weight, .entered term.node pair⟩

def arrivals (source : Source) (fact : Fact) (y : Nat) : List Arrival :=
  step.seeds y source ++ (step.game.into y).flatMap fun (x, pair) =>
    (step.part fact x pair).map fun term => ⟨plus term.weight [1], .entered term.node pair⟩

def brought (arrivals : List Arrival) (pair : Nat) : List Term :=
  arrivals.map fun it => ((step.below.fact it.source).gate pair).raised it.weight

def entries (arrivals : List Arrival) : Bool :=
  arrivals.all fun it => (step.below.fact? it.source).isSome

/-- The rules of entry, cover and arrival. -/
def parts (source : Source) (fact : Fact) : Bool :=
  (List.range step.game.width).all fun y =>
    let arrivals := step.arrivals source fact y
    step.entries arrivals && (List.range step.game.pairs).all fun pair =>
      let terms := step.part fact y pair
      let brought := step.brought arrivals pair
      brought.all (step.below.covers terms) && within terms brought

def readsOff (fact : Fact) : Bool :=
  (List.range step.game.pairs).all fun pair => (step.game.clear pair).zipIdx.all fun (x, c) =>
    let claimed := (step.edge (fact.gate pair).node c).map
      (.raised (step.read (fact.gate pair).weight))
    within claimed (step.part fact x pair) && within (step.part fact x pair) claimed

/-- The lower and the upper bound. -/
def bounds (source : Source) (fact : Fact) : Bool :=
  let arrivals := step.goal.flatMap (step.arrivals source fact)
  let lengths := arrivals.map fun it => plus it.weight (step.below.fact it.source).goal
  step.entries arrivals && lengths.all (atMost (step.read fact.goal)) &&
    lengths.any (same (step.read fact.goal))

def fact (source : Source) (fact : Fact) : Bool :=
  step.parts source fact && step.readsOff fact && step.bounds source fact

def excess (low : Nat) (most : Term) : Bool :=
  (List.range (step.layer.node most.node).edges.length).all fun c =>
    (step.edge most.node c).all fun high =>
      step.below.covers (step.edge low c) (high.raised (step.read most.weight))

def node (number : Nat) : Bool :=
  (step.layer.node number).excess.all (step.excess number) &&
    (step.layer.node number).entered.zipIdx.all fun (fact, pair) =>
      fact.all (step.fact (.entered number pair))

def check : Bool :=
  step.fact .start step.layer.start && (List.range step.layer.nodes.size).all step.node

end Step

namespace Chain
variable (chain : Chain)

/-- The height of the cycle's first layer. -/
def begins : Nat := chain.first.length + 1

def period : Nat := chain.cycle.length

def layer (game : Game) (height : Nat) : Layer :=
  (Layer.ground game :: (chain.first ++ chain.cycle)).getD height (.ground game)

/-- The step up from one height. From the cycle's last layer it leads to the first, a period on. -/
def step (puzzle : Puzzle) (height : Nat) : Step :=
  let to above read : Step := ⟨puzzle.game, puzzle.start (height + 1), puzzle.goal (height + 1),
    chain.layer puzzle.game height, chain.layer puzzle.game above, read⟩
  if height < chain.begins then to (height + 1) now
  else if height + 1 < chain.begins + chain.period then to (height + 1) id
  else to chain.begins (later chain.growth)

/-- The minimum that it claims at a height, with its differences from there on. -/
def claim (game : Game) (height : Nat) : Weight :=
  let k := (height - chain.begins) / chain.period
  after chain.growth k (chain.layer game (height - chain.period * k)).start.goal

def minimum (game : Game) (height : Nat) : Nat := entry (chain.claim game height) 0

/-- The checker accepts the chain. -/
def Checked (puzzle : Puzzle) : Prop :=
  puzzle.game.Valid ∧ 0 < chain.period ∧
    ∀ h < chain.begins + chain.period, (chain.step puzzle h).check

instance (puzzle) : Decidable (chain.Checked puzzle) := by unfold Checked; infer_instance

end Chain
end Hanoi
