// The board fits where it is put, and can be read there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { element, embed, LANDSCAPE, link, pile, SCRIPT, SITE, visit } from "../support/harness.js";

const BUTTONS = ["#fewer", "#more", "#hint", "#auto", "#speed", "#undo", "#restart", "#random"];
const SMALL_PHONE = { width: 320, height: 568, hasTouch: true };

/** Those of the board's figures that are split between lines, or stick out of it. */
const brokenFigures = (player) =>
  player.board((board) => {
    const frame = board.getBoundingClientRect();
    const walker = document.createTreeWalker(board.shadowRoot, NodeFilter.SHOW_TEXT);
    const broken = [];
    while (walker.nextNode()) {
      for (const { 0: figure, index } of walker.currentNode.data.matchAll(/\d[\d,:]*\d/g)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + figure.length);
        const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
        const outside = ({ left, right }) => left < frame.left || right > frame.right;
        if (lines.length > 1 || lines.some(outside)) broken.push(figure);
      }
    }
    return broken;
  });

async function assertWithin(player, { left = 0, right, bottom = Infinity }, selectors) {
  for (const selector of selectors) {
    const box = await player.box(selector);
    const across = box.left >= left && box.right <= right && box.width > 0;
    assert.ok(across && box.top >= 0 && box.bottom <= bottom, `${selector} ${JSON.stringify(box)}`);
  }
}

test("it can be played in any layout that shrinks to its content, and overflows none", async (t) => {
  const player = await (await embed(t, SCRIPT + element())).ready();
  for (const width of [1000, 360]) {
    await player.page.setViewport({ width, height: 900 });
    for (const layout of [
      '<div style="display: flex"><p>Some words beside it</p><slot></slot></div>',
      '<div style="display: flex; flex-direction: column; align-items: center"><slot></slot></div>',
      '<div style="display: grid; place-items: center"><slot></slot></div>',
      '<div style="float: right"><slot></slot></div>',
      '<div style="display: inline-block"><slot></slot></div>',
      '<div style="position: absolute"><slot></slot></div>',
      "<table><tr><td>Words<td><slot></slot></table>",
      "<dialog><slot></slot></dialog>",
    ]) {
      await player.board((board, layout) => {
        document.body.innerHTML = layout;
        document.querySelector("slot").replaceWith(board);
        document.querySelector("dialog")?.showModal();
      }, layout);
      const box = await player.box("#board");
      assert.ok(box.width >= (width === 360 ? 200 : 700), `${layout} is ${box.width} wide`);
      await assertWithin(player, { right: width }, ["#board"]);
      await player.click("AB");
      assert.equal(await player.moves(), "AB", layout);
      await player.press("#undo");
    }
  }
});

test("in a column of 200 pixels every button is whole, and no figure is broken", async (t) => {
  const board = element('sizes="11-12" start="12" style="width: 200px"');
  const player = await (await embed(t, SCRIPT + board)).ready("bicolour", 12);
  await assertWithin(player, await player.box("#board"), [...BUTTONS, "#goal", "#distance"]);
  const cramped = await player.all(".action", (buttons) =>
    buttons.filter((button) => button.scrollWidth > button.clientWidth).map(({ id }) => id),
  );
  assert.deepEqual(cramped, []);
  await player.click("AB");
  assert.equal(await player.moves(), "AB");
  assert.deepEqual(await brokenFigures(player), []);
});

test("figures of 15 digits stay whole at any width", async (t) => {
  const player = await embed(t, SCRIPT + element('puzzle="classic" sizes="48"'));
  await player.ready("classic", 48);
  assert.equal(await player.text("minimum"), "281,474,976,710,655");
  for (const viewport of [
    { width: 216, height: 700 },
    SMALL_PHONE,
    LANDSCAPE,
    { width: 800, height: 700 },
  ]) {
    await player.page.setViewport({ ...viewport, hasTouch: false });
    assert.deepEqual(await brokenFigures(player), [], `${viewport.width} wide`);
  }
});

test("on a phone on its side, 24 discs, the message, the buttons and the win are all in view", async (t) => {
  const player = await visit(t, link("bicolour", `${pile(12)}//`), { viewport: LANDSCAPE });
  await player.ready("bicolour", 12);
  const screen = { right: LANDSCAPE.width, bottom: LANDSCAPE.height };
  await player.touch(await player.spot("A"));
  await player.appears(".held");
  await assertWithin(player, screen, ["#board", ".held", "#status", "#left", ...BUTTONS]);
  await player.type("1", "#distance");
  await player.press("#hint");
  await assertWithin(player, screen, ["#board", "#win", "#status", "#left", ...BUTTONS]);
});

test("on a small phone, 24 discs on one peg and the main buttons fit the screen", async (t) => {
  const player = await visit(t, link("bicolour", `${pile(12)}//`), { viewport: SMALL_PHONE });
  await player.ready("bicolour", 12);
  assert.equal(await player.drawn(), `${pile(12)}//`);
  await player.board((board) => scrollBy(0, Math.floor(board.getBoundingClientRect().top)));
  await player.touch(await player.spot("A"));
  await player.appears(".held");
  const screen = { right: SMALL_PHONE.width, bottom: SMALL_PHONE.height };
  await assertWithin(player, screen, [".held", "#status", ...BUTTONS]);
  assert.ok(await player.on("html", (root) => root.scrollWidth <= root.clientWidth));
  assert.deepEqual(await brokenFigures(player), []);
});

test("a disc's number is never under 11 pixels, and a disc that can move always has one", async (t) => {
  const player = await (await embed(t, SCRIPT + element('sizes="12"'))).ready("bicolour", 12);
  for (const [height, labelled] of [
    [900, 24],
    [360, 2],
  ]) {
    await player.page.setViewport({ width: 740, height });
    const sizes = await player.all("#scene .disc", (discs) =>
      discs
        .map((disc) => getComputedStyle(disc, "::after"))
        .filter(({ content }) => content !== "none")
        .map(({ fontSize }) => parseFloat(fontSize)),
    );
    assert.equal(sizes.length, labelled);
    assert.ok(Math.min(...sizes) >= 11);
  }
});

for (const [width, height] of [
  [640, 360],
  [360, 640],
  [412, 660],
]) {
  test(`at ${width}×${height}, the goal in words and the moves left are both in view`, async (t) => {
    const viewport = { width, height, hasTouch: true };
    const player = await visit(t, link("bicolour", `${pile(12)}//`), { viewport });
    await player.ready("bicolour", 12);
    await assertWithin(player, { right: width, bottom: height }, ["#aim", "#scene", "#readout"]);
  });
}

for (const [width, height] of [
  [1280, 900],
  [360, 640],
  [740, 300],
]) {
  test(`at ${width}×${height}, nothing on the page is cut off, and no label fills its button`, async (t) => {
    const player = await visit(t, `${SITE}#puzzle=magnetic`, { viewport: { width, height } });
    await player.ready("magnetic");
    await player.press("#other-puzzles summary");
    await player.press("#more-puzzles");
    const cutOff = await player.all("html, .scroller, .top, .bottom", (parts) =>
      parts
        .filter(
          (part) =>
            part.scrollWidth > part.clientWidth ||
            (part.localName !== "html" && part.scrollHeight > part.clientHeight),
        )
        .map((part) => part.id || part.className),
    );
    assert.deepEqual(cutOff, []);
    const crowded = await player.all(".controls button, #puzzles button", (buttons) =>
      buttons
        .filter((button) => {
          const label = new Range();
          label.selectNodeContents(button);
          return button.offsetWidth - label.getBoundingClientRect().width < 10;
        })
        .map((button) => button.textContent),
    );
    assert.deepEqual(crowded, []);
  });
}

test("no control moves as games are drawn, played, left and gone back to", async (t) => {
  const player = await (await visit(t, SITE)).ready();
  const places = () =>
    player.all(".bottom :is(button, select, input)", (controls) =>
      controls.map((control) => {
        const { x, y, width } = control.getBoundingClientRect();
        return [control.id, ...[x, y + scrollY, width].map(Math.round)];
      }),
    );
  for (const [width, height] of [
    [1100, 900],
    [360, 640],
    [640, 360],
  ]) {
    await player.page.setViewport({ width, height });
    const before = await places();
    for (const button of ["#random", "#hint", "#usual", "#back", "#usual"]) {
      await player.press(button);
      assert.deepEqual(await places(), before, `${button} at ${width}`);
    }
  }
});

test("the board's cards pass under a page's sticky header", async (t) => {
  const header = '<header style="position: sticky; top: 0; z-index: 1; height: 300px"></header>';
  const rest = '<div style="height: 2000px"></div>';
  const player = await embed(t, SCRIPT + header + element('sizes="0"') + rest);
  await player.appears("#failure");
  const uppermost = await player.on("#failure", (card) => {
    scrollBy(0, card.getBoundingClientRect().top - 50);
    return document.elementFromPoint(innerWidth / 2, 80).localName;
  });
  assert.equal(uppermost, "header");
});
