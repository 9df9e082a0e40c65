// Bundles the sources into the site's files, in memory.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, transform } from "esbuild";

const FZSTD = createRequire(new URL("../../js/", import.meta.url)).resolve("fzstd");

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));
const minifyCss = async (path) =>
  (await transform(await readFile(path), { loader: "css", minify: true })).code;

const inlineCss = {
  name: "inline-css",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifyCss(path),
      loader: "text",
    }));
  },
};

/** Both licences ask to go with every copy, and a script is copied alone. */
async function licences() {
  const ours = await readFile(new URL("../../js/LICENSE", import.meta.url), "utf8");
  const fzstd = await readFile(new URL("../LICENSE", pathToFileURL(FZSTD)), "utf8");
  return `/*! hanoi-tables\n\n${ours}\nfzstd\n\n${fzstd}\n*/`;
}

async function compile(entry, options) {
  const common = { bundle: true, minify: true, target: "es2022", write: false };
  const entryPoints = [source(entry)];
  const { outputFiles } = await build({ ...common, entryPoints, plugins: [inlineCss], ...options });
  return outputFiles[0].text;
}

/** A classic script, which also works as a module. */
async function script(entry) {
  return compile(entry, { format: "iife", footer: { js: await licences() } });
}

/** The board as a module of the npm package, without the reader. */
export function packagedBoard() {
  return compile("board/packaged.ts", { format: "esm", external: ["hanoi-tables"] });
}

/** The contents of every file but the data, by name. */
export async function bundle() {
  return new Map([
    ["index.html", (await readFile(source("page/index.html"), "utf8")).replace(/^ +/gm, "")],
    ["icon.svg", await readFile(source("page/icon.svg"))],
    ["page.css", await minifyCss(source("page/page.css"))],
    ["page.js", await script("page/main.ts")],
    ["hanoi-board.js", await script("board/main.ts")],
  ]);
}
