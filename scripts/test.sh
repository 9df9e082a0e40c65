#!/usr/bin/env bash
# Runs every language's tests, and installs the packages that they need. A part whose program is
# missing is skipped, except when CI=true.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/setup.sh
. "$root/scripts/setup.sh"
cd "$root"

cargo test --locked
cargo run --quiet --locked --example own_puzzle | grep -c '^with 100 sizes, the minimum is [0-9]' >/dev/null
cargo run --quiet --locked --example grade_log | grep -cx 'subject s2, trial 1: solved' >/dev/null

# Lean needs minutes, and most of the other tests leave a core idle.
start_in_background scripts/test-proof.sh
trap 'kill "$background_job" 2>/dev/null || true' EXIT

if have_python; then
  set_up_python
  export HANOI_TABLES
  HANOI_TABLES=$(cd "${CARGO_TARGET_DIR:-target}/debug" && pwd)/hanoi-tables
  .venv/bin/python -m pytest --quiet -rs -p no:cacheprovider tests/outside
  .venv/bin/python scripts/results check
else
  skip "Python 3.10 or later, with venv," "the checks of the docs, the results and the exports"
fi

scripts/test-c.sh
scripts/test-clients.sh
finish_in_background
trap - EXIT
