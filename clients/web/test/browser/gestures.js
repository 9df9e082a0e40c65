// The board does what the hand meant: slips, changes of mind, swipes, and keys after a click.

import assert from "node:assert/strict";
import { test } from "node:test";
import { element, embed, LANDSCAPE, PHONE, SCRIPT, SITE, visit } from "../support/harness.js";

const begin = async (t, viewport) => (await embed(t, SCRIPT + element(), { viewport })).ready();
const beside = ([x, y], dx, dy = 0) => [x + dx, y + dy];

for (const [hand, stroke, viewport] of [
  ["a mouse", "drag"],
  ["a finger", "touch", PHONE],
]) {
  test(`with ${hand}, a drag carries the disc on which it began, lifted or not`, async (t) => {
    const player = await begin(t, viewport);
    const [A, B, C] = await Promise.all([..."ABC"].map((peg) => player.spot(peg)));
    await player[stroke](A);
    await player[stroke](C, beside(C, -40), B);
    await player.until("status", "Moved amber 1 from peg C to peg B.");
    assert.equal(await player.drawn(), "3t2a1t/1a/3a2t");

    await player[stroke](A);
    await player.until("status", "Lifted teal 1 from peg A.");
    const { x, y, width, height } = await player.box(".held");
    const lifted = [x + width / 2, y + height / 2].map(Math.round);
    await player[stroke](lifted, beside(lifted, 0, 40), C);
    await player.until("status", "Moved teal 1 from peg A to peg C.");
    assert.equal(await player.moves(), "CB AC");
  });

  test(`with ${hand}, a drag past either end lands on the nearest peg`, async (t) => {
    const player = await begin(t, viewport);
    const [A, C] = await Promise.all([..."AC"].map((peg) => player.spot(peg)));
    const { left, right } = await player.box(".pegs");
    await player[stroke](A, C, [Math.round(right + 12), C[1]]);
    await player.until("status", "Moved teal 1 from peg A to peg C.");
    await player[stroke](C, A, [Math.round(left - 12), A[1]]);
    await player.until("status", "Moved teal 1 from peg C to peg A.");
  });

  test(`with ${hand}, a tap that slips still lifts, drops and puts back`, async (t) => {
    const player = await begin(t, viewport);
    for (const slip of [7, 18]) {
      for (const [peg, outcome] of [
        ["A", "Lifted teal 1 from peg A."],
        ["C", "Moved teal 1 from peg A to peg C."],
        ["C", "Lifted teal 1 from peg C."],
        ["C", "Put teal 1 back on peg C."],
      ]) {
        const spot = await player.spot(peg);
        await player[stroke](spot, beside(spot, slip));
        await player.until("status", outcome);
      }
      await player.press("#undo");
    }
  });
}

test("a drag that is illegal, or ends off the board, puts the disc back", async (t) => {
  const player = await begin(t);
  await player.click("AB");
  await player.drag(await player.spot("C"), [2, 2]);
  assert.equal(await player.text("status"), "Put amber 1 back on peg C.");
  await player.drag(await player.spot("A"), await player.spot("C"));
  assert.equal(await player.text("status"), "Amber 2 cannot go on peg C: amber 1 is smaller.");
  assert.equal(await player.drawn(), "3t2a/1t/3a2t1a");
});

test("with a disc lifted, a swipe up or down any peg plays no move", async (t) => {
  const player = await (await visit(t, SITE, { viewport: LANDSCAPE })).ready();
  for (const peg of "BC") {
    for (const height of [12, 170]) {
      await player.page.keyboard.press("Escape");
      await player.page.keyboard.press("a");
      await player.until("status", "Lifted teal 1 from peg A.");
      const spot = await player.spot(peg, height);
      // Downwards, since the page is at its top and so stays still.
      await player.touch(spot, beside(spot, 2, 30), beside(spot, 3, 60));
    }
  }
  assert.equal(await player.moves(), "");
});

test("a screen reader's bare click counts", async (t) => {
  const player = await begin(t);
  await player.all(".peg", ([A, B]) => [A, B].forEach((peg) => peg.click()));
  assert.equal(await player.moves(), "AB");
});

test("keys work after a click anywhere on the board, even if the click gives no focus", async (t) => {
  const player = await begin(t);
  // As in Safari, where a press on a button does not focus it.
  await player.page.evaluate(() =>
    addEventListener("mousedown", (event) => event.preventDefault()),
  );
  for (const [i, part] of ["#status", "#goal", "#minimum", "#undo", "#speed"].entries()) {
    await player.board((board) => board.blur());
    await player.press(part);
    await player.page.keyboard.press("h");
    assert.equal((await player.game()).helped, i + 1, part);
  }
});

test("on the page, keys work wherever the focus is, unless it is in a field", async (t) => {
  const player = await (await visit(t)).ready();
  for (const [part, moves] of [
    ["[value=classic]", "1"],
    ["h1", "2"],
    ["#copy-link", "3"],
    ["#typed", "3"],
    ["#distance", "3"],
  ]) {
    await player.press(part);
    await player.ready("classic");
    await player.page.keyboard.press("h");
    assert.equal(await player.text("moves"), moves, part);
  }
});

test("in a dialog, Escape first puts a disc back, and then closes it", async (t) => {
  const player = await (await embed(t, `${SCRIPT}<dialog>${element()}</dialog>`)).ready();
  await player.on("dialog", (dialog) => dialog.showModal());
  await player.click("A");
  await player.page.keyboard.press("Escape");
  assert.equal(await player.text("status"), "Put teal 1 back on peg A.");
  assert.ok(await player.shown("dialog"));
  await player.page.keyboard.press("Escape");
  assert.ok(!(await player.shown("dialog")));
});
