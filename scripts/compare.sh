#!/usr/bin/env bash
# Runs our generators and their peers on the same puzzles, checks that every level's count agrees,
# and prints the comparison in docs/performance.md. Run it while nothing else does.
set -euo pipefail
cd "$(dirname "$0")/.."
exec cargo run --quiet --release --locked --package peers
