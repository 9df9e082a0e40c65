// Missing, damaged, wrong, slow and stalled tables, on the page's own host and on another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopTheClock } from "../support/clock.js";
import { bestLine, projectFile, shipped } from "../support/files.js";
import { element, embed, link, SCRIPT, SITE, visit } from "../support/harness.js";
import { answer, hangUp, Host } from "../support/host.js";
import { eventually } from "../support/player.js";

const vectors = JSON.parse(await projectFile("tests/vectors/vectors.json"));
const vector = (group, name) =>
  answer(Buffer.from(vectors[group].find((entry) => entry.name === name).hex, "hex"));
const faulty = (file, fault) => ({ prepare: (host) => host.on(file, fault) });
const WEB_PAGE = answer("\uFEFF\n<!doctype html><h1>Welcome</h1>");
const TABLE = await shipped("bicolour/03.htb");
const flipped = TABLE.map((byte, i) => (i === 200 ? byte ^ 1 : byte));

async function retry(player, host = player.host) {
  host.mend();
  await player.press("#retry");
}

test("each fault of a table gives its own message, no hint, and a retry", async (t) => {
  const player = await (await visit(t, link("bicolour", "2t1a//2a1t"))).ready("bicolour", 2);
  for (const [fault, message] of [
    [answer("", 404), /03\.htb is missing/],
    [answer("", 503), /03\.htb could not be downloaded \(HTTP 503\)/],
    [hangUp, /03\.htb could not be downloaded\. Check the connection/],
    [answer(flipped), /damaged table: the CRC/],
    [WEB_PAGE, /03\.htb seems to be missing: its host sent a web page/],
    [vector("refused_files", "the name '<b>'"), /"<b>" is not allowed/],
    [answer(await shipped("bicolour/04.htb")), /holds bicolour at 4 sizes/],
    [answer(await shipped("classic/03.htb")), /holds classic at 3 sizes/],
  ]) {
    player.host.on("03.htb", fault);
    await player.press("#more");
    await player.appears("#failure");
    assert.match(await player.text("reason"), message);
    assert.ok(await player.disabled("#hint"));
    await player.page.keyboard.press("h");
    assert.equal(await player.game(), null);
    await retry(player);
    await player.until("left", "29");
    await player.press("#fewer");
    await player.ready("bicolour", 2);
  }
});

for (const name of ["zero away from the goal", "a pit on the way", "a false goal on the way"]) {
  test(`a well-formed table with ${name} is reported, and never gives a win`, async (t) => {
    const wrong = faulty("classic/02.htb", vector("wrong_files", name));
    const player = await visit(t, link("classic", "2d1d//"), wrong);
    await player.appears("#board:is([data-state=ready], [data-state=failed])");
    await player.press("#auto");
    await player.appears("#failure");
    assert.match(await player.text("reason"), /cannot be trusted/);
    assert.ok(!(await player.shown("#win")));
    await retry(player);
    await player.ready("classic", 2);
    assert.equal(await player.text("minimum"), "3");
  });
}

test("a missing or malformed index, or a link's missing table, gives a retry", async (t) => {
  for (const [file, fault, message] of [
    ["catalogue.json", WEB_PAGE, /catalogue\.json seems to be missing/],
    ["catalogue.json", answer('{"format":1,"tables":[null]}'), /is not an index/],
    ["classic/01.htb", answer("", 404), /01\.htb is missing/],
  ]) {
    const player = await visit(t, link("classic", "/1d/"), faulty(file, fault));
    await player.until("reason", message);
    await retry(player);
    await player.ready("classic", 1);
    assert.equal(await player.drawn(), "/1d/");
  }
});

test("another host is named, with the reason why its table cannot be had", async (t) => {
  const other = await Host.start(t);
  const data = `${other.url}foreign/tables/`;
  const player = await embed(t, `${SCRIPT}<hanoi-board data="${data}"></hanoi-board>`);
  const told = (cause) => player.until("reason", `${data}bicolour/03.htb ${cause}`);
  await told(
    "could not be downloaded. Its host does not let this page read it: the file is missing, or has no CORS header.",
  );
  const asked = other.hold(".htb");
  await player.press("#retry");
  // A wrong folder on a host that sends no CORS header with its errors.
  const errorPage = answer("<h1>Not found</h1>", 404, { "content-type": "text/html" });
  const response = await asked;
  other.on(".htb", errorPage);
  await player.until("status", "Loading the table…");
  errorPage(response);
  await player.appears("#failure");
  assert.match(await player.text("reason"), /the file is missing, or has no CORS header/);
  other.on(".htb", hangUp);
  await player.press("#retry");
  await player.until("reason", /127\.0\.0\.1:\d+.* Its host cannot be reached/);
  other.headers["access-control-allow-origin"] = "*";
  other.on(".htb", answer("", 404));
  await player.press("#retry");
  await told("is missing (HTTP 404).");
  // The type that a host gives a table does not matter.
  other.on(".htb", answer(TABLE, 200, { "content-type": "text/html" }));
  await player.press("#retry");
  await player.ready();
});

test("a slow table behind a link shows its progress, and may take as long as it likes", async (t) => {
  let asked;
  const prepare = (host) => void (asked = host.hold("bicolour/05.htb"));
  const player = await visit(t, link("bicolour", "5t4a3t2a1t//5a4t3a2t1a"), {
    prepare,
    first: stopTheClock,
  });
  const [response, table] = [await asked, await shipped("bicolour/05.htb")];
  await player.appears("#loading");
  assert.equal(await player.text("sizes"), "5 sizes");
  response.write(table.subarray(0, 2000));
  for (const kilobytes of [2, 3]) {
    await player.until("progress", `${kilobytes} kB so far`);
    await player.windOn(14_000);
    response.write(table.subarray(1000 * kilobytes, 1000 * (kilobytes + 1)));
  }
  response.end(table.subarray(4000));
  await player.ready("bicolour", 5);
  assert.ok(!(await player.shown("#loading")));
});

test("a download that stalls or is cut off says so, and the game before it is not lost", async (t) => {
  const player = await (await visit(t, SITE, { first: stopTheClock })).ready();
  await player.play("AB");
  let asked = player.host.hold("04.htb");
  await player.press("#more");
  await asked;
  await player.windOn(15_000);
  await player.until("reason", /04\.htb could not be downloaded\. Nothing arrived for 15 seconds/);

  const table = await shipped("bicolour/04.htb");
  for (const [fail, message] of [
    [hangUp, /04\.htb was cut off on its way/],
    [() => player.windOn(15_000), /Nothing arrived for 15 seconds/],
  ]) {
    asked = player.host.hold("04.htb");
    await player.press("#retry");
    const response = await asked;
    response.writeHead(200, { "content-length": table.length }).write(table.subarray(0, 1100));
    await player.until("progress", "2 kB so far");
    await fail(response);
    await player.until("reason", message);
  }
  await player.press("#back");
  assert.equal(await player.moves(), "AB");
});

test("a slow table neither plays with the old one nor replaces a later choice", async (t) => {
  const player = await (await visit(t)).ready();
  const asked = player.host.hold("04.htb");
  await player.press("#more");
  const response = await asked;
  await player.page.keyboard.press("h");
  await player.type("AB");
  assert.match(await player.text("typed-problem"), /no table/);
  assert.deepEqual([await player.game(), await player.text("left")], [null, "–"]);
  await player.press("#more");
  await player.ready("bicolour", 5);
  await eventually(() => response.destroyed, true);
  assert.equal(await player.drawn(), "5t4a3t2a1t//5a4t3a2t1a");
  assert.deepEqual((await player.game()).distances, [147]);
});

test("a slow link does not replace a puzzle chosen after it", async (t) => {
  const player = await (await visit(t)).ready();
  const asked = player.host.hold("classic/01.htb");
  await player.follow("puzzle=classic&position=1d//");
  const response = await asked;
  await player.press("[value=tricolour]");
  await player.ready("tricolour");
  await eventually(() => response.destroyed, true);
  await eventually(player.address, /puzzle=tricolour/);
  assert.ok(!(await player.shown("#notice")));
});

test("changing size or puzzle stops Auto Solve, and the new game is untouched", async (t) => {
  const player = await (await visit(t, SITE, { first: stopTheClock })).ready();
  for (const [button, puzzle, sizes] of [
    ["#more", "bicolour", 4],
    ["[value=tricolour]", "tricolour", 3],
  ]) {
    await player.press("#auto");
    await player.press(button);
    await player.ready(puzzle, sizes);
    await player.windOn(2000);
    assert.equal(await player.moves(), "");
  }
  await player.speed(1000);
  await player.press("#auto");
  await player.windOn(2000);
  assert.deepEqual((await player.game()).moves, await bestLine("tricolour/03.htb"));
});

test("no retry is offered for a newer format, or for an attribute that the table refuses", async (t) => {
  const newer = faulty("03.htb", vector("refused_files", "the last version, in 16 bytes"));
  const player = await embed(t, SCRIPT + element(), newer);
  await player.until("reason", /needs a newer board/);
  assert.ok(!(await player.shown("#retry")));
  player.host.mend();
  await player.set("distance", "31");
  await player.until("reason", /distance attribute/);
  assert.ok(!(await player.shown("#retry")));
});
