// The page around the board: what it downloads, the choosers, the chart and the text to copy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { NEEDS_COMMAND, runLine } from "../support/command.js";
import { shipped } from "../support/files.js";
import { FIREFOX, LANDSCAPE, link, PHONE, SITE, visit } from "../support/harness.js";
import { hangUp } from "../support/host.js";
import { eventually } from "../support/player.js";

const ZINSER =
  "12, 32, 31, g2021, 23, g1023, 12, g3022, 31, g2031, 23, g1033, 12, g3042, 31, 23, 23, 21, 32";

async function withClipboard(t, path) {
  const player = await visit(t, path);
  const permissions = ["clipboard-read", "clipboard-sanitized-write"];
  if (!FIREFOX)
    await player.page.browserContext().overridePermissions(player.host.url, permissions);
  const clipboard = () => player.page.evaluate(() => navigator.clipboard.readText());
  const copy = async (id) => {
    const before = await clipboard();
    await player.press(`#copy-${id}`);
    await eventually(async () => (await clipboard()) !== before, true);
    return clipboard();
  };
  return { player: await player.ready(), clipboard, copy };
}

test("the first playable board is at most 49.2 kB gzipped, and other tables wait to be chosen", async (t) => {
  const player = await (await visit(t)).ready();
  const files = new Set(player.host.sent);
  const total = [...files].reduce((sum, file) => sum + gzipSync(file).length, 0);
  t.diagnostic(`first playable board: ${total} bytes gzipped, in ${files.size} files`);
  assert.ok(total <= 49_200, `${total} bytes`);

  await player.press('[aria-label="150 moves: play tricolour at 4 sizes"]');
  await player.ready("tricolour", 4);
  const { top } = await player.box("#board");
  assert.ok(top >= -1, "the board is brought into view");
  const tables = player.host.asked.flatMap((path) => /\w+\/\d+\.htb$/.exec(path) ?? []);
  assert.deepEqual(tables, ["bicolour/03.htb", "tricolour/04.htb"]);
});

test("the stepper reaches every shipped table, with the minimum that the page lists", async (t) => {
  const player = await (await visit(t)).ready();
  const { tables } = JSON.parse(await shipped("index.json"));
  assert.equal(await player.all("td button", (all) => all.length), tables.length);
  for (const [i, { puzzle, sizes, discs, minimum }] of tables.entries()) {
    const shown = minimum.toLocaleString("en-GB");
    const cell = `td [aria-label*="play ${puzzle} at ${sizes} size"]`;
    assert.equal(await player.on(cell, (button) => button.textContent), shown);
    await player.on(sizes === 1 ? cell : "#more", (button) => button.click());
    await player.ready(puzzle, sizes);
    assert.equal(await player.text("minimum"), shown);
    assert.equal(parseInt(await player.text("discs")), discs);
    assert.equal(await player.disabled("#fewer"), sizes === 1);
    assert.equal(await player.disabled("#more"), tables[i + 1]?.puzzle !== puzzle);
  }
});

test("Bodo Zinser's list (OEIS A290187) solves tricolour 3 in 68, and each loss is shown", async (t) => {
  const player = await (await visit(t, `${SITE}#puzzle=tricolour`)).ready("tricolour");
  await player.type(ZINSER);
  await player.until("win-detail", "68 moves, 6 over the minimum of 62, without help.");
  await player.until("chart-summary", "68 moves played. 4 wasted moves put you 6 from perfect.");
  assert.deepEqual(await player.all("#losses li", (items) => items.map((li) => li.textContent)), [
    "Move 11, BC, cost 1",
    "Move 32, AC, cost 2",
    "Move 33, AC, cost 2",
    "Move 61, CB, cost 1",
  ]);
  const marked = await player.on("#move-list", (list) =>
    [...list.childNodes].map((node) => node.textContent + (node.dataset?.cost ?? "")).join(""),
  );
  const costs = { 11: 1, 32: 2, 33: 2, 61: 1 };
  const { moves } = await player.game();
  assert.equal(marked, moves.map((move, i) => move + (costs[i + 1] ?? "")).join(" "));
});

test("the chart marks each wasted move, even in a game of thousands", async (t) => {
  const player = await (await visit(t)).ready();
  await player.press('[aria-label^="21,209 moves"]');
  await player.ready("bicolour", 12);
  await player.press("#hint");
  const [[from, to]] = (await player.game()).moves;
  await player.type(`${to}${from} ${from}${to}`);
  await player.until("chart-summary", "3 moves played. 1 wasted move put you 2 from perfect.");
  const path = (name) => player.on(`path.${name}`, (path) => path.getAttribute("d"));
  assert.equal(await path("played"), "M0.00 0.00L2.50 2.50L5.00 0.00L7.50 2.50");
  assert.equal(await path("wasted"), "M5.00 0.00h0");
});

test("Copy leaves the clipboard alone until there is something to copy", async (t) => {
  const { player, clipboard, copy } = await withClipboard(t, SITE);
  const start = await copy("link");
  assert.equal(start, player.host.url + link("bicolour", "3t2a1t//3a2t1a"));
  for (const button of ["copy-move-list", "copy-command"]) {
    await player.press(`#${button}`);
    assert.ok(await player.disabled(`#${button}`));
    assert.deepEqual([await clipboard(), (await player.text(button)).trim()], [start, "Copy"]);
  }
  await player.type("12-31");
  assert.equal(await copy("move-list"), "AB CA");
  assert.equal(
    await copy("command"),
    "echo AB CA | hanoi-tables check --puzzle bicolour --sizes 3 -",
  );
  assert.match(await player.text("command-source"), /cargo install/);
  assert.equal(await copy("link"), player.host.url + link("bicolour", "3t2a1a/1t/3a2t"));
});

test("one copy is a whole command that grades the game", NEEDS_COMMAND, async (t) => {
  const { player, copy } = await withClipboard(t, link("bicolour", "/3t2a1t/3a2t1a"));
  await player.play("BA AB");
  await player.speed(1000);
  await player.press("#auto");
  await player.appears("#win");
  const { moves, distances } = await player.game();
  const [verdict] = runLine(await copy("command"));
  assert.equal(
    verdict,
    `Solved in ${moves.length} moves, 2 more than the minimum of ${distances[0]}.`,
  );
});

for (const [name, scheme, viewport] of [
  ["a light desktop", "light"],
  ["a dark phone", "dark", PHONE],
  ["a phone on its side", "light", LANDSCAPE],
]) {
  const skip = FIREFOX && "the audit is the same in every browser";
  test(`axe-core finds nothing on ${name}: in play, won or failed`, { skip }, async (t) => {
    const media = [{ name: "prefers-color-scheme", value: scheme }];
    const player = await (await visit(t, SITE, { viewport, media })).ready();
    await player.page.evaluate(axe.source);
    const audit = async () => {
      const { violations } = await player.page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map((n) => n.html)}`),
        [],
      );
    };
    await player.click("AC", "AC");
    await player.type("nonsense");
    await player.appears("#losses");
    await audit();
    await player.speed(1000);
    await player.press("#auto");
    await player.appears("#win");
    await player.on("#win", (card) => card.getAnimations().forEach((flight) => flight.finish()));
    await audit();
    await player.follow("puzzle=none");
    player.host.on("04.htb", hangUp);
    await player.on("#more", (button) => button.click());
    await player.appears("#failure");
    await audit();
  });
}
