// The package in a Vite project, as Chromium runs it.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, createServer, preview } from "vite";
import { launchChromium } from "../../web/tools/chromium.js";
import { project } from "./project.js";

const PAGE = `<!doctype html><link rel="icon" href="data:,">
  <hanoi-board puzzle="tricolour" start="2"></hanoi-board>
  <script type="module">
    import { load } from "hanoi-tables";
    import "hanoi-tables/board";
    const board = document.querySelector("hanoi-board");
    Promise.all([load("bicolour", 3), board.ready]).then(
      ([table]) => (window.found = [table.distance(table.start), board.game.distances[0]]),
      (error) => (window.found = error.message),
    );
  </script>`;

const LONDON_PAGE = `<!doctype html><link rel="icon" href="data:,">
  <script type="module">
    import { load, loadPairs } from "hanoi-tables/only/london";
    Promise.all([load("london", 1), loadPairs("london", 1)]).then(
      ([table, pairs]) => (window.found = [table.distance("gr/b/"), pairs.distance("gr/b/", "rgb//")]),
      (error) => (window.found = error.message),
    );
  </script>`;

const LONDON_BOARD_PAGE = `<!doctype html><link rel="icon" href="data:,">
  <hanoi-board puzzle="london"></hanoi-board>
  <script type="module">
    import "hanoi-tables/board";
    const board = document.querySelector("hanoi-board");
    board.ready.then(
      () => (window.found = board.game.distances),
      (error) => (window.found = error.message),
    );
  </script>`;

const ONLY_LONDON = {
  resolve: { alias: [{ find: /^hanoi-tables$/, replacement: "hanoi-tables/only/london" }] },
};

const loopback = { host: "127.0.0.1", port: 0 };
const common = { root: project, base: "/games/", logLevel: "error", configFile: false };

async function served(config) {
  await build(config);
  return preview({ ...config, preview: loopback });
}

async function developed(config) {
  return (await createServer({ ...config, server: loopback })).listen();
}

/** Runs a page until it sets `window.found`, and gives that with what the browser downloaded. */
async function visit(t, start, html, settings = {}) {
  writeFileSync(join(project, "index.html"), html);
  const [server, browser] = [await start({ ...common, ...settings }), await launchChromium()];
  t.after(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(server.resolvedUrls.local[0]);
  const found = await page.waitForFunction("window.found", { timeout: 60_000 });
  return { found: await found.jsonValue(), responses };
}

function deployedTables() {
  const files = readdirSync(join(project, "dist/assets"));
  return files
    .flatMap((file) => file.match(/^[a-z-]+-\d\d(\.pairs)?(?=-.{8}\.js$)/)?.[0] ?? [])
    .sort();
}

for (const [how, start] of Object.entries({ build: served, "development server": developed })) {
  test(`with Vite's ${how}, a page downloads only the tables that it uses`, async (t) => {
    const { found, responses } = await visit(t, start, PAGE);
    assert.deepEqual(found, [29, 22]);

    const tables = responses.flatMap((it) => it.url().match(/(\w+colour|classic)-\d\d/)?.[0] ?? []);
    assert.deepEqual(tables.sort(), ["bicolour-03", "tricolour-02"]);
    if (start === developed) return;
    const bodies = await Promise.all(responses.map((response) => response.buffer()));
    assert.ok(Buffer.concat(bodies).length < 130_000, "no table is hidden in another file");
  });

  test(`with Vite's ${how}, a puzzle's own entry serves it, and deploys no other`, async (t) => {
    const { found } = await visit(t, start, LONDON_PAGE);
    assert.deepEqual(found, [4, 5]);
    if (start === served) assert.deepEqual(deployedTables(), ["london-01", "london-01.pairs"]);
  });

  test(`with Vite's ${how}, an alias does the same for the board`, async (t) => {
    const { found } = await visit(t, start, LONDON_BOARD_PAGE, ONLY_LONDON);
    assert.deepEqual(found, [4]);
    if (start === served) assert.deepEqual(deployedTables(), ["london-01", "london-01.pairs"]);
  });
}
