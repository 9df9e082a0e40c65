import Hanoi.Checker

/-! What a layer claims. -/
namespace Hanoi

/-- `meaning node pair s v` says that `v` is the weight of one of a node's paths for the gate `s`.
The node's value there is the least of them. -/
abbrev Meaning := (node pair : Nat) → List Nat → Nat → Prop

/-- The positions at which a fact's routes begin, each with its value. -/
def Source.Begins (puzzle : Puzzle) (h : Nat) (meaning : Meaning) : Source → List Nat → Nat → Prop
  | .start => puzzle.Start h
  | .entered node pair => meaning node pair

variable (puzzle : Puzzle) (h : Nat) (meaning : Meaning) (val : Weight → Nat)

/-- A fact gives the true distances from its source. -/
structure Exact (source : Source) (fact : Fact) : Prop where
  lower : ∀ {pair s m}, pair < puzzle.game.pairs → puzzle.game.Gate pair s →
    puzzle.game.Reach (source.Begins puzzle h meaning) s m →
    ∃ v, meaning (fact.gate pair).node pair s v ∧ val (fact.gate pair).weight + v ≤ m
  upper : ∀ {pair s v}, pair < puzzle.game.pairs → meaning (fact.gate pair).node pair s v →
    puzzle.game.Reach (source.Begins puzzle h meaning) s (val (fact.gate pair).weight + v)
  goal : puzzle.Nearest h (source.Begins puzzle h meaning) (val fact.goal)

structure Claims (layer : Layer) : Prop where
  gate : ∀ {node pair s v}, meaning node pair s v → puzzle.game.Gate pair s
  excess : ∀ {low most pair s v}, most ∈ (layer.node low).excess → meaning most.node pair s v →
    ∃ u, meaning low pair s u ∧ u ≤ val most.weight + v
  exact : ∀ {source}, (layer.fact? source).isSome →
    Exact puzzle h meaning val source (layer.fact source)

variable {puzzle h meaning val}

theorem Claims.covers {layer lows high pair s v} (claims : Claims puzzle h meaning val layer)
    (valuation : Valuation val) (check : layer.covers lows high)
    (has : meaning high.node pair s v) :
    ∃ low ∈ lows, ∃ u, meaning low.node pair s u ∧ val low.weight + u ≤ val high.weight + v := by
  simp only [Layer.covers, List.any_eq_true, Bool.and_eq_true, cond_eq_ite, Nat.beq_eq,
    Bool.ite_eq_true_distrib] at check
  obtain ⟨low, mem, check⟩ := check
  split at check
  next same => exact ⟨low, mem, v, same ▸ has, Nat.add_le_add_right (valuation.le check) v⟩
  · obtain ⟨most, claimed, same, le⟩ := check
    obtain ⟨u, has, near⟩ := claims.excess claimed (same ▸ has)
    have := valuation.plus .. ▸ valuation.le le
    exact ⟨low, mem, u, has, by omega⟩

theorem Valuation.within {some all one} (valuation : Valuation val) (check : within some all)
    (mem : one ∈ some) :
    ∃ other ∈ all, one.node = other.node ∧ val one.weight = val other.weight := by
  simp only [Hanoi.within, List.all_eq_true, List.any_eq_true, Bool.and_eq_true,
    Nat.beq_eq] at check
  obtain ⟨other, mem, node, weight⟩ := check one mem
  exact ⟨other, mem, node, valuation.eq weight⟩

theorem Layer.ground_claims (valuation : Valuation val) :
    Claims puzzle 0 (fun _ _ s v => s = [] ∧ v = 0) val (.ground puzzle.game) where
  gate := by rintro _ _ _ _ ⟨rfl, _⟩ _ ⟨⟩
  excess {low} := by cases low <;> simp [ground, node]
  exact {source} _ := by
    have blank : (ground puzzle.game).fact source = .blank := by
      rcases source with _ | ⟨_ | _, pair⟩ <;> simp [fact, fact?, ground, node] <;> grind
    have begins : source.Begins puzzle 0 (fun _ _ s v => s = [] ∧ v = 0) =
        fun s v => s = [] ∧ v = 0 := by
      cases source <;> rfl
    have stays {s m} (reach : puzzle.game.Reach (fun s v => s = [] ∧ v = 0) s m) : s = [] := by
      induction reach with
      | here begins => exact begins.1
      | move _ move ih => subst ih; cases move
    have zero := valuation.zero
    rw [blank]
    constructor <;> simp only [begins, Fact.blank, Fact.gate, List.getD_nil, zero]
    · exact fun _ _ reach => ⟨0, ⟨stays reach, rfl⟩, Nat.zero_le _⟩
    · exact fun _ has => .here (by simpa using has)
    · exact ⟨⟨[], rfl, .here ⟨rfl, rfl⟩⟩, fun _ _ _ _ => Nat.zero_le _⟩

end Hanoi
