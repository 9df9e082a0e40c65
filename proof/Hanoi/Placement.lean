import Hanoi.Puzzle

/-!
A position is a placement of its largest size, under a position of the smaller ones.
A move is then either a move of the smaller discs, or a shift of the placement while
the smaller discs are clear of its two pegs.
-/
namespace Hanoi

/-- The colours of one size on each peg, from the top down. -/
abbrev Placement (P : Type) := P → List Nat

variable {P : Type} {allowed : P → P → Prop} {h : Nat} {x y : Placement P} {s t u : Stacks P}

/-- The placement after its top disc on `a` goes to `b`. -/
def shifted [DecidableEq P] (x : Placement P) (a b : P) : Placement P :=
  fun p => if p = a then (x a).tail else if p = b then (x a).take 1 ++ x b else x p

/-- The discs of size `h + 1` lie as `x`, under `s`. -/
def put (h : Nat) (x : Placement P) (s : Stacks P) : Stacks P :=
  fun p => s p ++ (x p).map (Disc.mk (h + 1))

/-- No disc is larger than `h`. -/
def Small (h : Nat) (s : Stacks P) : Prop := ∀ p, ∀ d ∈ s p, d.size ≤ h

theorem Small.put (small : Small h s) : Small (h + 1) (put h x s) := by
  intro p d on
  rcases List.mem_append.mp on with on | on
  · exact Nat.le_succ_of_le (small p d on)
  · obtain ⟨_, _, rfl⟩ := List.mem_map.mp on
    exact Nat.le_refl _

theorem put_injective (hs : Small h s) (ht : Small h t) (same : put h x s = put h y t) :
    x = y ∧ s = t := by
  have smaller {x} {s : Stacks P} (small : Small h s) (p) :
      (put h x s p).filter (·.size ≤ h) = s p := by
    rw [put, List.filter_append, List.filter_eq_self.mpr (by simpa using small p)]
    simp
  obtain rfl : s = t := funext fun p => by rw [← smaller (x := x) hs, same, smaller ht]
  refine ⟨funext fun p => ?_, rfl⟩
  have := congrArg (List.map Disc.colour) (List.append_cancel_left (congrFun same p))
  simpa [Function.comp_def] using this

/-- The smaller discs move whatever lies under them. -/
theorem Move.put (small : Small h s) (move : Move allowed s t) :
    Move allowed (put h x s) (put h x t) := by
  obtain ⟨a, b, d, ne, may, left, landed, rest, fits⟩ := move
  have : d.size ≤ h := small a d (by simp [left])
  refine ⟨a, b, d, ne, may, by simp [Hanoi.put, left], by simp [Hanoi.put, landed], ?_, ?_⟩
  · intro p pa pb; simp [Hanoi.put, rest p pa pb]
  · simp only [Hanoi.put, List.head?_append, List.head?_map]
    cases _ : (s b).head? <;> cases (x b).head? <;> grind

variable [DecidableEq P]

/-- The largest size moves while the smaller discs are aside. -/
theorem move_shifted {a b} (ne : a ≠ b) (may : allowed a b) (has : x a ≠ []) (onA : s a = [])
    (onB : s b = []) : Move allowed (put h x s) (put h (shifted x a b) s) := by
  obtain ⟨colour, others, eq⟩ := List.exists_cons_of_ne_nil has
  refine ⟨a, b, ⟨h + 1, colour⟩, ne, may, ?_, ?_, ?_, ?_⟩
  · simp [put, shifted, onA, eq]
  · simp [put, shifted, onB, eq, ne.symm]
  · intro p pa pb; simp [put, shifted, pa, pb]
  · simp [put, onB]

/-- There is no other kind of move. -/
theorem Move.split (small : Small h s) (move : Move allowed (Hanoi.put h x s) u) :
    (∃ t, Move allowed s t ∧ u = Hanoi.put h x t) ∨
    (∃ a b, a ≠ b ∧ allowed a b ∧ x a ≠ [] ∧ s a = [] ∧ s b = [] ∧
      u = Hanoi.put h (shifted x a b) s) := by
  obtain ⟨a, b, d, ne, may, left, landed, rest, fits⟩ := move
  simp only [Hanoi.put] at left landed rest fits
  cases onA : s a with
  | cons e others =>
    obtain ⟨rfl, remains⟩ : e = d ∧ _ := by simpa [onA] using left
    refine .inl ⟨fun p => if p = a then others else if p = b then e :: s b else s p,
      ⟨a, b, e, ne, may, by simp [onA], by simp [ne.symm], by grind, by grind⟩, funext fun p => ?_⟩
    simp only [Hanoi.put]
    grind
  | nil =>
    obtain ⟨colour, others, eq, rfl, remains⟩ := List.map_eq_cons_iff.mp (by simpa [onA] using left)
    have onB : s b = [] := by
      cases onB : s b with
      | nil => rfl
      | cons e _ =>
        have := small b e (by simp [onB])
        have := fits e (by simp [onB])
        grind
    refine .inr ⟨a, b, ne, may, by simp [eq], onA, onB, funext fun p => ?_⟩
    simp only [Hanoi.put, shifted, eq]
    grind

end Hanoi
