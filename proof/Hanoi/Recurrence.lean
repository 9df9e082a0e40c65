import Hanoi.Checker

/-! From the weights of a chain to a recurrence that its minima obey. -/
namespace Hanoi
open Weight

namespace Chain
variable {chain : Chain} {game : Game}

/-- From the cycle on, one claim gives the minimum after any number of periods. -/
theorem minimum_later {h} (positive : 0 < chain.period) (settled : chain.begins ≤ h) (k) :
    chain.minimum game (h + chain.period * k) = value chain.growth k (chain.claim game h) := by
  simp only [minimum, claim, value]
  rw [Nat.sub_add_comm settled, Nat.add_mul_div_left _ _ positive, after_add, Nat.mul_add,
    Nat.add_sub_add_right]

/-- The sum of the claims at some heights above `h`. -/
def total (chain : Chain) (game : Game) (h : Nat) (offsets : List Nat) : Weight :=
  offsets.foldr (fun i => plus (chain.claim game (h + i))) []

/-- Two sums of minima are equal from a height on. It is enough to try the first layers in numbers,
and one period of the cycle in symbols. -/
def Obeys (chain : Chain) (game : Game) (first : Nat) (left right : List Nat) : Prop :=
  0 < chain.period ∧ ∀ h < max first chain.begins + chain.period, first ≤ h →
    if h < chain.begins then
      entry (chain.total game h left) 0 = entry (chain.total game h right) 0
    else same (chain.total game h left) (chain.total game h right)

instance {first left right} : Decidable (chain.Obeys game first left right) := by
  unfold Obeys; infer_instance

theorem Obeys.always {first left right h} (obeys : chain.Obeys game first left right)
    (late : first ≤ h) :
    (left.map fun i => chain.minimum game (h + i)).sum =
      (right.map fun i => chain.minimum game (h + i)).sum := by
  obtain ⟨positive, checks⟩ := obeys
  have sum {h k} (settled : k = 0 ∨ chain.begins ≤ h) (offsets : List Nat) :
      (offsets.map fun i => chain.minimum game (h + chain.period * k + i)).sum =
        value chain.growth k (chain.total game h offsets) := by
    induction offsets with
    | nil => exact (valuation ..).zero.symm
    | cons i _ ih =>
      rw [List.map, List.sum_cons, ih, total, total, List.foldr, (valuation ..).plus]
      rcases settled with rfl | settled
      · rfl
      · rw [Nat.add_right_comm h, minimum_later positive (by omega)]
  by_cases early : h < chain.begins
  · have check := checks h (by omega) late
    rw [if_pos early] at check
    exact (sum (.inl rfl) left).trans (check.trans (sum (.inl rfl) right).symm)
  · generalize eq : max first chain.begins = settled at checks
    have split := Nat.mod_add_div (h - settled) chain.period
    have place := Nat.mod_lt (h - settled) positive
    have check := checks (settled + (h - settled) % chain.period) (by omega) (by omega)
    rw [if_neg (by omega)] at check
    rw [show h = settled + (h - settled) % chain.period +
      chain.period * ((h - settled) / chain.period) by omega,
      sum (.inr (by omega)), sum (.inr (by omega)), (valuation ..).eq check]

end Chain
end Hanoi
