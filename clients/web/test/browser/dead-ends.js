// Positions from which no goal can be reached.

import assert from "node:assert/strict";
import { test } from "node:test";
import { embedTable, link, SITE, visit } from "../support/harness.js";
import { answer } from "../support/host.js";

const tables = [
  { puzzle: "one-way", sizes: 2, minimum: 3 },
  { puzzle: "one-way", sizes: 3, minimum: null },
];
const prepare = (host) => host.on("catalogue.json", answer(JSON.stringify({ format: 1, tables })));

test("a dead end says so, lets play go on, and offers Undo until it is left", async (t) => {
  const player = await embedTable(t, "one-way", 2);
  assert.ok(!(await player.shown("#dead-end")));
  await player.click("AC");
  assert.match(await player.text("status"), /Dead end\. No goal can be reached from here\.$/);
  assert.deepEqual([await player.text("left"), await player.text("excess")], ["–", "–"]);
  assert.ok((await player.disabled("#hint")) && (await player.disabled("#auto")));
  await player.page.keyboard.press("h");
  assert.equal(await player.text("status"), "There is no best move at a dead end.");

  await player.click("AB");
  assert.match(await player.text("dead-end-detail"), /, and there is no legal move\.$/);
  await player.press("#way-out");
  assert.ok(await player.shown("#dead-end"));
  await player.press("#way-out");
  assert.ok(!(await player.shown("#dead-end")));
  await player.page.keyboard.press("h");
  assert.equal(await player.moves(), "AB");
});

test("a game at a dead end can be kept as JSON and restored", async (t) => {
  const player = await embedTable(t, "one-way", 2);
  await player.play("AC");
  assert.equal(await player.board((board) => board.game.distances.join()), "3,Infinity");
  const saved = await player.board((board) => JSON.stringify(board.game));
  await player.press("#restart");
  await player.board((board, saved) => board.restore(JSON.parse(saved)), saved);
  assert.equal(await player.moves(), "AC");
  assert.ok(await player.shown("#dead-end"));
});

test("the chart stops before a dead end, and names the move that led there", async (t) => {
  const player = await (
    await visit(t, link("one-way", "2d1d///"), { prepare })
  ).ready("one-way", 2);
  await player.type("AB BC AB");
  await player.until("chart-summary", "3 moves played. Move 2 led to a dead end.");
  assert.equal(await player.text("losses"), "Move 2, BC, led to a dead end");
  assert.equal(
    await player.on("path.played", (path) => path.getAttribute("d")),
    "M0.00 0.00L33.33 33.33",
  );
  await player.type("nonsense");
  assert.match(await player.text("typed-problem"), /Expected two pegs\. Pegs are A to D/);
});

test("a start may be a dead end, with no minimum, and Random leads out of it", async (t) => {
  const player = await (await visit(t, SITE, { prepare })).ready("one-way");
  assert.equal(
    await player.text("dead-end-detail"),
    "No goal can be reached from where this game began.",
  );
  assert.equal(await player.text("minimum"), "–");
  assert.ok(!(await player.shown("#way-out")));
  assert.deepEqual(await player.all("td button", (all) => all.map((it) => it.textContent)), [
    "3",
    "None",
  ]);
  await player.until("chart-summary", "0 moves played. The game began at a dead end.");
  await player.press("#random");
  assert.ok(!(await player.shown("#dead-end")));
});
