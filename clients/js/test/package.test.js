// The package as a user gets it: packed, then installed outside the checkout.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { shipped } from "./files.js";
import { here, project, run } from "./project.js";

const installed = (path) => readFileSync(join(project, "node_modules/hanoi-tables", path), "utf8");

test("the README's examples print what they say", () => {
  const examples = [...installed("README.md").matchAll(/```js\n(.*?)```/gs)];
  assert.ok(examples.length > 0);
  for (const [, example] of examples) {
    writeFileSync(join(project, "example.js"), example);
    const promised = [...example.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line);
    assert.deepEqual(run(process.execPath, "example.js").trim().split("\n"), promised);
  }
});

const tsc = (...args) => {
  const program = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options = ["--strict", "--module", "nodenext", "--lib", "es2022"];
  assert.equal(run(process.execPath, program, ...options, ...args), "");
};

test("its types hold for every puzzle in a strict project, and hide what is not promised", () => {
  const program = `
    import { DeadEndError, load, loadPairs, type HanoiError, type Move } from "hanoi-tables";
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
    import { loadPairs as loadLondonPairs, type Table } from "hanoi-tables/only/london";
    const london = await loadLondonPairs("london", 1);
    export const towards: Table = (await loadPairs("london", 1)).towards(london.start);
    export const fewest: number = london.distance("gr/b/", towards.goal);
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

for (const [names, kB] of [
  ["{ load, HanoiError, DeadEndError }", 15],
  ["*", 16],
]) {
  test(`a bundle of ${names} is at most ${kB} kB gzipped, without the tables`, (t) => {
    const files = bundled(`export ${names} from "hanoi-tables"`, {
      splitting: true,
      outdir: "out",
    });
    const reader = files.filter(({ path }) => !/-\d\d(\.pairs)?-\w+\.js$/.test(path));
    const length = reader.reduce((sum, { contents }) => sum + gzipSync(contents).length, 0);
    t.diagnostic(`reader: ${length} bytes gzipped`);
    assert.ok(reader.length > 0 && length <= kB * 1000, `${length} bytes`);
  });
}

test("a program that does not use pairs carries none of their code or tables", () => {
  const code = (name) => bundled(`export { ${name} } from "hanoi-tables/only/london"`)[0].text;
  for (const mark of [
    "cannot be reached from",
    shipped("london/01.pairs.htb").toString("base64"),
  ]) {
    assert.ok(code("loadPairs").includes(mark));
    assert.ok(!code("load").includes(mark));
  }
});

test("a puzzle's own entry exports what the main one does, and names what it has", async () => {
  const [all, only] = [await import("hanoi-tables"), await import("hanoi-tables/only/magnetic")];
  assert.deepEqual(Object.keys(only), Object.keys(all));
  assert.ok((await only.load("magnetic", 2)) instanceof all.Table);
  const message = /hanoi-tables\/only\/magnetic has magnetic 1 to \d+, and not "classic"/;
  await assert.rejects(only.load("classic", 2), { kind: "not-shipped", message });
  await assert.rejects(only.loadPairs("magnetic", 2), /has pairs of no puzzle/);
});

test("a program that does not use load carries no table, even in one bundle", () => {
  const [{ contents }] = bundled('export { Table } from "hanoi-tables"');
  assert.ok(gzipSync(contents).length <= 12_000);
});
