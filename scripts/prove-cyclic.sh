#!/usr/bin/env bash
# Makes the three certificates for one way round four pegs, in proof/cyclic/, and has Lean check the
# theorems of proof/Cyclic.lean. It needs Rust, and Lean with lake.
set -euo pipefail
cd "$(dirname "$0")/.."
if ! command -v lake >/dev/null; then
  echo "error: lake is missing; install Lean $(sed 's/.*:v//' proof/lean-toolchain)" >&2
  exit 2
fi

mkdir -p proof/cyclic
prove() {
  cargo run --quiet --release --locked -- formula --puzzle "$2" --certificate "proof/cyclic/to-$1.json"
}
prove b examples/puzzles/cyclic-four-pegs-to-b.toml
prove c examples/puzzles/cyclic-four-pegs-to-c.toml
prove d cyclic-four-pegs

cd proof
lake build --quiet Hanoi.Cyclic.Check
lake env lean "$PWD/Cyclic.lean"
echo "Lean accepts the theorem, for all three goals."
