// A site that keeps its players' games, and brings them back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopTheClock } from "../support/clock.js";
import { bestLine, manualExamples, shipped } from "../support/files.js";
import { element, embed, SCRIPT } from "../support/harness.js";
import { answer, hangUp } from "../support/host.js";
import { eventually } from "../support/player.js";

const [, DAILY] = await manualExamples();
const OWN_SCRIPT = `<script type="module">
  await customElements.whenDefined("hanoi-board");
  const board = document.querySelector("#daily");
  const key = "hanoi-" + board.getAttribute("seed");
  const saved = JSON.parse(localStorage.getItem(key));
  if (saved) await board.restore(saved).catch(console.warn);
  board.addEventListener("hanoi-change", () => {
    if (board.game) localStorage.setItem(key, JSON.stringify(board.game));
  });
</script>`;
const SCRIPTED_DAILY = DAILY.replace(" keep", "") + OWN_SCRIPT;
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

async function playDaily(t, body = DAILY, options) {
  const player = await (await embed(t, SCRIPT + body, options)).ready("bicolour", 4);
  await player.board((board) => board.focus());
  await player.page.keyboard.type("hh");
  return { player, game: await player.game() };
}

/** The games that the board shows, and then offers under Back. */
async function gamesOffered(player) {
  const games = new Map();
  for (let i = 0; i < 6; i++) {
    const game = await player.game();
    games.set(JSON.stringify(game), game);
    await player.on("#back", (button) => button.click());
  }
  return [...games.values()];
}

async function reload(player) {
  await player.page.reload();
  await player.ready("bicolour", 4);
}

for (const [keeper, body] of [
  ["the board", DAILY],
  ["a site's script", SCRIPTED_DAILY],
]) {
  test(`a game that ${keeper} keeps outlasts a failed download and Try again`, async (t) => {
    const { player, game } = await playDaily(t, body);
    player.host.on("04.htb", hangUp);
    await player.page.reload();
    await player.appears("#retry");
    await player.board((board) => board.ready.catch(String));
    player.host.on("04.htb", answer(await shipped("bicolour/04.htb")));
    await player.press("#retry");
    await eventually(player.game, game);
    await player.page.reload();
    await eventually(player.game, game);
  });
}

test("Random and Restart do not write over the game of the day, or its clock", async (t) => {
  const { player } = await playDaily(t, DAILY, { first: stopTheClock });
  await player.windOn(61_000);
  await player.press("#hint");
  const game = await player.game();
  for (const button of ["#random", "#restart", "#usual"]) {
    await player.press(button);
    await reload(player);
    assert.deepEqual(await player.game(), game, button);
  }
  assert.equal(await player.text("time"), "1:01");
});

test("the game of the day outlasts any number of others, and the last four stay too", async (t) => {
  const { player, game } = await playDaily(t);
  const others = [];
  for (let i = 0; i < 6; i++) {
    await player.type(`${30 + i}`, "#distance");
    await player.press("#hint");
    others.unshift(await player.game());
  }
  await reload(player);
  assert.deepEqual(await gamesOffered(player), [...others.slice(0, 4), game]);
});

test("the day's position is still offered if only another game was played", async (t) => {
  const player = await (await embed(t, SCRIPT + DAILY)).ready("bicolour", 4);
  const daily = await player.game();
  await player.type("30", "#distance");
  await player.press("#hint");
  const other = await player.game();
  await reload(player);
  assert.deepEqual(await gamesOffered(player), [other, daily]);
});

test("two boards that share their storage, as two tabs do, lose neither game", async (t) => {
  const { player } = await playDaily(t);
  const games = await player.board(async (board) => {
    const twin = document.body.appendChild(board.cloneNode());
    await twin.ready;
    board.shadowRoot.querySelector("#hint").click();
    twin.shadowRoot.querySelector("#undo").click();
    return [twin.game, board.game];
  });
  await reload(player);
  assert.deepEqual(await gamesOffered(player), games);
});

test("each seed has its own games", async (t) => {
  const { player, game } = await playDaily(t);
  const today = await player.board((board) => board.getAttribute("seed"));
  await player.set("seed", "tomorrow");
  await eventually(player.moves, "");
  await player.set("seed", today);
  await eventually(player.game, game);
});

test("keep takes over the game that a site's script had saved", async (t) => {
  const { player, game } = await playDaily(t, SCRIPTED_DAILY);
  await player.set("keep", "");
  await eventually(player.game, game);
});

test("damaged storage still gives a game, and refused storage a warning", async (t) => {
  const { player, game } = await playDaily(t);
  await player.page.evaluate(() => {
    const key = localStorage.key(0);
    const [entry] = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify([null, {}, { ...entry, moves: ["AA"] }, entry]);
  });
  await reload(player);
  assert.deepEqual(await player.game(), game);
  await player.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.press("#hint");
  assert.match(await player.text("warning"), /will not store your game/);
});

test("the manual's daily board outlasts a reload, and its verdict still counts the help", async (t) => {
  const player = await (await embed(t, SCRIPT + DAILY)).ready("bicolour", 4);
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
