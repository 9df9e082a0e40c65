// One browser and one tab for all the tests, and a new origin for each visit. HANOI_BROWSER=firefox
// chooses Firefox in place of Chromium.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { launchChromium } from "../../tools/chromium.js";
import { launchFirefox } from "../../tools/firefox.js";
import { answer, Host } from "./host.js";
import { Player } from "./player.js";

export const FIREFOX = process.env.HANOI_BROWSER === "firefox";
export const SITE = "any/deep/path/";
export const PHONE = { width: 360, height: 740, hasTouch: true };
export const LANDSCAPE = { width: 740, height: 360, hasTouch: true };
export const SCRIPT = '<script src="hanoi-board.js" defer></script>';
export const DOWNLOADS = mkdtempSync(join(tmpdir(), "hanoi-downloads-"));

const DESKTOP = { width: 1100, height: 1000 };
const HEAD = `<!doctype html><html lang="en"><title>Elsewhere</title><link rel="icon" href="data:,">
  <meta name="viewport" content="width=device-width">`;

export const link = (puzzle, position) => `${SITE}#puzzle=${puzzle}&position=${position}`;
export const element = (attributes = "") =>
  `<hanoi-board data="tables/" ${attributes}></hanoi-board>`;
/** Every disc of bicolour, as one peg. */
export const pile = (sizes) =>
  Array.from({ length: sizes }, (_, i) => `${sizes - i}t${sizes - i}a`).join("");

function launch() {
  if (!FIREFOX) {
    return launchChromium({
      args: ["--force-prefers-reduced-motion"],
      downloadBehavior: { policy: "allow", downloadPath: DOWNLOADS },
    });
  }
  return launchFirefox({
    "ui.prefersReducedMotion": 1,
    "dom.events.testing.asyncClipboard": true,
    "browser.download.folderList": 2,
    "browser.download.dir": DOWNLOADS,
    "browser.download.alwaysOpenPanel": false,
  });
}

let browser, page;
const errors = [];

before(async () => {
  browser = await launch();
  page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  // Firefox counts a request that it has blocked among the page's errors.
  page.on("pageerror", (error) => /^Cross-Origin/.test(error.message) || errors.push(error));
});
after(async () => {
  await browser?.close();
  rmSync(DOWNLOADS, { recursive: true });
});

/**
 * Opens a path of a new host. The test fails on any uncaught error in the page. `prepare(host)` runs
 * before the page is opened, and `first` runs in the page before its own scripts. Only Chromium can
 * take `media` features.
 */
export async function visit(t, path = SITE, { viewport = DESKTOP, first, media, prepare } = {}) {
  const host = await Host.start(t);
  prepare?.(host);
  // Turning touch on or off reloads whatever is in the tab.
  if (viewport.hasTouch !== page.viewport()?.hasTouch) await page.goto("about:blank");
  await page.setViewport(viewport);
  if (!FIREFOX) await page.emulateMediaFeatures(media);
  const script = first && (await page.evaluateOnNewDocument(first));
  t.after(async () => {
    if (script) await page.removeScriptToEvaluateOnNewDocument(script.identifier);
    assert.deepEqual(errors.splice(0), []);
  });
  await page.goto(host.url + path);
  return new Player(page, host);
}

/** Opens someone else's page, which has this body. */
export function embed(t, body, options) {
  const prepare = (host) => {
    host.on("foreign/index.html", answer(HEAD + body));
    options?.prepare?.(host);
  };
  return visit(t, "foreign/", { ...options, prepare });
}

/** Opens someone else's page with a board of one table, and waits until it can be played. */
export async function embedTable(t, puzzle, sizes, { attributes = "", ...options } = {}) {
  const board = element(`puzzle="${puzzle}" sizes="${sizes}" ${attributes}`);
  return (await embed(t, SCRIPT + board, options)).ready(puzzle, sizes);
}
