import Hanoi.Meaning

/-! If the checker accepts a step, the claims of the layer below give those of the next. -/
namespace Hanoi

/-- A node's paths are those of its terms, for the placement of the largest size. -/
def Step.meaning (step : Step) (below : Meaning) (val : Weight → Nat) : Meaning :=
  fun node pair s v => ∃ x c rest term u, s = x :: rest ∧ (x, c) ∈ (step.game.clear pair).zipIdx ∧
    term ∈ step.edge node c ∧ below term.node pair rest u ∧ v = val term.weight + u

/-- What is known as a step from height `h` begins. -/
structure Setting (puzzle : Puzzle) (h : Nat) (meaning : Meaning) (val : Weight → Nat)
    (step : Step) : Prop where
  valid : puzzle.game.Valid
  game : step.game = puzzle.game
  start : step.start = puzzle.start (h + 1)
  goal : step.goal = puzzle.goal (h + 1)
  valuation : Valuation val
  claims : Claims puzzle h meaning val step.below

namespace Setting
variable {puzzle : Puzzle} {h : Nat} {meaning : Meaning} {val : Weight → Nat} {step : Step}
  {source : Source} {fact : Fact} (setting : Setting puzzle h meaning val step)
include setting

set_option quotPrecheck false
local notation "Below" it:max =>
  puzzle.game.Reach (Source.Begins puzzle h meaning (Arrival.source it))
local notation "Above" =>
  puzzle.game.Reach (source.Begins puzzle (h + 1) (step.meaning meaning val))

/-- The routes begin just where the seeds say. -/
theorem begins_iff {t m} : source.Begins puzzle (h + 1) (step.meaning meaning val) t m ↔
    ∃ x s v, ∃ it ∈ step.seeds x source,
      t = x :: s ∧ it.source.Begins puzzle h meaning s v ∧ m = val it.weight + v := by
  cases source with
  | start =>
    have zero := setting.valuation.zero
    constructor
    · rintro ⟨rfl, rfl⟩
      exact ⟨_, _, 0, ⟨[], .start⟩,
        by simp [Step.seeds, setting.start], rfl, ⟨rfl, rfl⟩, by simp [zero]⟩
    · rintro ⟨x, s, v, it, mem, rfl, begins, rfl⟩
      obtain ⟨rfl, rfl⟩ : step.start = x ∧ it = ⟨[], .start⟩ := by
        simpa [Step.seeds, cond_eq_ite] using mem
      obtain ⟨rfl, rfl⟩ := begins
      exact ⟨by rw [setting.start]; rfl, by simp [zero]⟩
  | entered node pair =>
    simp only [Step.seeds, List.mem_flatMap, List.mem_filter, List.mem_map, Nat.beq_eq]
    constructor
    · rintro ⟨x, c, s, term, v, rfl, clear, mem, has, rfl⟩
      exact ⟨x, s, v, _, ⟨(x, c), ⟨clear, rfl⟩, term, mem, rfl⟩, rfl, has, rfl⟩
    · rintro ⟨_, s, v, _, ⟨⟨x, c⟩, ⟨clear, rfl⟩, term, mem, rfl⟩, rfl, has, rfl⟩
      exact ⟨x, c, s, term, v, rfl, clear, mem, has, rfl⟩

theorem mem_arrivals {it y} : it ∈ step.arrivals source fact y ↔ it ∈ step.seeds y source ∨
    ∃ x pair, (x, pair) ∈ puzzle.game.into y ∧
      ∃ term ∈ step.part fact x pair, ⟨term.weight.plus [1], .entered term.node pair⟩ = it := by
  simp [Step.arrivals, setting.game]

variable (parts : step.parts source fact)
include parts

/-- By the rule of cover, a part is at most every route that an arrival brings to a gate. -/
theorem part_lower {x pair it s m} (placed : x < puzzle.game.width)
    (paired : pair < puzzle.game.pairs) (mem : it ∈ step.arrivals source fact x)
    (gate : puzzle.game.Gate pair s) (reach : (Below it) s m) :
    ∃ term ∈ step.part fact x pair, ∃ u,
      meaning term.node pair s u ∧ val term.weight + u ≤ val it.weight + m := by
  simp only [Step.parts, Step.entries, List.all_eq_true, List.mem_range, Bool.and_eq_true,
    setting.game] at parts
  obtain ⟨entries, rules⟩ := parts x placed
  obtain ⟨v, has, le⟩ := (setting.claims.exact (entries it mem)).lower paired gate reach
  obtain ⟨term, mem, u, has, near⟩ := setting.claims.covers setting.valuation
    ((rules pair paired).1 _ (List.mem_map_of_mem mem)) has
  simp only [Term.raised, setting.valuation.plus] at near
  exact ⟨term, mem, u, has, by omega⟩

/-- By the rule of arrival, each value of a part is that of a route which some arrival brings. -/
theorem part_upper {x pair term s u} (placed : x < puzzle.game.width)
    (paired : pair < puzzle.game.pairs)
    (mem : term ∈ step.part fact x pair) (has : meaning term.node pair s u) :
    ∃ it ∈ step.arrivals source fact x, ∃ m, (Below it) s m ∧
      val it.weight ≤ val term.weight ∧ val it.weight + m = val term.weight + u := by
  simp only [Step.parts, Step.entries, List.all_eq_true, List.mem_range, Bool.and_eq_true,
    setting.game] at parts
  obtain ⟨entries, rules⟩ := parts x placed
  obtain ⟨_, brought, node, weight⟩ := setting.valuation.within (rules pair paired).2 mem
  obtain ⟨it, mem, rfl⟩ := List.mem_map.mp brought
  simp only [Term.raised, setting.valuation.plus] at node weight
  exact ⟨it, mem, _, (setting.claims.exact (entries it mem)).upper paired (node ▸ has),
    by omega, by omega⟩

/-- No route is shorter: some arrival accounts for each, since its last move of the largest size. -/
theorem lower {t m} (reach : Above t m) : ∃ x s k, ∃ it ∈ step.arrivals source fact x,
    t = x :: s ∧ (Below it) s k ∧ val it.weight + k ≤ m := by
  induction reach with
  | here above =>
    obtain ⟨x, s, v, it, mem, rfl, begins, rfl⟩ := setting.begins_iff.mp above
    exact ⟨x, s, v, it, setting.mem_arrivals.mpr (.inl mem), rfl, .here begins, Nat.le_refl _⟩
  | move _ move ih =>
    obtain ⟨x, s, k, it, mem, rfl, reach, le⟩ := ih
    cases move with
    | small _ move => exact ⟨x, _, k + 1, it, mem, rfl, reach.move move, by omega⟩
    | large shift gate =>
      obtain ⟨placed, paired⟩ := setting.valid.1 _ (Game.lt_width shift) _ shift
      obtain ⟨term, mem, u, has, near⟩ := setting.part_lower parts placed paired mem gate reach
      refine ⟨_, s, u, _, setting.mem_arrivals.mpr (.inr ⟨_, _, shift, term, mem, rfl⟩), rfl,
        .here has, ?_⟩
      simp only [setting.valuation.plus, setting.valuation.one]; omega

/-- Some route is that short: each arrival comes from a seed, or from a lighter arrival. -/
theorem upper {y it s m} (mem : it ∈ step.arrivals source fact y) (reach : (Below it) s m) :
    Above (y :: s) (val it.weight + m) := by
  induction weight : val it.weight using Nat.strongRecOn generalizing y it s m with | _ w lighter
  subst weight
  induction reach with
  | move _ move ih => exact ih.move (.small y move)
  | here begins =>
    rcases setting.mem_arrivals.mp mem with seed | ⟨x, pair, shift, term, stated, rfl⟩
    · exact .here (setting.begins_iff.mpr ⟨_, _, _, it, seed, rfl, begins, rfl⟩)
    · obtain ⟨placed, paired⟩ := setting.valid.1 _ (Game.lt_width shift) _ shift
      obtain ⟨earlier, mem, k, reach, le, eq⟩ :=
        setting.part_upper parts placed paired stated begins
      simp only [setting.valuation.plus, setting.valuation.one] at lighter ⊢
      rw [Nat.add_right_comm, ← eq]
      exact (lighter _ (by omega) mem reach rfl).move (.large shift (setting.claims.gate begins))

theorem nearest (bounds : step.bounds source fact) :
    puzzle.Nearest (h + 1) (source.Begins puzzle (h + 1) (step.meaning meaning val))
      (val (step.read fact.goal)) := by
  simp only [Step.bounds, Step.entries, Bool.and_eq_true, List.all_map, List.any_map,
    List.all_eq_true, List.any_eq_true, List.mem_flatMap, Function.comp, setting.goal] at bounds
  obtain ⟨⟨entries, least⟩, it, ⟨x, allowed, mem⟩, attained⟩ := bounds
  constructor
  · obtain ⟨s, isGoal, reach⟩ := (setting.claims.exact (entries it ⟨x, allowed, mem⟩)).goal.1
    rw [setting.valuation.eq attained, setting.valuation.plus]
    exact ⟨x :: s, ⟨x, s, rfl, allowed, isGoal⟩, setting.upper parts mem reach⟩
  · rintro _ m ⟨x, s, rfl, allowed, isGoal⟩ reach
    obtain ⟨_, _, k, it, mem, ⟨⟩, reach, le⟩ := setting.lower parts reach
    have := (setting.claims.exact (entries it ⟨x, allowed, mem⟩)).goal.2 s k isGoal reach
    have := setting.valuation.plus .. ▸ setting.valuation.le (least it ⟨x, allowed, mem⟩)
    omega

omit parts

theorem exact (check : step.fact source fact) :
    Exact puzzle (h + 1) (step.meaning meaning val) (val ∘ step.read) source fact := by
  simp only [Step.fact, Bool.and_eq_true] at check
  obtain ⟨⟨parts, readsOff⟩, bounds⟩ := check
  simp only [Step.readsOff, List.all_eq_true, List.mem_range, Bool.and_eq_true] at readsOff
  refine ⟨fun {pair _ _} paired gate reach => ?_, fun {pair _ _} paired has => ?_,
    setting.nearest parts bounds⟩
  · obtain ⟨x, s, k, it, mem, rfl, reach, le⟩ := setting.lower parts reach
    obtain ⟨clear, gate⟩ := List.forall_mem_cons.mp gate
    obtain ⟨term, mem, u, has, near⟩ :=
      setting.part_lower parts (setting.valid.2 _ paired _ clear) paired mem gate reach
    obtain ⟨c, found⟩ := List.getElem?_of_mem (setting.game ▸ clear)
    have listed := List.mk_mem_zipIdx_iff_getElem?.mpr found
    obtain ⟨_, claimed, node, weight⟩ :=
      setting.valuation.within (readsOff _ (setting.game ▸ paired) _ listed).2 mem
    obtain ⟨edge, mem, rfl⟩ := List.mem_map.mp claimed
    simp only [Term.raised, setting.valuation.plus] at node weight
    exact ⟨_, ⟨x, c, s, edge, u, rfl, listed, mem, node ▸ has, rfl⟩,
      by simp only [Function.comp]; omega⟩
  · obtain ⟨x, c, s, edge, u, rfl, listed, mem, has, rfl⟩ := has
    obtain ⟨term, mem, node, weight⟩ := setting.valuation.within
      (readsOff _ (setting.game ▸ paired) _ listed).1 (List.mem_map_of_mem mem)
    simp only [Term.raised, setting.valuation.plus] at node weight
    have placed := setting.valid.2 _ paired x (setting.game ▸ List.fst_mem_of_mem_zipIdx listed)
    obtain ⟨it, mem, m, reach, _, eq⟩ := setting.part_upper parts placed paired mem (node ▸ has)
    rw [Function.comp, ← Nat.add_assoc, weight, ← eq]
    exact setting.upper parts mem reach

theorem next (check : step.check) :
    Claims puzzle (h + 1) (step.meaning meaning val) (val ∘ step.read) step.layer := by
  simp only [Step.check, Step.node, List.all_eq_true, List.mem_range, Bool.and_eq_true] at check
  obtain ⟨start, nodes⟩ := check
  have node (number) := (Nat.lt_or_ge number step.layer.nodes.size).imp (nodes number)
    (show _ → step.layer.node number = ⟨[], [], []⟩ by grind [Layer.node])
  refine ⟨?_, fun {low most _ _ _} claimed has => ?_, fun {source} stated => ?_⟩
  · rintro _ _ _ _ ⟨x, c, s, _, _, rfl, listed, _, has, _⟩
    exact List.forall_mem_cons.mpr
      ⟨setting.game ▸ List.fst_mem_of_mem_zipIdx listed, setting.claims.gate has⟩
  · obtain ⟨x, c, s, high, v, rfl, listed, mem, has, rfl⟩ := has
    obtain ⟨excess, _⟩ := (node low).resolve_right (by grind)
    have excess := excess most claimed
    simp only [Step.excess, List.all_eq_true, List.mem_range] at excess
    obtain ⟨term, mem, u, has, near⟩ := setting.claims.covers setting.valuation
      (excess c (by grind [Step.edge, Step.terms]) high mem) has
    simp only [Term.raised, setting.valuation.plus] at near
    exact ⟨_, ⟨x, c, s, term, u, rfl, listed, mem, has, rfl⟩, by simp only [Function.comp]; omega⟩
  · cases source with
    | start => exact setting.exact start
    | entered number pair =>
      obtain ⟨fact, found⟩ := Option.isSome_iff_exists.mp stated
      rw [Layer.fact, found]
      obtain ⟨_, facts⟩ := (node number).resolve_right (by grind [Layer.fact?])
      exact setting.exact (facts (some fact, pair)
        (List.mk_mem_zipIdx_iff_getElem?.mpr (by grind [Layer.fact?])))

end Setting
end Hanoi
