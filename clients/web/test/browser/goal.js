// A board with a goal of its own, which it plays from a pairs table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shipped } from "../support/files.js";
import { element, embed, SCRIPT } from "../support/harness.js";
import { answer } from "../support/host.js";
import { eventually } from "../support/player.js";

const LONDON = 'puzzle="london" start="gr/b/" goal="rbg//"';

const tablesAsked = ({ host }) =>
  host.asked.flatMap((path) => /[\w-]+\/[\w.]+htb$/.exec(path) ?? []);
const onLondon = async (t, attributes = "") =>
  (await embed(t, SCRIPT + element(`${LONDON} ${attributes}`))).ready("london", 1);

function setAll(player, attributes) {
  return player.board((board, attributes) => {
    for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
    return board.ready;
  }, attributes);
}

test("the picture, the narration, the minimum and the hints are the goal's", async (t) => {
  const player = await onLondon(t);
  assert.equal(await player.drawn("#goal"), "1r1b1g//");
  assert.match(
    await player.on("#goal", (picture) => picture.ariaLabel),
    /^Goal\. Peg A, from the top: green ball, blue ball, red ball\. Peg B, empty/,
  );
  assert.match(await player.text("status"), /can be done in 5 moves/);
  await player.speed(1000);
  await player.press("#auto");
  await player.until("win-title", "Perfect!");
  const { goal, position, distances } = await player.game();
  assert.deepEqual([goal, position, distances], ["1r1b1g//", "1r1b1g//", [5, 4, 3, 2, 1, 0]]);
});

test("the goal settles the sizes, and a distance and Random are measured from it", async (t) => {
  const goal = "8d7d/6d5d4d/3d2d1d";
  const player = await embed(t, SCRIPT + element(`puzzle="classic" goal="${goal}" distance="3"`));
  await player.ready("classic", 8);
  assert.ok(!(await player.shown("#more")));
  for (const distance of [3, 1]) {
    assert.equal(await player.text("left"), `${distance}`);
    await player.on(
      "#hint",
      (hint, times) => [...Array(times)].forEach(() => hint.click()),
      distance,
    );
    assert.equal((await player.game()).position, goal);
    await player.type("1", "#distance");
  }
});

test("one download serves every goal, and a new start and goal make one game and no error", async (t) => {
  const player = await onLondon(t);
  await player.board((board) => {
    window.seen = [];
    board.addEventListener("hanoi-change", () => {
      const { state } = board.shadowRoot.querySelector("#board").dataset;
      if (state !== "loading") window.seen.push(board.game?.distances[0] ?? state);
    });
  });
  await setAll(player, { goal: "/bg/r" });
  await setAll(player, { start: "rgb//", goal: "rg/b/" });
  await setAll(player, { goal: "/2d1d/", puzzle: "classic", start: "2d/1d/" });
  await setAll(player, { puzzle: "london", start: "gr/b/", goal: "b/rg/" });
  assert.deepEqual(await player.page.evaluate(() => window.seen), [2, 1, 3, 4]);
  assert.deepEqual(tablesAsked(player), ["london/01.pairs.htb", "classic/02.pairs.htb"]);

  await player.board((board) => (board.removeAttribute("goal"), board.ready));
  assert.ok(!("goal" in (await player.game())));
});

test("each goal keeps its own game, across a reload", async (t) => {
  const player = await onLondon(t, "keep");
  await player.play("AB");
  await setAll(player, { goal: "/bg/r" });
  assert.equal(await player.moves(), "");
  await player.play("AC");
  await player.page.reload();
  await eventually(player.moves, "AB");
  await setAll(player, { goal: "/bg/r" });
  assert.equal(await player.moves(), "AC");
});

test("a board with no goal opens the game that an earlier release kept", async (t) => {
  const first = () =>
    localStorage.setItem(
      'hanoi-board ["","london",null,null,null,null]',
      '[{"puzzle":"london","sizes":1,"from":null,"position":"1g/1b1r/","moves":["AB"],"helped":0}]',
    );
  const player = await embed(t, SCRIPT + element('puzzle="london" keep'), { first });
  await eventually(player.moves, "AB");
});

test("restore takes a game with the board's goal, and no other", async (t) => {
  const player = await onLondon(t);
  await player.play("AB");
  const game = await player.game();
  await player.press("#restart");
  const restore = (game) => player.board((board, game) => board.restore(game), game);
  await assert.rejects(restore({ ...game, goal: "/1b1g/1r" }), /another goal/);
  await assert.rejects(restore({ ...game, goal: undefined }), /another goal/);
  await assert.rejects(restore({ ...game, goal: 7 }), /goal field is wrong/);
  await restore(game);
  assert.deepEqual(await player.game(), game);
});

for (const [attributes, reason] of [
  ['goal=""', /goal attribute is “”; expected a position, with slashes/],
  ['puzzle="london" goal="<i>rg</i>/b"', /goal “<i>rg<\/i>\/b” is not a london position/],
  ['puzzle="london" goal="r//gb"', /goal “r\/\/gb” is not a london position \(.*peg C/],
  ['puzzle="classic" goal="1d2d//"', /size 2 on size 1/],
  ['puzzle="classic" goal="2d/1d/" start="3d2d1d//"', /a position of 2 sizes, as the goal is/],
  ['puzzle="classic" goal="2d/1d/" sizes="3-5"', /within the sizes attribute, and not one of 2/],
  ['puzzle="one-way" goal="2d1d///" start="/2d1d//"', /can be reached from the start, \/2d1d\/\//],
]) {
  test(`${attributes} is explained, with no retry`, async (t) => {
    const player = await embed(t, SCRIPT + element(attributes));
    await player.until("reason", reason);
    assert.ok(!(await player.shown("#retry")));
  });
}

test("a pairs file that is missing, or of the wrong kind, is named and can be tried again", async (t) => {
  const prepare = (host) => host.on("01.pairs.htb", answer("", 404));
  const player = await embed(t, SCRIPT + element(LONDON), { prepare });
  await player.until("reason", /needs a pairs table, and .*london\/01\.pairs\.htb is missing/);
  player.host.on("01.pairs.htb", answer(await shipped("london/01.htb")));
  await player.press("#retry");
  await player.until("reason", /01\.pairs\.htb cannot be used \(wrong kind/);
  player.host.mend();
  await player.press("#retry");
  await player.until("minimum", "5");
});

for (const [width, height] of [
  [1280, 800],
  [360, 640],
  [740, 300],
]) {
  test(`at ${width}×${height}, the goal's balls are large, and in view with the board's`, async (t) => {
    const board = element('puzzle="london-five" goal="/rb/ypg" controls="undo"');
    const player = await embed(t, SCRIPT + board, { viewport: { width, height } });
    await player.ready("london-five", 1);
    assert.ok((await player.box("#goal .disc")).width >= 20);
    for (const part of ["#goal .rod", "#scene", "#undo"]) {
      const { top, right, bottom } = await player.box(part);
      assert.ok(top >= 0 && right <= width && bottom <= height, part);
    }
  });
}
