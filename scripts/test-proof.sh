#!/usr/bin/env bash
# Checks that the committed certificates are what the product writes, then builds the Lean proofs,
# checks their axioms, and gives their checker wrong certificates. Without Lean the second part is
# skipped, except when CI=true.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/setup.sh
. "$root/scripts/setup.sh"
cd "$root/proof"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for puzzle in bicolour tricolour; do
  cargo run --quiet --locked -- formula --puzzle $puzzle --certificate "$scratch/written.json"
  if ! cmp $puzzle.json "$scratch/written.json"; then
    echo "error: rewrite proof/$puzzle.json, with hanoi-tables formula --certificate" >&2
    exit 1
  fi
done

if command -v lake >/dev/null; then
  lake build --quiet
  lake env lean Axioms.lean
  lake env lean "$PWD/Rejections.lean"
  echo "Lean accepts the theorems."
else
  skip "Lean 4, with lake," "the Lean proofs"
fi
