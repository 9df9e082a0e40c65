// A game is never lost: not to a reload, the history, a link or a stray press.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { stopTheClock } from "../support/clock.js";
import { projectFile, shipped } from "../support/files.js";
import { DOWNLOADS, element, embed, link, SCRIPT, SITE, visit } from "../support/harness.js";
import { eventually } from "../support/player.js";

const PAGE = await projectFile("clients/web/src/page/index.html");
const FIGURE = '[aria-label="150 moves: play tricolour at 4 sizes"]';

/** Waits until the board has this game, and the address and the puzzle's button agree with it. */
async function settlesOn(player, game) {
  await eventually(player.game, game);
  await eventually(player.address, `#puzzle=${game.puzzle}&position=${game.position}`);
  assert.equal(await player.on("[aria-pressed=true]", (button) => button.value), game.puzzle);
}

test("a reload brings back the game, with its moves, its help and its clock", async (t) => {
  const player = await (await visit(t, SITE, { first: stopTheClock })).ready();
  await player.press(FIGURE);
  await player.ready("tricolour", 4);
  await player.page.keyboard.type("hh");
  await player.windOn(61_000);
  // The clock stands still, so the address has not caught up with these.
  await player.page.keyboard.type("hhhhu");
  const game = await player.game();
  assert.deepEqual([game.moves.length, game.helped], [5, 6]);
  await player.page.reload();
  await settlesOn(player, game);
  assert.equal(await player.text("time"), "1:01");
  await player.speed(1000);
  await player.press("#auto");
  await player.windOn(1000);
  assert.match(await player.text("win-detail"), /help on 150 moves, and on 1 that you took back/);
});

test("moves that are played while a reload waits for a slow host are kept", async (t) => {
  const player = await (await visit(t)).ready();
  await player.play("AB");
  const asked = player.host.hold("index.html");
  await player.board((board) => {
    setTimeout(() => location.reload());
    setTimeout(() => board.play("CB"), 500);
    setTimeout(() => void fetch("played"), 1200);
  });
  const played = player.host.hold("played");
  const response = await asked;
  (await played).end();
  const arrived = player.page.waitForNavigation();
  response.end(PAGE);
  await arrived;
  await eventually(player.moves, "AB CB");
});

test("a reload during Auto Solve keeps every move", async (t) => {
  const player = await (
    await visit(t, link("classic", "9d8d7d6d5d4d3d2d1d//"))
  ).ready("classic", 9);
  await player.speed(20);
  await player.press("#auto");
  await player.page.evaluate(() =>
    addEventListener(
      "hanoi-change",
      ({ target }) => (sessionStorage.seen = target.game.moves.join(" ")),
    ),
  );
  player.host.on("index.html", (response) => setTimeout(() => response.end(PAGE), 1000));
  await player.page.reload();
  await player.ready("classic", 9);
  assert.equal(await player.moves(), await player.page.evaluate(() => sessionStorage.seen));
});

for (const path of [SITE, `${SITE}#puzzle=bicolour`, link("bicolour", "3t2a1t/1a/3a2t")]) {
  test(`opening ${path} again, or the address that it became, goes on with the game`, async (t) => {
    const player = await (await visit(t, path)).ready();
    await player.play("AB BC");
    const game = await player.game();
    await settlesOn(player, game);
    // Only some browsers tell the page, so there is no event to wait for.
    await player.page.evaluate(() => {
      location.assign(location.href);
      return new Promise((done) => setTimeout(done, 300));
    });
    await player.press("#hint");
    const later = await player.game();
    assert.deepEqual(later.moves.slice(0, -1), game.moves);
    for (const address of [path, link("bicolour", later.position)]) {
      // As in a new tab.
      await player.page.goto(`${player.host.url}foreign/icon.svg`);
      await player.page.evaluate(() => sessionStorage.clear());
      await player.page.goto(player.host.url + address);
      await eventually(player.game, later);
    }
  });
}

test("a link to a position that the last game only passed through begins a game there", async (t) => {
  const player = await (await visit(t)).ready();
  await player.play("AB CB");
  await settlesOn(player, await player.game());
  await player.follow("puzzle=bicolour&position=3t2a/1t/3a2t1a");
  await eventually(async () => (await player.game()).from, "3t2a/1t/3a2t1a");
});

for (const storage of ["allowed", "refused"]) {
  test(`each history entry keeps its game, with storage ${storage}`, async (t) => {
    const refuse = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("refused", "SecurityError");
      };
    };
    const player = await visit(t, SITE, storage === "refused" ? { first: refuse } : {});
    await player.ready();
    const first = await player.board((board) => {
      board.play("AB CB");
      const { game } = board;
      // At once, before the address can have caught up.
      location.hash = "puzzle=classic&position=3d/2d/1d";
      return game;
    });
    await player.ready("classic");
    await player.play("BA");
    const second = await player.game();
    await player.back();
    await settlesOn(player, first);
    await player.forward();
    await settlesOn(player, second);
  });
}

test("the address is left plain until a move, and then follows the game", async (t) => {
  const player = await (await visit(t)).ready();
  assert.equal(await player.address(), "");
  await player.follow("puzzle=bicolour&position=2t/1t/2a1a");
  await player.ready("bicolour", 2);
  const linked = await player.game();
  for (const button of ["#more", "#random", "#hint", "#undo"]) {
    await player.press(button);
    await player.ready();
    await settlesOn(player, await player.game());
  }
  await player.back();
  await settlesOn(player, linked);
  await player.back();
  await player.ready();
  assert.equal(await player.address(), "");
});

test("an ordinary fragment keeps the game, even over a reload", async (t) => {
  const player = await (await visit(t)).ready();
  await player.play("AB");
  const game = await player.game();
  await player.follow("rules-title");
  await player.page.reload();
  await settlesOn(player, game);
});

test("pressing the puzzle that is already chosen does nothing", async (t) => {
  const player = await (await visit(t, link("bicolour", "2t1a//2a1t"))).ready("bicolour", 2);
  await player.play("AC");
  const game = await player.game();
  await player.press("[value=bicolour]");
  assert.deepEqual(await player.game(), game);
});

test("after any press that begins a new game, the board and the browser can go back", async (t) => {
  const player = await (await visit(t)).ready();
  assert.ok(await player.disabled("#back"));
  await player.page.keyboard.type("abh");
  const game = await player.game();
  const presses = [["#restart"], ["#random"], ["#more", "#more"], [FIGURE], ["[value=classic]"]];
  for (const goBack of [() => player.press("#back"), player.back]) {
    for (const buttons of presses) {
      for (const button of buttons) await player.press(button);
      await eventually(player.moves, "");
      await goBack();
      await settlesOn(player, game);
    }
  }
});

test("going back sets aside the game in hand, until a script asks for a new one", async (t) => {
  const player = await (await embed(t, SCRIPT + element())).ready();
  await player.play("AB");
  await player.press("#restart");
  await player.play("CB");
  for (const moves of ["AB", "CB"]) {
    await player.on("#back", (button) => button.click());
    assert.equal(await player.moves(), moves);
  }
  await player.set("start", "3");
  await player.ready();
  assert.ok(await player.disabled("#back"));
});

test("a site's own position can be had back, even before its first move", async (t) => {
  const player = await (await embed(t, SCRIPT + element('distance="20" seed="one"'))).ready();
  const game = await player.game();
  for (const button of ["#restart", "#random", "#random", "#back"]) await player.press(button);
  assert.deepEqual(await player.game(), game);
});

test("the table as CSV is a download, and leaves the game on the screen", async (t) => {
  const player = await (await visit(t)).ready();
  await player.play("AB");
  await player.press("a[href$=csv]");
  const downloaded = () => readFile(join(DOWNLOADS, "minimum-moves.csv"), "utf8");
  await eventually(downloaded, String(await shipped("minimum-moves.csv")));
  assert.equal(await player.moves(), "AB");
});

test("a drawn position counts as a game, for the board and for the browser", async (t) => {
  const player = await (await visit(t)).ready();
  await player.press("#random");
  await player.type("5", "#distance");
  const drawn = await player.game();
  for (const goBack of [player.back, () => player.press("#back")]) {
    await player.press("#usual");
    assert.equal((await player.game()).from, null);
    await goBack();
    await settlesOn(player, drawn);
  }
});

test("Back visits a played game, and then the last two positions drawn since", async (t) => {
  const player = await (await embed(t, SCRIPT + element('sizes="6"'))).ready("bicolour", 6);
  await player.play("AB");
  const games = [await player.game()];
  for (let i = 0; i < 6; i++) {
    await player.press("#random");
    games.push(await player.game());
  }
  await player.press("#back", { count: 2 });
  assert.deepEqual(await player.game(), games[0]);
  for (const game of games.slice(-2)) {
    await player.on("#back", (button) => button.click());
    assert.deepEqual(await player.game(), game);
  }
});

test("a double click on Back presses nothing else, though a taller game moves the buttons", async (t) => {
  const player = await (
    await embed(t, SCRIPT + element('sizes="11-12" start="12"'))
  ).ready("bicolour", 12);
  await player.play("AB");
  const game = await player.game();
  await player.press("#fewer");
  await player.ready("bicolour", 11);
  const under = await player.on("#back", (back) => {
    const { right, top } = back.getBoundingClientRect();
    const click = (button, detail) =>
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    click(back, 1);
    const slid = back.getRootNode().elementFromPoint(right - 10, top + 5);
    click(slid, 2);
    return slid.id;
  });
  assert.equal(under, "restart");
  assert.deepEqual(await player.game(), game);
});
