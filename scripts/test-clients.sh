#!/usr/bin/env bash
# Tests the Python package, the JavaScript reader and the board. A part whose program is missing is
# skipped, except when CI=true. CHROMIUM and FIREFOX name browsers that are not on the PATH.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/setup.sh
. "$root/scripts/setup.sh"

# The tests run on the wheel, built from the source archive and installed outside the checkout.
test_python() {
  local scratch=$1 tools="$root/.venv/bin/python"
  "$tools" "$root/tests/vectors/make.py" --check
  "$tools" -m build -qq --sdist --outdir "$scratch/dist" "$root/clients/python"
  # With today's dates, or cargo would take an earlier build for this one.
  mkdir "$scratch/source" && tar -xmzf "$scratch"/dist/*.tar.gz -C "$scratch/source" --strip-components 1
  "$tools" -m build -qq --wheel --outdir "$scratch/dist" "$scratch/source"
  python3 -m venv --without-pip "$scratch/venv"
  local wheels=("$scratch"/dist/*-abi3-*.whl)
  "$tools" -m pip --python "$scratch/venv/bin/python" install --quiet --disable-pip-version-check \
    --no-compile --constraint "$root/clients/python/requirements-dev.txt" \
    mypy pandas pytest zstandard "${wheels[0]}[gym]"
  (cd "$scratch" && venv/bin/python -m pytest --quiet -p no:cacheprovider "$root/clients/python/tests")
}

# A git URL gives the build only what is committed, so the tables must come from data/.
test_python_from_git() {
  local scratch=$1 repository=$1/repository
  mkdir "$repository"
  tar -C "$root" -c --exclude={target,node_modules} Cargo.{toml,lock} benches clients data examples src tests |
    tar -C "$repository" -x
  touch "$repository"/data/{,tricolour/}{.DS_Store,copy.htb} # strays, which the build must pass over
  git -C "$repository" init --quiet
  git -C "$repository" add .
  git -C "$repository" -c user.name=test -c user.email= commit --quiet --no-gpg-sign --message test
  "$root/.venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps \
    --target "$scratch/from-git" "git+file://$repository#subdirectory=clients/python"
  (cd "$scratch/from-git" && ../venv/bin/python -S -c \
    'from hanoi_tables import load; assert load("tricolour", 3).eccentricity == 66')
}

if have_python; then
  set_up_python
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cargo build --quiet --locked --manifest-path "$root/Cargo.toml"
  CARGO_TARGET_DIR=$(cd "${CARGO_TARGET_DIR:-$root/target}" && pwd)
  export CARGO_TARGET_DIR HANOI_TABLES="$CARGO_TARGET_DIR/debug/hanoi-tables"
  # Each install compiles the library afresh, which takes minutes if it is optimised.
  export MATURIN_PEP517_ARGS="--profile dev --config profile.dev.package.hanoi-tables.opt-level=0"
  test_python "$scratch"
  test_python_from_git "$scratch"
  export RANDOM_PAIRS="$scratch/random-pairs.json" # for the JavaScript tests
  "$root/.venv/bin/python" "$root/tests/vectors/random_pairs.py" >"$RANDOM_PAIRS"
else
  skip "Python 3.10 or later, with venv," "the Python tests"
fi

if have_node; then
  set_up_node
  (cd "$root/clients/js" && npm test --silent)
  if CHROMIUM=$(find_chromium); then
    export CHROMIUM
    (cd "$root/clients/js" && npm run --silent test:vite)
    (cd "$root/clients/web" && npm test --silent)
  else
    skip Chromium "the tests of Vite and of the board in Chromium"
  fi
  if FIREFOX=$(find_firefox); then
    export FIREFOX
    (cd "$root/clients/web" && npm run --silent test:firefox)
  else
    skip Firefox "the board's tests in Firefox"
  fi
else
  skip "Node.js 20 or later, with npm," "the JavaScript and browser tests"
fi
