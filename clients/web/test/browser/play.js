// Playing: by mouse, touch and keyboard, with and without help.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopTheClock } from "../support/clock.js";
import { bestLine } from "../support/files.js";
import { element, embed, FIREFOX, PHONE, SCRIPT, SITE, visit } from "../support/harness.js";

const LINE = await bestLine("bicolour/03.htb");

const begin = async (t, options) => (await visit(t, SITE, options)).ready();
const score = (player) => Promise.all(["moves", "minimum", "left", "excess"].map(player.text));

async function assertPerfectWin(player) {
  await player.until("status", /Perfect! 29 moves, the minimum, without help\.$/);
  assert.ok(await player.shown("#win"));
  assert.equal(await player.drawn(), "3a2a1a//3t2t1t");
}

test("the board begins at three sizes, and shows the goal", async (t) => {
  const player = await begin(t);
  assert.equal(await player.drawn(), "3t2a1t//3a2t1a");
  assert.deepEqual(await score(player), ["0", "29", "29", "0"]);
  assert.deepEqual(
    [await player.text("sizes"), await player.text("discs")],
    ["3 sizes", "6 discs"],
  );
  assert.equal(await player.drawn("#goal"), "3a2a1a//3t2t1t");
  const label = await player.on("#goal", (goal) => goal.ariaLabel);
  assert.match(label, /^Goal\. Peg A, from the top: amber 1, amber 2/);
  assert.ok(!(await player.shown("#goals")));
});

test("of several goals, the one pictured takes the minimum, and the others are described", async (t) => {
  const player = await (await embed(t, SCRIPT + element('puzzle="merge"'))).ready("merge");
  const pictured = await player.drawn("#goal");
  assert.match(
    await player.text("goals"),
    /Several goals count.*Each size ends with amber under teal on B, or with teal under amber on B/,
  );
  await player.speed(1000);
  await player.press("#auto");
  await player.until("win-detail", /^19 moves, the minimum/);
  assert.equal(await player.drawn(), pictured);
});

test("a game can be won with a mouse, dragging and clicking in turn", async (t) => {
  const player = await begin(t);
  for (const [i, [from, to]] of LINE.entries()) {
    if (i % 2) await player.click(from + to);
    else await player.drag(await player.spot(from), await player.spot(to));
  }
  await assertPerfectWin(player);
});

test("a game can be won by touch, dragging and tapping in turn", async (t) => {
  const player = await begin(t, { viewport: PHONE });
  for (const [i, move] of LINE.entries()) {
    const [from, to] = [await player.spot(move[0]), await player.spot(move[1])];
    if (i % 2) for (const point of [from, to]) await player.touch(point);
    // Straight up first, which must lift the disc and not scroll the page.
    else await player.touch(from, [from[0], from[1] - 90], to);
    await player.until("moves", `${i + 1}`);
  }
  await assertPerfectWin(player);
});

test("a game can be won by keyboard alone: arrows and Enter, letters, digits", async (t) => {
  const player = await begin(t);
  const { keyboard } = player.page;
  // Three puzzles, their menu and the stepper's two buttons come before peg A.
  for (let i = 0; i < 7; i++) await keyboard.press("Tab");
  assert.deepEqual(LINE.slice(0, 2), ["AB", "CB"]);
  for (const key of ["Enter", "ArrowRight", "Enter", "ArrowRight", " ", "ArrowLeft", " "]) {
    await keyboard.press(key);
  }
  await keyboard.type(LINE.slice(2, 15).join("").toLowerCase());
  await keyboard.type(
    LINE.slice(15)
      .join("")
      .replace(/./g, (peg) => "ABC".indexOf(peg) + 1),
  );
  await assertPerfectWin(player);
});

test("every lift, move, refusal, hint and undo is announced with its disc", async (t) => {
  const player = await begin(t);
  assert.equal(await player.on("#status", (status) => status.role), "status");
  for (const [key, announcement] of [
    ["b", "Peg B is empty."],
    ["a", "Lifted teal 1 from peg A."],
    ["Escape", "Put teal 1 back on peg A."],
    ["a", "Lifted teal 1 from peg A."],
    ["b", "Moved teal 1 from peg A to peg B."],
    ["a", "Lifted amber 2 from peg A."],
    ["b", "Amber 2 cannot go on peg B: teal 1 is smaller."],
    ["h", "Hint: moved amber 1 from peg C to peg B."],
    ["u", "Took amber 1 back from peg B to peg C."],
  ]) {
    await player.page.keyboard.press(key);
    assert.equal(await player.text("status"), announcement);
  }
  assert.equal(await player.moves(), "AB");
  assert.equal(await player.drawn(), "3t2a/1t/3a2t1a");
});

test("the readout counts waste, Undo takes it back, and a win compares", async (t) => {
  const player = await begin(t);
  await player.click("AC");
  assert.deepEqual(await score(player), ["1", "29", "29", "1"]);
  await player.press("#undo");
  assert.deepEqual(await score(player), ["0", "29", "29", "0"]);
  assert.ok(await player.disabled("#undo"));
  await player.play(["AB", "BA", ...LINE]);
  assert.equal(
    await player.text("win"),
    "Solved! 31 moves, 2 over the minimum of 29, without help.",
  );
  await player.press("#restart");
  assert.deepEqual(await score(player), ["0", "29", "29", "0"]);
  assert.ok(!(await player.shown("#win")));
});

test("the win tells help that stands from help that was taken back", async (t) => {
  const player = await begin(t);
  for (const [keys, standing, helped, help] of [
    ["h".repeat(29), 29, 29, "with help on 29 moves"],
    ["hu", 0, 1, "with help only on 1 move that you took back"],
    ["hhhu", 2, 3, "with help on 2 moves, and on 1 that you took back"],
  ]) {
    await player.page.keyboard.type(keys);
    await player.play(LINE.slice(standing));
    assert.equal(await player.text("win-detail"), `29 moves, the minimum, ${help}.`);
    assert.equal((await player.game()).helped, helped);
    assert.ok(await player.disabled("#hint"));
    await player.press("#restart");
  }
});

test("Auto Solve keeps its speed, pauses and resumes; the clock runs from first move to goal", async (t) => {
  const player = await begin(t, { first: stopTheClock });
  await player.windOn(3_600_000);
  await player.press("#auto");
  await player.windOn(2100);
  assert.deepEqual([await player.text("moves"), await player.text("auto")], ["5", "Pause"]);
  await player.press("#auto");
  await player.windOn(60_300);
  assert.deepEqual([await player.text("moves"), await player.text("time")], ["5", "1:02"]);
  await player.speed(20);
  await player.press("#auto");
  await player.windOn(510);
  assert.equal(await player.text("moves"), "16");
  await player.windOn(30_000);
  assert.deepEqual([await player.text("moves"), await player.text("time")], ["29", "1:03"]);
  assert.ok(await player.disabled("#auto"));
});

for (const [value, flights] of [
  ["no-preference", 1],
  ["reduce", 0],
]) {
  const skip = FIREFOX && "Firefox takes this setting only at its start";
  test(
    `with reduced motion set to ${value}, a move makes ${flights} animations`,
    { skip },
    async (t) => {
      const media = [{ name: "prefers-reduced-motion", value }];
      const player = await begin(t, { media });
      const running = await player.board(({ shadowRoot }) => {
        shadowRoot.querySelector("#hint").click();
        return shadowRoot.querySelector("#scene").getAnimations({ subtree: true }).length;
      });
      assert.equal(running, flights);
    },
  );
}
