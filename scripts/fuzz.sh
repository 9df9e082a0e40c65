#!/usr/bin/env bash
# Fuzzes each parser, in 2 GB of memory: scripts/fuzz.sh [SECONDS [TARGET...]]
# It needs `cargo install cargo-fuzz`, a C++ compiler and zstd. Failures go to tests/fuzz/artifacts/.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=${1:-240}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(certificate payload position move_list puzzle_file)

seeds=tests/fuzz/corpus
mkdir -p $seeds/{certificate,payload,position,move_list,puzzle_file}
for table in data/{classic/0[1-4],bicolour/0[1-3],tricolour/01}.htb tests/fixtures/v1/merge-02.htb; do
  tail -c +25 "$table" | zstd -dq >"$seeds/payload/${table//\//-}"
done
for table in tests/fixtures/v[23]/*.htb data/{london/01,magnetic/02,rainbow/03}.htb \
  data/{london/01,classic/0[1-3],bicolour/01,four-pegs/02}.pairs.htb; do
  tail -c +29 "$table" | zstd -dq >"$seeds/payload/${table//\//-}"
done
for puzzle in classic cyclic adjacent; do
  cargo run --quiet -- formula --puzzle $puzzle --certificate $seeds/certificate/$puzzle.json
done
cp {examples/puzzles,src/catalogue/puzzles,tests/fixtures/v3}/*.toml $seeds/puzzle_file/

seed() {
  local target=$1 number=0 text
  for text in "${@:2}"; do
    number=$((number + 1))
    printf '%b' "$text" >"$seeds/$target/seed-$number"
  done
}
seed certificate '{"certificate":1,"puzzle":{"name":"p","colours":["d"],"start":["d//"],"goal":["//d"]},
  "chains":[{"first":[{"minimum":0}],"cycle":[{"minimum":[2,2,1]}]}]}'
seed position '3t2a1t//3a2t1a' 'A: 2r 1r; B: 2b 1b; C: 2w 1w' '[[2,1],[],[3]]' 'teal 1 | empty | amber 1' \
  '2w1b//3b/' '|gr|b||' "[['R','G',0],['B',0],[0]]" 'A: 2d; D: 1d' \
  'Peg 0: [2]\nPeg 1: []\nPeg 2: [1]'
seed move_list 'AB CB\nAB' '12-32-g2011-g1013' '3\n1 2\n3 2\n1 2' '1. A -> B\n2. B <- C\nTotal: 2 moves' \
  'Bicolour, 3 sizes, 2026-01-02\nMove teal disc 1 from left to middle # first' \
  'step,disc,colour,from,to\n1,1,teal,A,B\n' '{"name": "x", "moves": [{"from": 0, "to": 1}, [2, 1]]}' \
  "moves = [(1, 'A', 'B'), # one\n  (2, 'A', 'C'),\n  (1, 'B'" '{"move": "A\\u2192B"}\n{"move": [0, 2]}' \
  'id;note;move\n1;"a\n""b""";AB\n2;#fff;A to C\n1;;BC' '| # | from | to |\n|-|-|-|\n| 1 | A | B |' \
  '[2, 1] [] []\nA: 2 B: 1 C:\n/1d/2d' 'Lege Scheibe 1 von 1 nach 2: [[2], [1], []]' \
  'I try:\n1. A \\to B\nGood.\n2. A to C\n\nStep 2: so\nmoves = [[1, 0, 1]]\nThe end is: AB AC BC'

# The workspace's link-time optimisation would slow the build of every target.
export CARGO_PROFILE_RELEASE_LTO=false
for target in "${targets[@]}"; do
  # With no sanitizer it runs on stable Rust.
  cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none "$target" -- \
    -max_total_time="$seconds" -rss_limit_mb=2048 -timeout=10 -max_len=4096
done
