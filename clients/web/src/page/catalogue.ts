/** The tables that the site has, from the part of the data folder's index that the build keeps. */

import { FIRST_SIZES } from "../board/first-table.js";
import type { TableRange } from "../board/game-request.js";
import { download } from "../download.js";

const INDEX_FORMAT = 1;
const BUILT_IN = ["bicolour", "tricolour", "classic"];

const DATA = new URL("data/", document.baseURI);

/** For each puzzle, the built-in ones first: the minimum moves at each number of sizes. */
export type Catalogue = ReadonlyMap<string, ReadonlyMap<number, Entry["minimum"]>>;

interface Entry {
  puzzle: string;
  sizes: number;
  /** Null if the start is a dead end. */
  minimum: number | null;
}

function isEntry(value: unknown): value is Entry {
  const { puzzle, sizes, minimum } = (value ?? {}) as Partial<Entry>;
  return (
    typeof puzzle === "string" &&
    Number.isInteger(sizes) &&
    (minimum === null || Number.isInteger(minimum))
  );
}

function entriesOf(bytes: ArrayBuffer): Entry[] | undefined {
  try {
    const index = JSON.parse(new TextDecoder().decode(bytes)) as {
      format: number;
      tables: unknown[];
    };
    const { format, tables } = index;
    return format === INDEX_FORMAT && tables.length > 0 && tables.every(isEntry)
      ? tables
      : undefined;
  } catch {
    return undefined;
  }
}

export async function loadCatalogue(fresh: boolean): Promise<Catalogue> {
  const url = new URL("catalogue.json", document.baseURI);
  const entries = entriesOf(await download(url, { fresh }));
  if (!entries)
    throw new Error(`${url.pathname} is not an index of tables in format ${INDEX_FORMAT}.`);
  const puzzles = new Set(entries.map((entry) => entry.puzzle));
  const ordered = new Set([...BUILT_IN.filter((puzzle) => puzzles.has(puzzle)), ...puzzles]);
  return new Map(
    [...ordered].map((puzzle) => {
      const own = entries.filter((entry) => entry.puzzle === puzzle);
      return [puzzle, new Map(own.map((entry) => [entry.sizes, entry.minimum]))];
    }),
  );
}

/** Three sizes, or else the puzzle's largest table below that, or else its smallest. */
export function firstSizes(catalogue: Catalogue, puzzle: string): number {
  const shipped = [...(catalogue.get(puzzle)?.keys() ?? [])];
  const small = shipped.filter((sizes) => sizes <= FIRST_SIZES);
  return small.length > 0 ? Math.max(...small) : Math.min(...shipped);
}

/** The unbroken run of a puzzle's tables around one of them. */
export function rangeAround(catalogue: Catalogue, puzzle: string, sizes: number): TableRange {
  let [least, most] = [sizes, sizes];
  while (catalogue.get(puzzle)?.has(least - 1)) least--;
  while (catalogue.get(puzzle)?.has(most + 1)) most++;
  return { data: DATA, puzzle, least, most };
}
