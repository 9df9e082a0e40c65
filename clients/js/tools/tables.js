// Copies the tables that data/index.json lists into dist/, each as a module. Every bundler and
// runtime can follow an import, but each finds a package's other files in a way of its own.
//
// A bundler deploys every module that an entry might import. So beside the main entry, each puzzle
// gets one that can import only its own tables.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const data = new URL("../../../data/", import.meta.url);
const dist = new URL("../dist/", import.meta.url);
const { tables, pairs } = JSON.parse(readFileSync(new URL("index.json", data), "utf8"));

const write = (path, text) => writeFileSync(new URL(path, dist), text);
const puzzlesOf = (entries) => [...new Set(entries.map(({ puzzle }) => puzzle))];
const only = (puzzle, entries) => entries.filter((entry) => entry.puzzle === puzzle);

/** `london/01.pairs.htb` becomes `./tables/london-01.pairs.js`. */
const moduleOf = ({ file }) => `./tables/${file.replace("/", "-").replace(/htb$/, "js")}`;

/** The source of an object of the type `Shipped`. */
function shipped(entries) {
  const importer = (entry) => `    ${entry.sizes}: () => import("${moduleOf(entry)}"),\n`;
  const group = (puzzle) =>
    `  "${puzzle}": {\n${only(puzzle, entries).map(importer).join("")}  },\n`;
  return `{\n${puzzlesOf(entries).map(group).join("")}}`;
}

/** What src/index.ts exports, with the tables of one puzzle. */
function entryOf(puzzle) {
  const holds = `hanoi-tables/only/${puzzle} has`;
  return `import { shippedBytes } from "./load.js";
import { Pairs } from "./pairs.js";
import { Table } from "./table.js";
export * from "./reader.js";
const TABLES = ${shipped(only(puzzle, tables))};
const PAIRS = ${shipped(only(puzzle, pairs))};
export async function load(puzzle, sizes) {
  return Table.fromBytes(await shippedBytes(TABLES, "${holds}", puzzle, sizes));
}
export async function loadPairs(puzzle, sizes) {
  return Pairs.fromBytes(await shippedBytes(PAIRS, "${holds} pairs of", puzzle, sizes));
}
`;
}

mkdirSync(new URL("tables/", dist), { recursive: true });
for (const entry of [...tables, ...pairs]) {
  const base64 = readFileSync(new URL(entry.file, data), "base64");
  write(moduleOf(entry), `export default "${base64}";\n`);
}
write(
  "shipped.js",
  `export const TABLES = ${shipped(tables)};\nexport const PAIRS = ${shipped(pairs)};\n`,
);
for (const puzzle of puzzlesOf([...tables, ...pairs])) write(`only-${puzzle}.js`, entryOf(puzzle));
