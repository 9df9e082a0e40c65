// How the page offers the puzzles beyond its main three.

import assert from "node:assert/strict";
import { test } from "node:test";
import { link, SITE, visit } from "../support/harness.js";

const values = (player, selector) => player.all(selector, (all) => all.map(({ value }) => value));

test("three puzzles have buttons, and a menu has the others, each with its rules", async (t) => {
  const player = await (await visit(t)).ready();
  assert.deepEqual(await values(player, "#puzzles > button"), ["bicolour", "tricolour", "classic"]);
  for (const [puzzle, sizes, sentence] of [
    ["four-pegs", 3, "Four pegs: move every disc to peg D."],
    [
      "cyclic",
      3,
      "Cyclic: move every disc to peg C. This puzzle allows only the moves AB, BC and CA.",
    ],
    [
      "magnetic",
      3,
      "Magnetic: move every disc to peg C. " +
        "Discs are magnets that turn over as they move, and faces of one colour may not touch.",
    ],
    ["rainbow", 4, "Rainbow: move every disc to peg C. Like colours may not touch."],
    [
      "london",
      1,
      "London: arrange the balls as in the goal. Peg A holds 3 balls, B holds 2 and C holds 1.",
    ],
    ["london-five", 1, "London five: arrange the balls as in the goal. Each peg holds 5 balls."],
    [
      "four-colour",
      2,
      "Four colour: finish with all green on A, all red on B, all blue on C and all white on D.",
    ],
  ]) {
    await player.press("#more-puzzles");
    await player.press(`[value=${puzzle}]`);
    await player.ready(puzzle, sizes);
    assert.equal((await player.text("aim")).trim(), sentence);
    assert.deepEqual(await values(player, "#puzzles [aria-pressed=true]"), []);
  }
  await player.press("#puzzles [value=classic]");
  await player.ready("classic");
  assert.deepEqual(await values(player, ".chosen"), []);
});

test("keys in the More menu only move in it, until Enter chooses", async (t) => {
  const player = await (await visit(t)).ready();
  const { keyboard } = player.page;
  const status = await player.text("status");
  await player.press("#more-puzzles");
  for (const [key, puzzle] of [
    ["ArrowDown", "adjacent-four-pegs"],
    ["c", "checkers"],
    ["h", "checkers"],
    ["a", "adjacent"],
    ["ArrowUp", "tricolour-four-pegs"],
    ["m", "magnetic"],
  ]) {
    await keyboard.press(key);
    assert.deepEqual(await values(player, ".menu :focus"), [puzzle]);
    assert.equal(await player.text("status"), status);
  }
  await keyboard.press("Enter");
  await player.ready("magnetic");
  await keyboard.type("ab");
  assert.equal(await player.moves(), "AB");

  for (const leave of [() => keyboard.press("Escape"), () => player.press("h1")]) {
    await player.press("#more-puzzles");
    assert.ok(await player.shown("[role=menu]"));
    await leave();
    assert.ok(!(await player.shown("[role=menu]")));
  }
  assert.equal(await player.moves(), "AB");
});

test("keys in the menu of speeds lift no disc", async (t) => {
  const player = await (await visit(t)).ready();
  await player.on("#speed", (select) => select.focus());
  await player.page.keyboard.type("ab");
  assert.equal(await player.moves(), "");
});

test("the rules card says only what is true of the puzzle on the board", async (t) => {
  const player = await (await visit(t)).ready();
  for (const [puzzle, hasTip, said, unsaid] of [
    ["tricolour", true, /all white on A, all red on B and all blue on C/, /magnet/],
    ["magnetic", false, /magnets.*upper face/, /of one size/],
    ["london", false, /one ball at a time.*Arrange the balls/, /disc|smaller/],
    ["bicolour-four-pegs", false, /all amber on A and all teal on D/, /ball/],
    ["classic", false, /smaller one.*every disc to peg C/, /of one size/],
  ]) {
    await player.follow(`puzzle=${puzzle}`);
    await player.until("rule-list", said);
    assert.doesNotMatch(await player.text("rule-list"), unsaid);
    assert.equal(await player.shown(".tip"), hasTip, puzzle);
  }
});

test("a link to an impossible position names the rule", async (t) => {
  const player = await visit(t, link("magnetic", "2r1b//"));
  await player.until("notice", /red may not touch blue|blue may not touch red/);
});

for (const [width, height, lowest] of [
  [360, 640, "#readout"],
  [640, 360, "#status"],
]) {
  test(`at ${width}×${height}, the longest sentence leaves the game in view`, async (t) => {
    const viewport = { width, height, hasTouch: true };
    const player = await (await visit(t, `${SITE}#puzzle=lundon`, { viewport })).ready("lundon");
    await player.page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    assert.equal(await player.on(".chosen", (more) => more.ariaLabel), "More puzzles: Lundon");
    assert.ok((await player.box(lowest)).bottom <= height);
    assert.ok(await player.on("html", (root) => root.scrollWidth <= root.clientWidth));
  });
}
