// A site that keeps its players' games, and brings them back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestLine, manualExamples, shipped } from "../support/files.js";
import { element, embed, SCRIPT } from "../support/harness.js";
import { eventually } from "../support/player.js";

const [, DAILY, , KEEPING] = await manualExamples();
const restore = (player, game) => player.board((board, game) => board.restore(game), game);
const begin = async (t) => (await embed(t, SCRIPT + element('sizes="2-4"'))).ready();
const FOUR = {
  puzzle: "bicolour",
  sizes: 4,
  from: null,
  position: "4t3a2t/1a/4a3t2a1t",
  moves: ["AB"],
  helped: 0,
};

test("the manual's daily board outlasts a reload, and its verdict still counts the help", async (t) => {
  const player = await (await embed(t, SCRIPT + DAILY + KEEPING)).ready("bicolour", 4);
  const line = await bestLine("bicolour/04.htb", (await player.game()).position);
  await player.play(line.slice(0, 1));
  await player.board((board) => board.focus());
  await player.page.keyboard.type("hhhu");
  await player.play(line.slice(3, 5));
  const game = await player.game();
  assert.deepEqual([game.helped, game.helpedMoves], [3, [1, 2]]);
  await player.page.reload();
  await eventually(player.game, game);
  await player.play(line.slice(5));
  assert.match(await player.text("win-detail"), /help on 2 moves, and on 1 that you took back/);
});

test("a game that has only the count of its help is still a helped game", async (t) => {
  const player = await begin(t);
  const moves = await bestLine("bicolour/02.htb");
  await restore(player, { ...FOUR, sizes: 2, position: "2a1a//2t1t", moves, helped: 10 });
  assert.equal(await player.text("win-detail"), "10 moves, the minimum, with help on 10 moves.");
});

test("a game that cannot be restored is explained, and the board keeps its own", async (t) => {
  const player = await begin(t);
  await player.play("CB");
  const before = await player.game();
  for (const [wrong, reason] of [
    [{ puzzle: "classic" }, /outside the board's puzzle and sizes/],
    [{ sizes: 5 }, /outside the board's puzzle and sizes/],
    [{ sizes: "4" }, /sizes field/],
    [{ from: "4t//" }, /bad position/],
    [{ moves: "AB" }, /moves field/],
    [{ moves: ["AB", "AB"] }, /Move 2 .* not legal/],
    [{ moves: [] }, /position field/],
    [{ helped: -1 }, /helped field/],
    [{ helped: 1, helpedMoves: [1] }, /helpedMoves field/],
  ]) {
    await assert.rejects(restore(player, { ...FOUR, ...wrong }), reason);
    assert.deepEqual(await player.game(), before);
  }
  await assert.rejects(restore(player, null), /Expected a game/);
  const position = await player.board(async (board, game) => {
    void board.restore(game);
    await board.ready;
    return board.game.position;
  }, FOUR);
  assert.equal(position, FOUR.position);
});

test("a slow restore gives way to an attribute that is set after it", async (t) => {
  const player = await begin(t);
  const asked = player.host.hold("04.htb");
  await player.board(
    (board, game) => void (window.outcome = board.restore(game).catch(String)),
    FOUR,
  );
  const response = await asked;
  await player.set("start", "2");
  await player.ready("bicolour", 2);
  response.end(await shipped("bicolour/04.htb"));
  assert.match(await player.page.evaluate(() => window.outcome), /begun another game/);
  assert.equal((await player.game()).sizes, 2);
});
