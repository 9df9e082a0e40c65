// The element alone, in someone else's page: the manual's examples, and what scripts can do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopTheClock } from "../support/clock.js";
import { bestLine, manualExamples } from "../support/files.js";
import { element, embed, SCRIPT } from "../support/harness.js";
import { answer } from "../support/host.js";
import { eventually } from "../support/player.js";

const [EXAMPLE, DAILY, SCRIPTED] = await manualExamples();
const HEAVY_HANDED = `<style>
  body { color: lime; text-transform: uppercase } button, div { display: none }
</style>`;
const begin = async (t, options) => (await embed(t, HEAVY_HANDED + EXAMPLE, options)).ready();

test("it plays in navy and gold, from one script and only the tables chosen", async (t) => {
  const player = await begin(t);
  const fill = (colour) => player.style(`#scene [data-colour=${colour}]`, "backgroundColor");
  assert.deepEqual(
    [await fill("teal"), await fill("amber")],
    ["rgb(0, 0, 128)", "rgb(255, 215, 0)"],
  );
  await player.click("AB", "AB");
  assert.equal(await player.text("status"), "Gold 2 cannot go on peg B: navy 1 is smaller.");

  await player.press("#fewer");
  await player.ready("bicolour", 2);
  assert.ok(await player.disabled("#fewer"));
  await player.click(...(await bestLine("bicolour/02.htb")));
  assert.equal(await player.text("win-title"), "Perfect!");
  for (const sizes of [3, 4, 5]) {
    await player.press("#more");
    await player.ready("bicolour", sizes);
  }
  assert.ok(await player.disabled("#more"));
  const tables = [3, 2, 4, 5].map((sizes) => `tables/bicolour/0${sizes}.htb`);
  assert.deepEqual(
    [...new Set(player.host.asked)],
    ["index.html", "hanoi-board.js", ...tables].map((file) => `/foreign/${file}`),
  );
});

test("the page's styles stay out", async (t) => {
  const player = await begin(t);
  assert.equal(await player.style("#sizes", "textTransform"), "none");
  assert.equal(await player.style("#sizes", "color"), "rgb(34, 40, 47)");
  assert.ok(await player.shown("#hint"));
});

test("it plays as a module, under a policy that forbids inline styles and HTML from text", async (t) => {
  const policy =
    "default-src 'self' data:; require-trusted-types-for 'script'; trusted-types 'none'";
  const prepare = (host) => (host.headers["content-security-policy"] = policy);
  const module = '<script type="module" src="hanoi-board.js"></script>';
  const player = await (await embed(t, module + element(), { prepare })).ready();
  await player.click("AB");
  assert.equal(await player.drawn(), "3t2a/1t/3a2t1a");
});

test("a script can set the start, play moves and follow the game", async (t) => {
  const player = await begin(t);
  const heard = await player.board(async (board) => {
    board.setAttribute("start", "2t/1t/2a1a");
    await board.ready;
    return new Promise((resolve) => {
      document.addEventListener("hanoi-change", (event) => resolve(event.target.game));
      board.play("BA");
    });
  });
  assert.deepEqual(heard, {
    puzzle: "bicolour",
    sizes: 2,
    from: "2t/1t/2a1a",
    position: "2t1t//2a1a",
    moves: ["BA"],
    distances: [9, 9],
    helped: 0,
  });
});

test("the manual's script waits for the board, and plays on it", async (t) => {
  const player = await embed(t, SCRIPT + element() + SCRIPTED);
  await eventually(player.moves, "AB CB");
});

test("ready waits for the last table asked for, or rejects with the board's message", async (t) => {
  const player = await begin(t);
  const asked = player.host.hold("04.htb");
  await player.board((board) => {
    board.setAttribute("start", "4");
    window.waited = board.ready.then(() => board.game.sizes);
  });
  await asked;
  await player.set("start", "5");
  assert.equal(await player.page.evaluate(() => window.waited), 5);

  player.host.on("02.htb", answer("", 404));
  await player.set("start", "2");
  const reason = await player.board((board) => board.ready.catch((error) => error.message));
  assert.equal(reason, "/foreign/tables/bicolour/02.htb is missing (HTTP 404).");
});

test("play takes back the array that game.moves gave, even an empty one", async (t) => {
  const player = await begin(t);
  await player.play([]);
  await player.play("AB CB");
  const { moves, position } = await player.game();
  await player.press("#restart");
  await assert.rejects(player.play([...moves, "AB"]), /Entry 3, “AB”: .* Nothing was played/);
  await assert.rejects(player.play(null), /Expected moves as text, or as an array/);
  await player.play(moves);
  assert.equal((await player.game()).position, position);
});

test("a relative data folder stays where it was when the page changes its address", async (t) => {
  const player = await begin(t);
  await player.page.evaluate(() => history.pushState(null, "", "/some/other/route/"));
  await player.press("#more");
  await player.ready("bicolour", 4);
  await player.set("puzzle", "classic");
  await player.ready("classic", 3);
});

test("new names, or a move within the page, keep the game; names stay text", async (t) => {
  const player = await begin(t);
  await player.click("AB");
  await player.set("names", "teal: <i>sea</i> green");
  await player.board((board) => document.body.prepend(board));
  await player.click("BC");
  assert.equal(await player.text("status"), "Moved <i>sea</i> green 1 from peg B to peg C.");
  assert.equal(await player.moves(), "AB BC");
});

test("a board that is moved to another document, and back, keeps its styles and plays", async (t) => {
  const frame =
    '<iframe style="width: 800px; height: 800px; border: 0; position: fixed; inset: 0">';
  const player = await (await embed(t, `${SCRIPT}${element()}${frame}</iframe>`)).ready();
  const spots = await player.board((board) => {
    window.moved = board;
    document.querySelector("iframe").contentDocument.body.append(board);
    const pegs = [...board.shadowRoot.querySelectorAll(".peg")];
    const boxes = pegs.map((peg) => peg.getBoundingClientRect());
    return boxes.map(({ x, width, bottom }) => [x + width / 2, bottom - 12].map(Math.round));
  });
  const corner = (board) =>
    getComputedStyle((board ?? window.moved).shadowRoot.querySelector("#board")).borderRadius;
  assert.equal(await player.board(corner), "20px");
  await player.drag(spots[0], spots[1]);
  await player.page.keyboard.type("cb");
  await player.page.evaluate(() => document.querySelector("iframe").replaceWith(window.moved));
  assert.equal(await player.board(corner), "20px");
  await player.click("BC");
  assert.equal(await player.moves(), "AB CB BC");
});

test("wrong names are pointed out, read as far as they can be, and keep the game", async (t) => {
  const player = await begin(t);
  await player.play("AB");
  for (const [names, teal, warning] of [
    ["navy", "teal", /attribute is “navy”; expected a list such as teal: navy/],
    ["teal: navy amber: gold", "teal", /with commas between its entries/],
    ["teal: navy, ambr: gold", "navy", /names for teal or amber, and not for “ambr”/],
    ["red: crimson", "teal", /not for “red”/],
    ["teal: navy, teal: sea", "navy", /teal only once/],
    ["teal: amber", "teal", /a different name for each colour/],
    ["Teal: navy; amber: gold;", "navy", /^$/],
    ["teal: sea, red: crimson", "sea", /^$/],
  ]) {
    await player.set("names", names);
    assert.match(await player.text("warning"), warning, names);
    const label = await player.on(".peg:nth-child(2)", (peg) => peg.ariaLabel);
    assert.equal(label, `Peg B, from the top: ${teal} 1`, names);
    assert.equal(await player.moves(), "AB");
  }
});

test("a board taken out of the page stops solving", async (t) => {
  const player = await begin(t, { first: stopTheClock });
  const moves = await player.board((board) => {
    board.shadowRoot.querySelector("#auto").click();
    board.remove();
    window.windOn(5000);
    return board.game.moves;
  });
  assert.deepEqual(moves, ["AB"]);
});

test("two boards and a second copy of the script keep apart", async (t) => {
  const player = await begin(t);
  const games = await player.board(async (first) => {
    await import(new URL("hanoi-board.js", location).href);
    first.insertAdjacentHTML("afterend", '<hanoi-board sizes="4-5" data="tables"></hanoi-board>');
    const second = first.nextElementSibling;
    await second.ready;
    second.play("AB CB");
    return [first, second].map(({ game }) => [game.sizes, game.moves.length]);
  });
  assert.deepEqual(games, [
    [3, 0],
    [4, 2],
  ]);
});

test("a wrong attribute is named, and mending it mends the board", async (t) => {
  const player = await begin(t);
  for (const [name, wrong, right] of [
    ["puzzle", "../<b>", "bicolour"],
    ["sizes", "5-2", "2-5"],
    ["sizes", "2-49", "2-5"],
    ["sizes", "few", "2-5"],
    ["data", "http://[", "tables/"],
    ["start", "6", "3"],
    ["start", "3t//", "3"],
    ["distance", "31", "30"],
    ["distance", "0", "1"],
    ["distance", "hard", "5"],
    ["start", "3t2a1t//3a2t1a", "3"],
  ]) {
    await player.set(name, wrong);
    await player.appears("#failure");
    assert.ok((await player.text("reason")).includes(`${name} attribute is “${wrong}”`), wrong);
    assert.equal(await player.game(), null);
    await player.set(name, right);
    await player.ready();
  }
});

test("with no sizes, a puzzle opens at a table that it has, and has no idle stepper", async (t) => {
  for (const [attributes, puzzle, sizes, hasStepper, prepare] of [
    ["", "london", 1, false],
    ['start="1r/1g/1b"', "london", 1, false],
    ["", "london", 1, false, (host) => host.on("03.htb", answer("<h1>Welcome</h1>"))],
    ["", "gems", 2, true],
    ["", "rainbow", 4, true],
    ["", "rainbow", 3, true, (host) => host.on("04.htb", answer("", 404))],
    ['start="3"', "rainbow", 3, true],
    ['seed="one"', "rainbow", 3, true],
  ]) {
    const player = await embed(t, SCRIPT + element(`puzzle="${puzzle}" ${attributes}`), {
      prepare,
    });
    await player.ready(puzzle, sizes);
    assert.equal(await player.shown("#more"), hasStepper, puzzle);
  }
});

test("a first table that only fails to arrive is not swapped for a smaller one", async (t) => {
  const prepare = (host) => host.on("03.htb", answer("", 503));
  const player = await embed(t, SCRIPT + element(), { prepare });
  await player.until("reason", /03\.htb could not be downloaded/);
});

test("the manual's puzzle of the day is seeded with the date", async (t) => {
  const player = await (await embed(t, SCRIPT + DAILY)).ready("bicolour", 4);
  assert.match(await player.board((board) => board.getAttribute("seed")), /^\d{4}-\d\d-\d\d$/);
  assert.equal(await player.text("minimum"), "20");
});
