// Puzzles with more than three pegs, and sizes that repeat or lack a colour.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestLine } from "../support/files.js";
import { embedTable, link, PHONE, visit } from "../support/harness.js";

const SIX_PEGS = "3r2b1a/3g2w1t////";

test("six pegs are played on a phone by tap and by drag, and nothing sticks out", async (t) => {
  const player = await embedTable(t, "six-pegs", 3, { viewport: PHONE });
  assert.equal(await player.drawn(), SIX_PEGS);
  for (const letter of "AF") await player.touch(await player.spot(letter));
  await player.touch(await player.spot("B"), await player.spot("B", 80), await player.spot("E"));
  assert.equal(await player.drawn(), "3r2b/3g2w///1t/1a");
  const { left, right } = await player.box("#board");
  const boxes = await player.all(".peg, .ban, #goal", (all) =>
    all.map((part) => part.getBoundingClientRect().toJSON()),
  );
  assert.ok(boxes.every((box) => box.left >= left && box.right <= right));
  assert.ok((await player.box(".peg")).width >= 44);
});

test("keys reach every peg that the puzzle has, and no other", async (t) => {
  const player = await embedTable(t, "six-pegs", 3);
  const press = async (...keys) => {
    for (const key of keys) await player.page.keyboard.press(key);
  };
  await player.board((board) => board.focus());
  await press("a", "e", "2", "6", "a", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter", "f");
  assert.equal(await player.moves(), "AE BF AD");

  await player.set("puzzle", "classic");
  await player.ready("classic");
  assert.equal(await player.all(".peg", (pegs) => pegs.length), 3);
  await press("a", "d", "4", "ArrowLeft", "Enter");
  assert.equal(await player.moves(), "AC");
});

test("six colours each have a pattern of their own", async (t) => {
  const player = await embedTable(t, "six-pegs", 3);
  const looks = await player.all("#scene .disc", (discs) =>
    discs.map((disc) => {
      disc.style.setProperty("--fill", "grey");
      return getComputedStyle(disc).backgroundImage + getComputedStyle(disc, "::before").content;
    }),
  );
  assert.equal(new Set(looks).size, 6);
});

test("of two equal discs, the one on top is lifted and moves", async (t) => {
  const player = await embedTable(t, "either-peg", 2);
  assert.equal(await player.text("discs"), "4 discs");
  await player.all("#scene .topmost", ([disc]) => void (disc.id = "first"));
  await player.click("A");
  assert.equal(await player.on(".held", (disc) => disc.id), "first");
  await player.click("E");
  assert.equal(await player.drawn(), "2d2d1d////1d");
  assert.ok((await player.box("#first")).left > (await player.spot("D"))[0]);
});

test("goals that cannot be told size by size are listed whole", async (t) => {
  const player = await embedTable(t, "either-peg", 2);
  const tower = "disc 2 under disc 2 under disc 1 under disc 1";
  assert.deepEqual(await player.all("#goals p", (all) => all.map((goal) => goal.textContent)), [
    `Goal 1: ${tower} on E.`,
    `Goal 2: ${tower} on B.`,
  ]);
});

test("typed moves name the puzzle's own pegs, and groups stay with three", async (t) => {
  const player = await (await visit(t, link("four-pegs", "3d2d1d///"))).ready("four-pegs");
  await player.until("typed-help", /^\s*Pegs are A to D, or 1 to 4\.\s*$/);
  for (const [text, explanation] of [
    ["AE", /Expected two pegs, as in AB or 12\. Pegs are A to D/],
    ["51", /Expected two pegs/],
    ["g1022", /Group moves are only for three pegs/],
  ]) {
    await player.type(text);
    assert.match(await player.text("typed-problem"), explanation);
  }
  await player.type("ad 42");
  assert.equal(await player.drawn(), "3d2d/1d//");
});

test("a game on four pegs outlasts a reload, and Auto Solve ends it", async (t) => {
  const player = await (await visit(t, link("four-pegs", "3d2d/1d//"))).ready("four-pegs");
  await player.click("AD");
  await player.until("link", /position=3d\/1d\/\/2d$/);
  await player.page.reload();
  await player.ready("four-pegs");
  await player.speed(1000);
  await player.press("#auto");
  await player.appears("#win");
  const rest = await bestLine("four-pegs/03.htb", "3d/1d//2d");
  assert.deepEqual((await player.game()).moves, ["AD", ...rest]);
  assert.equal(await player.drawn(), "///3d2d1d");
});
