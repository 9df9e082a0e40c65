#!/usr/bin/env bash
# Lints, type-checks and checks the format of all JavaScript, TypeScript and Python.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/setup.sh
. "$root/scripts/setup.sh"
cd "$root"

if ! have_node || ! have_python; then
  echo "error: linting needs Node.js 20 with npm, and Python 3.10 with venv, or later" >&2
  exit 2
fi
set_up_node
set_up_python

(cd clients && npm run --silent lint)
.venv/bin/ruff check .
.venv/bin/ruff format --check .
.venv/bin/mypy --strict clients/python/{src,bench,backend} tests/vectors/*.py
# Apart, so that a script may share its name with one of those modules.
.venv/bin/mypy --strict scripts/minimum.py scripts/results/*.py examples/grading
