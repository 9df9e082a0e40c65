#!/usr/bin/env bash
# Runs our generators and their peers on the same puzzles, checks that every level's count agrees,
# and prints the comparison in docs/performance.md. Run it while nothing else does.
# To run only some puzzles, name them: scripts/compare.sh four-pegs near-pairs
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet --release --locked --package peers --package hanoi-tables
exec "${CARGO_TARGET_DIR:-target}/release/peers" "$@"
