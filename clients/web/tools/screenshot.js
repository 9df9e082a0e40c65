// Takes the README's picture from the built page: `scripts/site.sh build`, then run this.

import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { launchChromium } from "./chromium.js";
import { serve } from "./serve.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const server = await serve(here("../dist"), 0);
const browser = await launchChromium({ args: ["--force-prefers-reduced-motion"] });
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 980, height: 832 });
  await page.goto(`${server.url}#puzzle=bicolour&position=5t4a3t2a1t//5a4t3a2t1a`);
  await page.$eval("hanoi-board", (board) => board.ready);
  for (let i = 0; i < 25; i++) {
    await page.keyboard.press("h");
    // So that the clock has something to show.
    await sleep(500);
  }
  await page.screenshot({ path: here("../../../docs/images/board.png") });
} finally {
  await browser.close();
  await server.stop();
}
