// Puzzles that allow only some of the six moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { element, embed, SCRIPT, SITE, visit } from "../support/harness.js";
import { answer } from "../support/host.js";

const RULE = "This puzzle allows only the moves AB, BC and CA.";
const CYCLIC = SCRIPT + element('puzzle="cyclic-bicolour"');
const letters = (player) => player.all(".letter", (all) => all.map((it) => it.textContent));

test("the board shows the allowed moves, and only where some are not", async (t) => {
  const player = await (await embed(t, CYCLIC)).ready("cyclic-bicolour");
  assert.deepEqual(await letters(player), ["A→ B", "B→ C", "C→ A"]);
  assert.match(await player.on(".peg", (peg) => peg.ariaLabel), /Its discs may go to B$/);
  assert.ok((await player.text("status")).endsWith(RULE));
  await player.set("puzzle", "bicolour");
  await player.ready();
  assert.deepEqual(await letters(player), ["A", "B", "C"]);
});

test("a move that is not allowed is refused for that reason, however it is made", async (t) => {
  const player = await (await embed(t, CYCLIC)).ready("cyclic-bicolour");
  await player.click("CB");
  assert.equal(await player.text("status"), `CB is not allowed. ${RULE}`);
  await assert.rejects(player.play("AB BA"), /Entry 2.*BA is not allowed/);
  await assert.rejects(player.play("g1022"), /A group move assumes free moves. AC is not allowed/);
  assert.equal(await player.moves(), "");
});

test("Undo takes back a move that has no reverse, and Auto Solve keeps to the rule", async (t) => {
  const player = await (await embed(t, CYCLIC)).ready("cyclic-bicolour");
  await player.click("AB");
  await player.press("#undo");
  assert.equal(await player.drawn(), "3t2a1t//3a2t1a");
  await player.speed("1000");
  await player.press("#auto");
  await player.until("win", /^Perfect! 57 moves/);
  assert.match(await player.moves(), /^((AB|BC|CA) ?)+$/);
});

test("the page's rules give the allowed moves", async (t) => {
  const entry = { puzzle: "cyclic-bicolour", sizes: 3, discs: 6, minimum: 57 };
  const index = JSON.stringify({ format: 1, tables: [entry] });
  const player = await visit(t, SITE, {
    prepare: (host) => host.on("catalogue.json", answer(index)),
  });
  await player.until("rule-list", RegExp(RULE));
});
