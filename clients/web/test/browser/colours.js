// Colours that can be told apart, and text that can be read whatever a site sets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { element, embed, SCRIPT } from "../support/harness.js";

/** Red, green and blue from 0 to 255, of a CSS colour. */
const painted = (player, colour) =>
  player.page.evaluate((colour) => {
    const context = document.createElement("canvas").getContext("2d");
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, colour);

const TEXTS =
  "#sizes, #discs, #status, #left, #excess, #hint, #undo, #level, dt, #win-title, #win-detail";

/** Each element's contrast with all that lies under it, as WCAG 2 defines it. Runs in the page. */
function contrasts(elements, page) {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  const paint = (colour) => {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const rgb = context.getImageData(0, 0, 1, 1).data;
    return [0.2126, 0.7152, 0.0722].reduce(
      (sum, share, i) => sum + share * linear(rgb[i] / 255),
      0.05,
    );
  };
  const paintUnder = (element) => {
    if (!element) return paint(page);
    paintUnder(element.parentElement);
    return paint(getComputedStyle(element).backgroundColor);
  };
  return elements.map((element) => {
    const [under, text] = [paintUnder(element), paint(getComputedStyle(element).color)];
    return [element.id || element.localName, Math.max(under / text, text / under)];
  });
}

test("text can be read in either scheme, whichever one colour the site sets", async (t) => {
  const player = await (await embed(t, SCRIPT + element())).ready();
  await player.click("AC", "B");
  for (const [scheme, page] of [
    ["dark", "#121212"],
    ["light", "white"],
  ]) {
    for (const setting of [
      "background: white",
      "background: #102040",
      "background: transparent",
      ...["grey", "#737373", "#777", "#555", "#aaa", "red", "blue", "green"].map(
        (colour) => `background: ${colour}`,
      ),
      ...["gold", "navy", "red", "grey"].map((colour) => `accent: ${colour}`),
      "accent: gold; --hanoi-board-background: white",
      "text: red",
      "text: grey",
      "text: black",
      "text: ivory",
    ]) {
      const css = `color-scheme: ${scheme}; --hanoi-board-${setting}`;
      await player.board((board, css) => void (board.style.cssText = css), css);
      const ratios = await player.all(TEXTS, contrasts, page);
      for (const [part, ratio] of ratios) {
        assert.ok(ratio >= 4.5, `${part} has contrast ${ratio} with ${css}`);
      }
    }
  }
});

test("a colour that has no shade of its own gets one far from the others", async (t) => {
  const player = await (
    await embed(t, SCRIPT + element('puzzle="gems" sizes="2"'))
  ).ready("gems", 2);
  const fill = async (name) =>
    painted(player, await player.style(`#scene [data-colour=${name}]`, "backgroundColor"));
  const [amber, jade] = [await fill("amber"), await fill("jade")];
  assert.deepEqual(amber, [0xe8, 0x92, 0x0c]);
  assert.ok(Math.hypot(...amber.map((channel, i) => channel - jade[i])) > 150, `${jade}`);
});

test("each colour has a look of its own besides its colour", async (t) => {
  const player = await (await embed(t, SCRIPT + element())).ready();
  const looks = () =>
    player.all("#scene .disc[data-size='1']", (discs) =>
      discs.map((disc) => {
        const ring = getComputedStyle(disc, "::before");
        return ring.content === "none"
          ? getComputedStyle(disc).backgroundImage
          : `ring ${ring.borderTopColor}`;
      }),
    );
  const [teal, amber] = await looks();
  assert.equal(amber, "ring rgb(255, 255, 255)");
  await player.set("puzzle", "tricolour");
  await player.ready("tricolour");
  assert.equal(new Set([teal, ...(await looks())]).size, 4);
});
