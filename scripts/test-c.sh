#!/usr/bin/env bash
# Builds the C library, replays the shared vectors against both of its forms, checks for leaks,
# and runs its README's program. A part whose program is missing is skipped, except when CI=true.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/setup.sh
. "$root/scripts/setup.sh"
cd "$root/clients/c"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo test --quiet --locked
cargo build --quiet --locked
built=$(cd "$CARGO_TARGET_DIR/debug" && pwd)
strict=(-Wall -Wextra -Werror -pedantic -Wno-overlength-strings -I include -I "$scratch")
static=("$built/libhanoi.a" -lpthread -ldl -lm)

checker=(valgrind --quiet --leak-check=full --error-exitcode=1 --num-callers=30
  --suppressions=tests/valgrind.supp)
if ! command -v valgrind >/dev/null; then
  skip Valgrind "the check for leaks"
  checker=(env)
fi

if have_python; then
  python3 tests/cases.py >"$scratch/cases.inc"
  cc -std=c99 "${strict[@]}" -g -c tests/replay.c -o "$scratch/replay.o"
  cc "$scratch/replay.o" "${static[@]}" -o "$scratch/static"
  cc "$scratch/replay.o" -L "$built" -lhanoi -Wl,-rpath,"$built" -o "$scratch/shared"
  "${checker[@]}" "$scratch/static"
  "$scratch/shared"
else
  skip "Python 3.10 or later" "the C library's vectors"
fi

block() {
  sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`/!p;}" README.md
}
block c >"$scratch/play.c"
for language in c c++; do
  if [ $language = c++ ] && ! command -v c++ >/dev/null; then
    skip "A C++ compiler" "the header as C++"
    continue
  fi
  cc "${strict[@]}" -x $language "$scratch/play.c" -x none "${static[@]}" -o "$scratch/play"
  "${checker[@]}" "$scratch/play" <"$root/data/bicolour/01.htb" >"$scratch/played"
  block text | diff - "$scratch/played"
done
