// Links, as they arrive after mail and chat programs have had them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { link, PHONE, SITE, visit } from "../support/harness.js";
import { eventually } from "../support/player.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const POSITION = "2r1b/2b1w/2w1r";
const FIELDS = `puzzle=tricolour&position=${POSITION}`;

test("a link is read however it was escaped, and whatever punctuation followed it", async (t) => {
  const player = await (await visit(t)).ready();
  for (const fragment of [
    `${FIELDS}.`,
    `${FIELDS}),`,
    `${FIELDS}%E2%80%9D`,
    `?${FIELDS}`,
    `${FIELDS}?utm_source=mail`,
    FIELDS.replace("&", "&amp;"),
    FIELDS.toUpperCase(),
    FIELDS.replaceAll("/", "%2F"),
    encodeURIComponent(FIELDS),
    encodeURIComponent(encodeURIComponent(FIELDS)),
  ]) {
    await player.follow("puzzle=classic");
    await player.ready("classic");
    await player.follow(fragment);
    await player.ready("tricolour", 2);
    assert.equal((await player.game()).position, POSITION, fragment);
    assert.ok(!(await player.shown("#notice")), fragment);
  }
});

test("a link may use the query, which then gives way to the game's own fragment", async (t) => {
  const player = await (await visit(t, `${SITE}?from=mail&${FIELDS}`)).ready("tricolour", 2);
  await eventually(player.address, `?from=mail#${FIELDS}`);
});

test("a bad link is explained as text, in sight, and leaves the game as it was", async (t) => {
  const player = await (await visit(t, SITE, { viewport: PHONE })).ready();
  await player.play("AB");
  const before = await player.game();
  for (const [fragment, explanation] of [
    ["position=1d//", "It names no puzzle"],
    ["puzzle=classic&postion=1d//", "It names no position"],
    ["puzz", "It names no puzzle"],
    ["puzzle=tricolour&posit", "may have been cut short"],
    ["puzzle=tricolour&position", "“” is not a position"],
    ["puzzle=bicolour&position=1t2t//2a1a", "peg A has size 2 on size 1"],
    ["puzzle=tricolour&position=1t//1a", "peg A has letter t"],
    ["puzzle=tricolour&position=7r//", "no tricolour table here for 7 sizes"],
    ["puzzle=classic&position=none", "“none” is not a position"],
    ["puzzle=../classic&position=1d//", "no puzzle “../classic”"],
    [`puzzle=${MARKUP}&position=1d//`, MARKUP],
    [`puzzle=classic&position=${MARKUP}//`, MARKUP],
  ]) {
    await player.page.evaluate(() => scrollTo(0, 1e6));
    await player.follow(fragment);
    await eventually(async () => (await player.text("notice")).includes(explanation), true);
    const { top, bottom } = await player.box("#notice");
    assert.ok(top >= 0 && bottom <= PHONE.height && top < bottom, fragment);
    assert.equal(await player.all("#notice img", (images) => images.length), 0);
    assert.deepEqual(await player.game(), before);
  }
  await player.press("#notice button");
  assert.ok(!(await player.shown("#notice")));
});

test("a bad link on arrival still gives a game", async (t) => {
  const player = await (await visit(t, link("bicolour", "2t//"))).ready("bicolour", 2);
  assert.match(await player.text("notice"), /disc 1t is missing/);
});

test("fields that other sites add to a link are passed over", async (t) => {
  const player = await (await visit(t, `${SITE}#utm_source=x`)).ready();
  assert.ok(!(await player.shown("#notice")));
  for (const [puzzle, added] of [
    ["tricolour", "utm_source=x"],
    ["classic", "ref=a/b&fbclid=1"],
  ]) {
    await player.follow(`puzzle=${puzzle}&${added}`);
    await player.ready(puzzle);
    assert.ok(!(await player.shown("#notice")), added);
  }
});
