// The page, with a game whose goal came in a link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NEEDS_COMMAND, runLine } from "../support/command.js";
import { SITE, visit } from "../support/harness.js";
import { eventually } from "../support/player.js";

const LINK = "#puzzle=london&goal=rbg//&position=gr/b/";

const arrive = async (t) => (await visit(t, SITE + LINK)).ready("london", 1);

test("the address, a reload and a new tab all keep the goal and the moves", async (t) => {
  const player = await arrive(t);
  await player.play("AB");
  const game = await player.game();
  assert.deepEqual([game.goal, game.distances[0]], ["1r1b1g//", 5]);
  await eventually(player.address, "#puzzle=london&goal=1r1b1g//&position=1g/1b1r/");
  await player.page.reload();
  await eventually(player.game, game);
  await player.page.goto(`${player.host.url}foreign/icon.svg`);
  await player.page.evaluate(() => sessionStorage.clear());
  await player.page.goto(player.host.url + SITE + LINK);
  await eventually(player.game, game);
});

test("the same position with another goal, or with none, is another game", async (t) => {
  const player = await arrive(t);
  await player.play("AB");
  const game = await player.game();
  for (const [fragment, minimum] of [
    ["puzzle=london&goal=/bg/r", "2"],
    ["puzzle=london&position=gr/b/", "4"],
  ]) {
    await player.follow(fragment);
    await player.until("minimum", minimum);
    assert.equal(await player.moves(), "");
    await player.back();
    await eventually(player.game, game);
  }
});

test("the puzzle's button leads to its usual goal, and Back to the link's", async (t) => {
  const player = await visit(t, `${SITE}#puzzle=bicolour&goal=2a1t/1a/2t`);
  await player.ready("bicolour", 2);
  assert.match(await player.text("rule-list"), /Arrange the discs as in the goal/);
  assert.ok(!(await player.shown(".tip")));
  const game = await player.game();
  await player.press("#puzzles [value=bicolour]");
  await player.ready("bicolour", 3);
  await player.until("minimum", "29");
  await player.press("#back");
  assert.deepEqual(await player.game(), game);
});

test("a link whose goal cannot be played is explained, and leaves the game as it was", async (t) => {
  const player = await arrive(t);
  await player.play("AB");
  const game = await player.game();
  for (const [fragment, explanation] of [
    ["puzzle=london&goal=r//gb", /goal “r\/\/gb” is not a london position/],
    ["puzzle=classic&goal=1d//&position=2d1d//", /position has 2 sizes, and its goal has 1/],
    ["puzzle=cyclic&goal=/1d/", /needs a pairs table/],
    ["puzzle=classic&gaol=/1d/&position=1d//", /names no goal/],
    ["puzzle=classic&go", /names no goal/],
  ]) {
    await player.follow(fragment);
    await player.until("notice", explanation);
    await eventually(player.game, game);
  }
});

test("the command grades a game towards its own goal", NEEDS_COMMAND, async (t) => {
  const player = await arrive(t);
  await player.play("AB BA");
  await player.speed(1000);
  await player.press("#auto");
  await player.until("chart-summary", /^7 moves played\. .* 2 from perfect/);
  const [verdict] = runLine(await player.text("command"));
  assert.equal(verdict, "Solved in 7 moves, 2 more than the minimum of 5.");
});
