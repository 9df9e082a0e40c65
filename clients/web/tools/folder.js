// Writes the site into a folder. It deletes nothing, and overwrites only an earlier build.

import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { bundle } from "./bundle.js";

const OUR_MARK = '<meta name="generator" content="hanoi-tables"';
const LISTED_FILE = /^[a-z\d-]+\/[\w.]+\.(htb|csv)$/;

/** What the page needs of an index, most of whose bytes are digests and figures. */
export function catalogueOf(tables) {
  const entries = tables.map(({ puzzle, sizes, minimum }) => ({ puzzle, sizes, minimum }));
  return JSON.stringify({ format: 1, tables: entries });
}

/** The index and the files that it lists, so that nothing else in a data folder is published. */
async function dataFiles(data) {
  const index = join(data, "index.json");
  let tables, entries;
  try {
    const contents = JSON.parse(await readFile(index, "utf8"));
    tables = contents.tables;
    entries = [...tables, ...(contents.pairs ?? [])];
  } catch (cause) {
    throw new Error(`cannot read ${index} (${cause.message}); \`hanoi-tables generate\` makes it`, {
      cause,
    });
  }
  const listed = entries.flatMap((entry) => [entry.file, entry.histogram ?? []].flat());
  for (const name of listed) {
    if (!LISTED_FILE.test(name))
      throw new Error(`${index} lists ${name}, which is not a data file`);
  }
  const files = [["catalogue.json", catalogueOf(tables)]];
  for (const name of ["index.json", "minimum-moves.csv", "SHA256SUMS", ...listed]) {
    files.push([join("data", name), await readFile(join(data, name))]);
  }
  return files;
}

export async function buildSite(folder, data) {
  const files = [...(await bundle()), ...(await dataFiles(data))];
  const page = await readFile(join(folder, "index.html"), "utf8").catch(() => "");
  const clash = files.map(([name]) => join(folder, name)).find(existsSync);
  if (clash && !page.includes(OUR_MARK)) {
    throw new Error(`${clash} is not from an earlier build; move it, or choose another folder`);
  }
  for (const [name, contents] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
}
