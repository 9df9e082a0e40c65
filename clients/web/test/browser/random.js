// Random positions: from anywhere, at a chosen distance, and from a seed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestLine, shipped } from "../support/files.js";
import { element, embed, link, SCRIPT, visit } from "../support/harness.js";

/** The position and the distance after each of so many presses of Random. */
const draws = (player, count) =>
  player.board(
    (board, length) =>
      Array.from({ length }, () => {
        board.shadowRoot.querySelector("#random").click();
        return [board.game.position, board.game.distances[0]];
      }),
    count,
  );

test("Random reaches every position but the goal, and the usual start is a press away", async (t) => {
  const player = await (await visit(t, link("bicolour", "1t1a//"))).ready("bicolour", 1);
  const seen = new Set((await draws(player, 250)).map(([position]) => position));
  assert.equal(seen.size, 11);
  assert.ok(!seen.has("1a//1t"));
  while ((await player.game()).from === null) await player.press("#random");
  await player.press("#usual");
  assert.equal(await player.drawn(), "1t//1a");
});

test("Auto Solve from a scrambled board takes exactly the readout's number", async (t) => {
  const player = await (await embed(t, SCRIPT + element('start="4"'))).ready("bicolour", 4);
  await player.press("#random");
  const { position } = await player.game();
  const left = Number(await player.text("left"));
  assert.equal(await player.drawn(), position);
  await player.speed(1000);
  await player.press("#auto");
  await player.appears("#win");
  assert.equal(await player.text("moves"), `${left}`, position);
  assert.deepEqual((await player.game()).moves, await bestLine("bicolour/04.htb", position));
  await player.press("#restart");
  assert.equal(await player.drawn(), position);
});

test("a chosen distance gives every position that far from the goal, and no other", async (t) => {
  const player = await (await embed(t, SCRIPT + element('start="2"'))).ready("bicolour", 2);
  const [, count] = /^3,(\d+)$/m.exec(String(await shipped("bicolour/02.histogram.csv")));
  await player.type("3", "#distance");
  assert.equal(await player.text("minimum"), "3");
  const drawn = await draws(player, 30 * count);
  assert.deepEqual([...new Set(drawn.map(([, distance]) => distance))], [3]);
  assert.equal(new Set(drawn.map(([position]) => position)).size, Number(count));
});

test("a distance that the table lacks is refused with its range, and keeps the game", async (t) => {
  const player = await (await embed(t, SCRIPT + element('sizes="12"'))).ready("bicolour", 12);
  await player.press("#hint");
  const before = await player.game();
  for (const typed of ["0", "21466", "2.5", "1,2", "many"]) {
    await player.type(typed, "#distance");
    assert.match(await player.text("status"), /from 1 to 21,465, for bicolour at 12 sizes/);
    assert.deepEqual(await player.game(), before);
  }
  await player.type(" 21,465 ", "#distance");
  assert.equal(await player.text("minimum"), "21,465");
});

// Sites publish their seeds, so these positions may never change.
test("a seed always gives the same position, with a distance or without", async (t) => {
  const player = await embed(t, SCRIPT + element('start="4" distance="20" seed="2026-01-01"'));
  await player.ready("bicolour", 4);
  const begins = async () => {
    await player.board((board) => board.ready);
    const { from, distances } = await player.game();
    return `${from} ${distances}`;
  };
  assert.equal(await begins(), "4a3a3t2t1t/4t2a1a/ 20");
  await player.set("seed", "2026-01-02");
  assert.equal(await begins(), "4a2a2t1t1a//4t3a3t 20");
  await player.board((board) => board.removeAttribute("distance"));
  assert.equal(await begins(), "4a4t/3a2t2a1t/3t1a 32");
});

test("a table too large to count offers no distance, but Random still works", async (t) => {
  const player = await embed(t, SCRIPT + element('puzzle="classic" sizes="48" distance="9"'));
  await player.until("reason", /classic at 48 sizes has too many positions to count/);
  await player.board((board) => board.removeAttribute("distance"));
  await player.ready("classic", 48);
  assert.ok(!(await player.shown("#distance")));
  await player.press("#random");
  assert.notEqual((await player.game()).from, null);
});

test("the distance keeps the focus, refused or not, so correcting it plays no move", async (t) => {
  const player = await (await embed(t, SCRIPT + element())).ready();
  const { keyboard } = player.page;
  await player.type("50", "#distance");
  for (const distance of ["12", "13"]) {
    for (const key of ["Backspace", "Backspace", ...distance, "Enter"]) await keyboard.press(key);
    assert.deepEqual((await player.game()).distances, [Number(distance)]);
  }
  await keyboard.type("0");
  await player.press("#random");
  assert.ok(await player.on("#distance", (field) => field.matches(":focus")));
});
