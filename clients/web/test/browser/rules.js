// The rules of colour and of height: how they look, and what a refusal says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { embedTable } from "../support/harness.js";
import { eventually } from "../support/player.js";

test("a disc that turns changes its look, and Undo turns it back", async (t) => {
  const player = await embedTable(t, "magnetic", 3);
  await player.click("AB");
  assert.equal(await player.drawn(), "3r2r/1b/");
  assert.equal(
    await player.text("status"),
    "Moved red 1 from peg A to peg B, where it turned blue.",
  );
  assert.equal(await player.all("#scene .ring", (all) => all.length), 1);
  await player.press("#undo");
  assert.equal(await player.drawn(), "3r2r1r//");
  assert.equal(await player.all("#scene .ring", (all) => all.length), 0);
  await player.until("status", "Took blue 1 back from peg B to peg A, where it turned red.");
});

test("only a magnet shows its next colour on the face that touches the disc below", async (t) => {
  const LOWER_FACE = /linear-gradient\(rgba\(0, 0, 0, 0\) 66%, rgb\(/;
  const magnetic = await embedTable(t, "magnetic", 3);
  assert.match(await magnetic.text("rules"), /magnets.* faces of one colour may not touch/);
  for (const scene of ["#scene", "#goal"]) {
    assert.match(await magnetic.style(`${scene} .disc`, "backgroundImage"), LOWER_FACE);
  }
  const other = await embedTable(t, "every-key", 3);
  const look = await other.style("#scene [data-colour=red]", "backgroundImage");
  assert.doesNotMatch(look, LOWER_FACE);
  assert.match(look, /90deg, rgba\(0, 0, 0, 0\) 86%, rgb\(0, 128, 0\)/);
});

test("a puzzle of one size has round balls with no numbers, an aim, and a goal that can be read", async (t) => {
  const player = await embedTable(t, "london", 1);
  for (const scene of ["#scene", "#goal"]) {
    const { width, height } = await player.box(`${scene} .disc`);
    assert.ok(Math.abs(width - height) < 1 && height > 20, `${scene}: ${width}×${height}`);
  }
  const label = await player.on(
    "#scene .disc",
    (ball) => getComputedStyle(ball, "::after").content,
  );
  assert.equal(label, "none");
  assert.match(await player.text("rules"), /^Arrange the balls as in the goal\./);
  await player.click("AC");
  assert.equal(await player.text("status"), "Moved red ball from peg A to peg C.");
});

test("where motion is welcome, a disc turns over before it shows its other colour", async (t) => {
  const first = () => void (window.matchMedia = () => ({ matches: false }));
  const player = await embedTable(t, "magnetic", 3, { first });
  const during = await player.board((board) => {
    board.play("AB");
    const disc = board.shadowRoot.querySelector("#scene [data-size='1']");
    const turns = disc.getAnimations().some(({ effect }) => "scale" in effect.getKeyframes()[0]);
    return [turns, disc.dataset.colour];
  });
  assert.deepEqual(during, [true, "red"]);
  await eventually(() => player.drawn(), "3r2r/1b/");
});

test("a short peg is as tall as the discs that it holds", async (t) => {
  const player = await embedTable(t, "london", 1);
  const { height } = await player.box("#scene .disc");
  const rods = await player.all("#scene .rod", (all) => all.map((rod) => rod.offsetHeight));
  assert.deepEqual(
    rods.map((rod) => Math.floor(rod / height)),
    [3, 2, 1],
  );
  assert.equal(
    await player.on(".peg:last-child", (peg) => peg.ariaLabel),
    "Peg C, empty. It holds 1 ball",
  );
});

test("a peg shows and says which colours it bars", async (t) => {
  const player = await embedTable(t, "six-pegs", 3);
  const bans = await player.all(".peg", (pegs) =>
    pegs.map((peg) => [...peg.querySelectorAll(".ban")].map((ban) => ban.dataset.colour).join()),
  );
  assert.deepEqual(bans, ["green", "", "red,green,blue", "red,green,white", "", ""]);
  assert.match(await player.on(".peg", (peg) => peg.ariaLabel), /It takes no green$/);
});

for (const [puzzle, sizes, moves, refusal] of [
  ["london", 1, "ACAC", "Green ball cannot go on peg C: it holds only 1 ball."],
  ["rainbow", 4, "ABACBCABCA", "Ruby 1 cannot go on peg A: ruby may not touch ruby."],
  [
    "magnetic",
    3,
    "ABACBC",
    "Blue 1 cannot go on peg C: it would turn over, and two blue faces would touch.",
  ],
  ["six-pegs", 3, "AFAC", "Blue 2 cannot go on peg C: blue may not be on that peg."],
]) {
  test(`in ${puzzle}, a refusal names the rule, in the site's words`, async (t) => {
    const player = await embedTable(t, puzzle, sizes, { attributes: 'names="red: ruby"' });
    await player.click(moves);
    assert.equal(await player.text("status"), refusal);
    assert.equal((await player.game()).moves.length, moves.length / 2 - 1);
  });
}

test("the board says the rules of a puzzle that uses every one", async (t) => {
  const player = await embedTable(t, "every-key", 3);
  assert.equal(
    await player.text("rules"),
    "Arrange the discs as in the goal. This puzzle allows every move but AC, AD, BD, CA and DB; " +
      "red turns green and green turns red when moved; green may not touch green; " +
      "red may not be on D; peg A holds 4 discs, B holds 3, C holds 3 and D holds 3.",
  );
  await player.set("puzzle", "classic");
  await player.ready("classic");
  assert.ok(!(await player.shown("#rules")));
});

test("Random draws only what can be solved, and the board draws what it drew", async (t) => {
  for (const [puzzle, sizes] of [
    ["magnetic", 8],
    ["every-key", 3],
  ]) {
    const player = await embedTable(t, puzzle, sizes);
    const seen = new Set();
    for (let i = 0; i < 10; i++) {
      await player.on("#random", (button) => button.click());
      const { position, distances } = await player.game();
      assert.ok(Number.isInteger(distances[0]) && distances[0] > 0, position);
      assert.equal(await player.drawn(), position);
      seen.add(position);
    }
    assert.ok(seen.size > 1);
  }
});

test("of magnetic's two goals, Auto Solve reaches the one pictured", async (t) => {
  const player = await embedTable(t, "magnetic", 3);
  assert.match(
    await player.text("goals"),
    /Goal 1: red 3 under red 2 under red 1 on C\.Goal 2: blue 3/,
  );
  await player.speed(1000);
  await player.press("#auto");
  await player.until("win-detail", /^11 moves, the minimum/);
  assert.equal(await player.drawn(), await player.drawn("#goal"));
});
