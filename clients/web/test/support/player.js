// A player's view of a page with a board in it. A selector finds its match in the page or the board.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** Waits until `read` gives what is expected, or text that matches it. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      const found = await read();
      if (expected instanceof RegExp) assert.match(found, expected);
      else assert.deepEqual(found, expected);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(20);
  }
}

function everyMatch(selector) {
  const roots = [document, document.querySelector("hanoi-board")?.shadowRoot];
  return roots.flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])]);
}

export class Player {
  constructor(page, host) {
    this.page = page;
    this.host = host;
  }

  /** Runs a function in the page, on all the matches of a selector or on the first. */
  all(selector, action, ...args) {
    const matches = `(${everyMatch})(${JSON.stringify(selector)})`;
    return this.page.evaluate(`(${action})(${matches}, ...${JSON.stringify(args)})`);
  }

  on = (selector, action, ...args) =>
    this.all(selector, `([first], ...args) => (${action})(first, ...args)`, ...args);

  board = (action, ...args) => this.on("hanoi-board", action, ...args);
  game = () => this.board((board) => board.game);
  moves = async () => (await this.game()).moves.join(" ");
  set = (name, value) => this.board((board, ...pair) => board.setAttribute(...pair), name, value);
  play = (moves) => this.board((board, moves) => board.play(moves), moves);
  text = (id) => this.on(`#${id}`, (element) => element.textContent);
  until = (id, expected) => eventually(() => this.text(id), expected);
  box = (selector) => this.on(selector, (element) => element.getBoundingClientRect().toJSON());
  style = (selector, name) => this.on(selector, (e, name) => getComputedStyle(e)[name], name);
  shown = (selector) => this.on(selector, (e) => e.checkVisibility({ visibilityProperty: true }));
  disabled = (selector) => this.on(selector, (button) => button.ariaDisabled === "true");
  appears = (selector) => eventually(() => this.shown(selector), true);
  address = () => this.page.evaluate(() => location.search + location.hash);
  windOn = (ms) => this.page.evaluate((ms) => window.windOn(ms), ms);
  speed = (rate) => this.on("#speed", (select, rate) => void (select.value = rate), rate);
  back = () => this.page.evaluate(() => history.back());
  forward = () => this.page.evaluate(() => history.forward());

  async ready(puzzle = "bicolour", sizes = 3) {
    const table = () => this.board(({ game }) => [game?.puzzle, game?.sizes]);
    await eventually(table, [puzzle, sizes]);
    return this;
  }

  /** Follows a link within the page, and waits until the page has heard of it. */
  follow = (fragment) =>
    this.page.evaluate(
      (hash) =>
        new Promise((done) => ((window.onhashchange = () => done()), (location.hash = hash))),
      fragment,
    );

  /** Clicks with the mouse, so that whatever covers the element gets the click. */
  async press(selector, options) {
    const point = await this.on(selector, async (element) => {
      // The cards shift when they are redrawn, on a shorter timer than this, which thus fires first.
      if (element.closest(".cards") && !window.windOn) await new Promise((r) => setTimeout(r, 100));
      element.scrollIntoView({ block: "nearest" });
      const [{ x, y, width, height }] = element.getClientRects();
      return [x + width / 2, y + height / 2].map(Math.round);
    });
    await this.page.mouse.click(...point, options);
  }

  /** A point on a peg, so many pixels above its foot. */
  async spot(letter, height = 12) {
    const { x, width, bottom } = await this.box(`.peg:nth-child(${" ABCDEF".indexOf(letter)})`);
    return [x + width / 2, bottom - height].map(Math.round);
  }

  async click(...moves) {
    const letters = moves.join("");
    const spots = {};
    for (const letter of new Set(letters)) spots[letter] = await this.spot(letter);
    for (const letter of letters) await this.page.mouse.click(...spots[letter]);
  }

  async drag(from, ...path) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    for (const point of path) await mouse.move(...point);
    await mouse.up();
  }

  /** With one point, a tap. */
  async touch(from, ...path) {
    const finger = await this.page.touchscreen.touchStart(...from);
    for (const point of path) await finger.move(...point);
    await finger.end();
  }

  /** Puts text in a field, and presses Enter there. */
  async type(text, field = "#typed") {
    await this.on(field, (input, text) => ((input.value = text), input.focus()), text);
    await this.page.keyboard.press("Enter");
  }

  /** The position as it is drawn, read from where the discs are on the screen. */
  drawn = (scene = "#scene") =>
    this.on(scene, (scene) => {
      const { left, width } = scene.getBoundingClientRect();
      const pegs = [...scene.querySelectorAll(".rod")].map(() => "");
      const discs = [...scene.querySelectorAll(".disc")].map((disc) => [
        disc.getBoundingClientRect(),
        disc.dataset,
      ]);
      for (const [box, { size, colour }] of discs.sort(([a], [b]) => b.y - a.y)) {
        pegs[Math.floor((pegs.length * (box.x + box.width / 2 - left)) / width)] +=
          size + colour[0];
      }
      return pegs.join("/");
    });
}
