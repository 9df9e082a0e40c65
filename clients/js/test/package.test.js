// The package as a user gets it: packed, then installed outside the checkout.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { here, project, run } from "./project.js";

const installed = (path) => readFileSync(join(project, "node_modules/hanoi-tables", path), "utf8");

test("the README's example prints what it says", () => {
  const [, example] = /```js\n(.*?)```/s.exec(installed("README.md"));
  writeFileSync(join(project, "example.js"), example);
  const promised = [...example.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line);
  assert.deepEqual(run(process.execPath, "example.js").trim().split("\n"), promised);
});

test("its types compile in a strict project, and hide what is not promised", () => {
  const program = `
    import { HanoiError, load, Table, type Disc, type ErrorKind, type LegalMove } from "hanoi-tables";
    import type { Move, Pegs, Position } from "hanoi-tables";
    const table = Table.fromBytes(new ArrayBuffer(0));
    const pegs: Pegs = table.start.pegs;
    const position: Position = table.position(pegs);
    const best: LegalMove | null = table.bestMove(position);
    export const parts: [Move?, Disc?] = [best?.move, best?.disc];
    export const kind = (error: HanoiError): ErrorKind => error.kind;
    export const daily: Position = (await load("classic", 3)).positionAt(table.eccentricity, 0);
    import "hanoi-tables/board";
    export const moves: string[] | undefined = document.querySelector("hanoi-board")?.game?.moves;
    const board = document.createElement("hanoi-board");
    if (board.game) await board.restore(board.game);
    // @ts-expect-error
    position.placements;
    // @ts-expect-error
    table.distance(29);
  `;
  writeFileSync(join(project, "use.ts"), program);
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022"];
  assert.equal(run(process.execPath, tsc, ...options, "use.ts"), "");
});

test("a server can import the board, as it does to render a page", () => {
  const program = 'await import("hanoi-tables/board"); console.log("imported")';
  assert.equal(run(process.execPath, "--input-type=module", "--eval", program), "imported\n");
});

test("a build for the edge, which takes the browser's module, needs no DOM", () => {
  const [{ text }] = bundled('import "hanoi-tables/board"; console.log("imported")');
  assert.match(text, /customElements/);
  writeFileSync(join(project, "edge.js"), text);
  assert.equal(run(process.execPath, "edge.js"), "imported\n");
});

test("it carries the project's licence", () => {
  assert.equal(installed("LICENSE"), readFileSync(here("../../../LICENSE"), "utf8"));
});

function bundled(contents, options) {
  const stdin = { contents, resolveDir: project };
  const common = { stdin, bundle: true, minify: true, format: "esm", write: false };
  return buildSync({ ...common, ...options }).outputFiles;
}

test("bundled, it is at most 10 kB gzipped", (t) => {
  const files = bundled('export * from "hanoi-tables"', { splitting: true, outdir: "out" });
  const reader = files.filter(({ path }) => !/(colour|classic)-\d\d/.test(path));
  const length = reader.reduce((sum, { contents }) => sum + gzipSync(contents).length, 0);
  t.diagnostic(`reader: ${length} bytes gzipped`);
  assert.ok(reader.length > 0 && length <= 10_000, `${length} bytes`);
});

test("a program that does not use load carries no table, even in one bundle", () => {
  const [{ contents }] = bundled('export { Table } from "hanoi-tables"');
  assert.ok(gzipSync(contents).length <= 10_000);
});
