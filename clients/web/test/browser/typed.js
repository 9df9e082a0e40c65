// Typed moves, and the examples of them that the page offers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopTheClock } from "../support/clock.js";
import { projectFile } from "../support/files.js";
import { element, embed, SCRIPT, SITE, visit } from "../support/harness.js";

test("group moves stand for the moves that the command plays", async (t) => {
  const player = await (await embed(t, SCRIPT + element())).ready();
  const { groups } = JSON.parse(await projectFile("tests/vectors/groups.json"));
  for (const { puzzle, position, group, moves, after } of groups) {
    await player.board(
      (board, puzzle, position) => {
        board.setAttribute("puzzle", puzzle);
        board.setAttribute("start", position);
        return board.ready;
      },
      puzzle,
      position,
    );
    if (after === null) {
      await assert.rejects(player.play(group), moves ? /cannot go on/ : /none is at height/);
    } else {
      await player.play(group);
    }
    const game = await player.game();
    assert.deepEqual(
      [game.moves.join(" "), game.position],
      after ? [moves, after] : ["", position],
    );
  }
});

test("any dash, and the invisible characters of pasted text, may separate moves", async (t) => {
  const player = await (await visit(t)).ready();
  const separators = [..."-‐‑‒–—―−﹣－\u00ad\u200b\u00a0"];
  await player.type(`${separators.map((mark) => `12${mark}21`).join(" ")}.`);
  assert.equal(await player.moves(), separators.map(() => "AB BA").join(" "));
  assert.equal(await player.on("#typed", (input) => input.value), "");
});

test("a bad typed move is explained, and none of its list is played", async (t) => {
  const player = await (await visit(t)).ready();
  await player.type("ab");
  const before = await player.game();
  for (const [text, explanation] of [
    ["CB AB", /Entry 2, “AB”: Amber 2 cannot go on peg B: amber 1 is smaller\./],
    ["21 21", /Entry 2, “21”: Peg B is empty\./],
    ["32 10", /Entry 2, “10”: Expected two pegs/],
    ["A2", /Expected two pegs, as in BA or 21,/],
    ["22", /two different pegs/],
    ["g1011", /two different pegs/],
    ["g1032", /Peg A holds 2 discs, so none is at height 03/],
    ["g3011", /Entry 1, “g3011”: Teal 2 cannot go on peg B/],
    [" , ", /no moves/],
    ["<b>AB</b>", /“<b>AB<\/b>”/],
  ]) {
    await player.type(text);
    assert.match(await player.text("typed-problem"), explanation);
    assert.deepEqual(await player.game(), before);
    assert.equal(await player.on("#typed", (input) => input.value), text);
  }
  const tooMany = player.play("BA AB ".repeat(50_001));
  await assert.rejects(tooMany, /Entry 100001, “BA”: The list passes 100,000 moves/);
  await player.press("#restart");
  assert.equal(await player.text("typed-problem"), "");
});

test("every example that is offered can be played from where the game stands", async (t) => {
  const player = await (await visit(t, SITE, { first: stopTheClock })).ready();
  for (const puzzle of ["classic", "tricolour", "bicolour"]) {
    await player.press(`[value=${puzzle}]`);
    await player.ready(puzzle);
    const played = await player.board((board) => {
      const press = (id) => board.shadowRoot.getElementById(id).click();
      let played = 0;
      for (let i = 0; i < 8; i++) {
        window.windOn(100);
        const group = document.querySelector("#group-example code").textContent;
        for (const example of [
          ...document.querySelector("#typed").placeholder.split(", or "),
          group,
        ]) {
          board.play(example);
          played++;
          press("restart");
        }
        press("random");
      }
      return played;
    });
    assert.equal(played, 24);
  }
});

test("a double click on Play plays the list once, and finds no fault", async (t) => {
  const player = await (await visit(t)).ready();
  await player.on("#typed", (input) => void (input.value = "AB CB"));
  await player.press("#move-box button", { count: 2 });
  assert.deepEqual([await player.moves(), await player.text("typed-problem")], ["AB CB", ""]);
});
