import Hanoi.Cyclic.Check

/-!
The fewest moves one way round four pegs, for each goal. The certificates are too large for the
kernel, so `native_decide` runs the proved checker as a program, and that trusts Lean's compiler.
`scripts/prove-cyclic.sh` makes the certificates, and checks this file.
-/
namespace Hanoi

private def toB := include_str "cyclic/to-b.json"
private def toC := include_str "cyclic/to-c.json"
private def toD := include_str "cyclic/to-d.json"

theorem cyclic_to_b : CyclicMinima 1 [1, 6, 15, 28, 57, 98, 179, 304, 521, 894, 1519] :=
  Cyclic.minima toB (by native_decide)

theorem cyclic_to_c : CyclicMinima 2 [2, 8, 18, 36, 66, 120, 210, 360, 618, 1052] :=
  Cyclic.minima toC (by native_decide)

theorem cyclic_to_d : CyclicMinima 3 [3, 10, 21, 40, 75, 134, 233, 400, 683] :=
  Cyclic.minima toD (by native_decide)

/--
info: 'Hanoi.cyclic_to_b' depends on axioms:
[propext, Classical.choice, Quot.sound, cyclic_to_b._native.native_decide.ax_1_1]
-/
#guard_msgs (whitespace := lax) in
#print axioms cyclic_to_b

/--
info: 'Hanoi.cyclic_to_c' depends on axioms:
[propext, Classical.choice, Quot.sound, cyclic_to_c._native.native_decide.ax_1_1]
-/
#guard_msgs (whitespace := lax) in
#print axioms cyclic_to_c

/--
info: 'Hanoi.cyclic_to_d' depends on axioms:
[propext, Classical.choice, Quot.sound, cyclic_to_d._native.native_decide.ax_1_1]
-/
#guard_msgs (whitespace := lax) in
#print axioms cyclic_to_d

end Hanoi
