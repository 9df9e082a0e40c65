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

const tsc = (...args) => {
  const program = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options = ["--strict", "--module", "nodenext", "--lib", "es2022"];
  assert.equal(run(process.execPath, program, ...options, ...args), "");
};

test("its types hold for every puzzle in a strict project, and hide what is not promised", () => {
  const program = `
    import { DeadEndError, load, type HanoiError, type Move } from "hanoi-tables";
    const table = await load("four-pegs", 3);
    const { pegs } = table.start;
    const position = table.position([pegs[3], pegs[2], pegs[1], pegs[0]]);
    export const fromLastPeg: Move = "DA";
    export const left: number | null = table.moves(position)[0].distance;
    // @ts-expect-error A move may lead to a dead end.
    table.moves(position)[0].distance + 1;
    export const rules: number[] = [table.pegCount, ...table.turn, ...table.heights];
    export const pairs: (readonly [number, number])[] = [...table.apart, ...table.barred];
    export const isLost = (error: HanoiError): boolean =>
      error instanceof DeadEndError && table.isDeadEnd(position);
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
  tsc("--noEmit", "use.ts");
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

test("bundled, it is at most 14 kB gzipped", (t) => {
  const files = bundled('export * from "hanoi-tables"', { splitting: true, outdir: "out" });
  const reader = files.filter(({ path }) => !/-\d\d-\w+\.js$/.test(path));
  const length = reader.reduce((sum, { contents }) => sum + gzipSync(contents).length, 0);
  t.diagnostic(`reader: ${length} bytes gzipped`);
  assert.ok(reader.length > 0 && length <= 14_000, `${length} bytes`);
});

test("a program that does not use load carries no table, even in one bundle", () => {
  const [{ contents }] = bundled('export { Table } from "hanoi-tables"');
  assert.ok(gzipSync(contents).length <= 12_000);
});
