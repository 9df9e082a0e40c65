// A board that gives nothing away, for a contest or an experiment.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopTheClock } from "../support/clock.js";
import { element, embed, SCRIPT } from "../support/harness.js";

const HELP = ["#hint", "#auto", "#speed", "#left", "#excess"];
const helpShown = (player) => Promise.all(HELP.map((part) => player.shown(part)));

test("with hints off, no button, key or figure helps, and the game can be played", async (t) => {
  const player = await (await embed(t, SCRIPT + element('hints="off"'))).ready();
  assert.ok(!(await helpShown(player)).includes(true));
  await player.click("AB");
  await player.page.keyboard.type("hcbhu");
  assert.deepEqual([await player.moves(), (await player.game()).helped], ["AB", 0]);
});

test("changing hints keeps the game and stops Auto Solve; a wrong value counts as off", async (t) => {
  const player = await (await embed(t, SCRIPT + element(), { first: stopTheClock })).ready();
  await player.press("#auto");
  await player.set("hints", "of");
  assert.match(await player.text("warning"), /hints attribute is “of”; expected on or off/);
  assert.ok(!(await helpShown(player)).includes(true));
  await player.set("hints", "on");
  await player.windOn(5000);
  assert.ok(!(await helpShown(player)).includes(false));
  assert.deepEqual([await player.moves(), await player.text("warning")], ["AB", ""]);
});
