// The `controls` attribute, with which an experiment shows only what it wants.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopTheClock } from "../support/clock.js";
import { bestLine } from "../support/files.js";
import { element, embed, embedTable, SCRIPT } from "../support/harness.js";

const PARTS = {
  stepper: ["#fewer", "#sizes", "#more"],
  hint: ["#hint"],
  "auto-solve": ["#auto", "#speed"],
  undo: ["#undo"],
  restart: ["#restart"],
  random: ["#random"],
  level: ["#distance"],
  back: ["#back"],
  "usual-start": ["#usual"],
  "moves-left": ["#left", "#excess"],
  minimum: ["#minimum"],
  moves: ["#moves"],
  time: ["#time"],
};
const EVERY_PART = Object.values(PARTS).flat();

async function partsShown(player) {
  const shown = await Promise.all(EVERY_PART.map((part) => player.shown(part)));
  return EVERY_PART.filter((_, i) => shown[i]);
}

/** All the text that is rendered, whether for the eye or for a screen reader. */
const allSaid = (player) => player.on("#board", (board) => board.innerText);

const begin = async (t, attributes, options) =>
  (await embed(t, SCRIPT + element(attributes), options)).ready();

test("each name shows its own control; an empty list shows none, and no list shows all", async (t) => {
  const player = await begin(t, 'controls=""');
  assert.deepEqual(await partsShown(player), []);
  assert.ok(!(await player.shown(".bottom")));
  for (const [name, parts] of Object.entries(PARTS)) {
    await player.set("controls", name);
    assert.deepEqual(await partsShown(player), name === "level" ? [] : parts, name);
  }
  await player.set("controls", " Level,random\n time ");
  assert.deepEqual(await partsShown(player), ["#random", "#distance", "#time"]);
  await player.board((board) => board.removeAttribute("controls"));
  assert.deepEqual(await partsShown(player), EVERY_PART);
});

test("a hidden control has no key, and a shown one keeps its own", async (t) => {
  const player = await begin(t, 'controls=""');
  await player.click("AB");
  for (const [controls, moves] of [
    ["", "AB"],
    ["auto-solve", "AB"],
    ["undo", ""],
    ["hint", "AB"],
  ]) {
    await player.set("controls", controls);
    await player.page.keyboard.type("uh");
    assert.equal(await player.moves(), moves, controls);
  }
});

test("without the minimum, nothing tells it, from the first message to the verdict", async (t) => {
  const player = await begin(t, 'controls="undo restart moves"');
  assert.match(await allSaid(player), /New game with 6 discs\. Drag/);
  assert.doesNotMatch(await allSaid(player), /29|minimum|perfect/i);
  await player.play(["AB", "BA", ...(await bestLine("bicolour/03.htb"))]);
  assert.match(await player.text("status"), /Solved! 31 moves, without help\.$/);
  assert.doesNotMatch(await allSaid(player), /29|minimum|perfect/i);
  await player.press("#restart");
  await player.play(await bestLine("bicolour/03.htb"));
  assert.equal(await player.text("win-title"), "Solved!");
});

test("taking controls away keeps the game, stops Auto Solve and unsays the minimum", async (t) => {
  const player = await begin(t, "", { first: stopTheClock });
  assert.match(await allSaid(player), /done in 29 moves/);
  await player.set("controls", "auto-solve");
  assert.doesNotMatch(await allSaid(player), /29/);
  await player.press("#auto");
  await player.set("controls", "");
  await player.windOn(5000);
  await player.page.keyboard.type("cb");
  assert.equal(await player.moves(), "AB CB");
});

test("a dead end is told only with dead-end, and offers Undo only with undo", async (t) => {
  const player = await embedTable(t, "one-way", 2, { attributes: 'controls="undo"' });
  await player.click("AC");
  assert.doesNotMatch(await allSaid(player), /dead end/i);
  await player.set("controls", "dead-end");
  assert.deepEqual(
    [await player.shown("#dead-end"), await player.shown("#way-out")],
    [true, false],
  );
});

test("hints off outranks the list, and an unknown name is explained as text", async (t) => {
  const player = await begin(t, 'controls="hint undo <b>redo</b>" hints="off"');
  assert.deepEqual(await partsShown(player), ["#undo"]);
  assert.match(await player.text("warning"), /names from stepper, .* not “<b>redo<\/b>”/);
  await player.set("hints", "on");
  assert.deepEqual(await partsShown(player), ["#hint", "#undo"]);
});
