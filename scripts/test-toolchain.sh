#!/usr/bin/env bash
# With the oldest Rust that Cargo.toml allows: checks every feature, then builds the reader for
# WebAssembly with no C compiler, and runs a look-up there under Node.js.
# The toolchain comes from conda-forge if micromamba is installed, and otherwise from rustup.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/setup.sh
. "$root/scripts/setup.sh"
cd "$root"

version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
wasm=wasm32-unknown-unknown
if command -v micromamba >/dev/null; then
  prefix=$(conda_prefix "rust-$version" "rust=$version" "rust-std-$wasm=$version")
  PATH="$prefix/bin:$PATH"
else
  rustup toolchain install "$version" --profile minimal --target $wasm
  export RUSTUP_TOOLCHAIN=$version
fi
rustc --version | grep -F "rustc $version"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}/rust-$version"

cargo check --quiet --locked
CC=false cargo build --quiet --locked --package look-up --target $wasm
node --input-type=module - "$CARGO_TARGET_DIR/$wasm/debug/look_up.wasm" <<'JS' | grep -x 29
import { readFileSync } from "node:fs";
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
console.log(String(instance.exports.proved_distance()));
JS
