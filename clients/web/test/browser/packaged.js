// The board of the npm package, as a bundler splits it: a module, and a chunk for each table.

import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { stopTheClock } from "../support/clock.js";
import { ROOT } from "../support/files.js";
import { embed } from "../support/harness.js";
import { answer, hangUp } from "../support/host.js";

const { outputFiles } = await build({
  stdin: { contents: 'import "hanoi-tables/board"', resolveDir: join(ROOT, "clients") },
  bundle: true,
  splitting: true,
  format: "esm",
  outdir: "out",
  write: false,
});
const files = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
const CHUNK = [...files.keys()].find((name) => name.startsWith("bicolour-04-"));

async function begin(t, options) {
  const prepare = (host) => files.forEach((text, name) => host.on(name, answer(text)));
  const body = '<script type="module" src="stdin.js"></script><hanoi-board></hanoi-board>';
  return (await embed(t, body, { prepare, ...options })).ready();
}

test("a chunk that stalls says so, and a retry plays it once it comes", async (t) => {
  const player = await begin(t, { first: stopTheClock });
  const asked = player.host.hold(CHUNK);
  await player.press("#more");
  const response = await asked;
  await player.windOn(15_000);
  await player.until("reason", /4 sizes could not be downloaded\. Nothing arrived for 15 seconds/);
  await player.press("#retry");
  response.end(files.get(CHUNK));
  await player.ready("bicolour", 4);
});

test("a chunk that fails twice asks for a reload, and a table not shipped has no retry", async (t) => {
  const player = await begin(t);
  player.host.on(CHUNK, hangUp);
  await player.press("#more");
  await player.until("reason", /4 sizes could not be downloaded\. Check the connection\./);
  await player.press("#retry");
  await player.until("reason", /reload the page/);
  assert.ok(!(await player.shown("#retry")));
  await player.set("puzzle", "unknown");
  await player.until("reason", /Table not shipped/);
  assert.ok(!(await player.shown("#retry")));
});

test("a puzzle that has no table of three sizes opens at one that is shipped", async (t) => {
  const player = await begin(t);
  await player.set("puzzle", "london");
  await player.ready("london", 1);
});

test("a goal plays on the package's pairs, or says that it has none", async (t) => {
  const player = await begin(t);
  await player.set("goal", "1t/1a/");
  await player.ready("bicolour", 1);
  assert.equal(await player.text("minimum"), "1");
  await player.set("puzzle", "cyclic");
  await player.until("reason", /the package has pairs of .*, and not "cyclic"/);
});

test("a worker can import the board", async (t) => {
  const player = await begin(t);
  const program = 'import("./stdin.js").then(() => "imported", String).then(postMessage)';
  player.host.on("worker.js", answer(program));
  const said = await player.page.evaluate(
    () =>
      new Promise(
        (done) =>
          (new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => done(data)),
      ),
  );
  assert.equal(said, "imported");
});
