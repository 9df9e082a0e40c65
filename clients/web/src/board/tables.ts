/** Fetches tables, and makes sure that each is the one asked for. */

import { HanoiError, Pairs, Table } from "hanoi-tables";
import { download, placeOf, type DownloadOptions } from "../download.js";
import { MissingError } from "../missing-error.js";
import { PermanentError } from "../permanent-error.js";
import { counted, reasonOf } from "../text.js";
import { tableTowards } from "./own-goal.js";

export interface TableRequest {
  data: URL;
  /** Whether `data` is only the default. */
  unnamed?: boolean;
  puzzle: string;
  sizes: number;
  /** A position to reach in place of the puzzle's goal. */
  goal?: string;
}

type Source<Opened> = (puzzle: string, sizes: number, fresh: boolean) => Promise<Opened>;

export interface Sources {
  table: Source<Table>;
  pairs: Source<Pairs>;
}

let inPlaceOfDefault: Sources | undefined;

// Only the last table is kept: an open one can take tens of megabytes.
let latest: { href: string; table: Table } | undefined;

// Each of these serves any number of goals, on any number of boards.
const openPairs = new Map<string, Pairs>();

export function replaceDefaultFolder(sources: Sources): void {
  inPlaceOfDefault = sources;
}

export async function loadTable(request: TableRequest, options: DownloadOptions): Promise<Table> {
  const { unnamed, puzzle, sizes, goal } = request;
  if (goal !== undefined) return tableTowards(await loadPairs(request, options), goal);
  if (unnamed && inPlaceOfDefault) return inPlaceOfDefault.table(puzzle, sizes, options.fresh);
  const url = addressOf(request, "htb");
  if (latest?.href === url.href && !options.fresh) return latest.table;
  const table = open(Table, await download(url, options), url, request);
  latest = { href: url.href, table };
  return table;
}

async function loadPairs(request: TableRequest, options: DownloadOptions): Promise<Pairs> {
  const packaged = request.unnamed ? inPlaceOfDefault : undefined;
  const url = addressOf(request, "pairs.htb");
  const key = packaged ? `${request.puzzle} ${request.sizes}` : url.href;
  const known = openPairs.get(key);
  if (known && !options.fresh) return known;
  const pairs = packaged
    ? await packaged.pairs(request.puzzle, request.sizes, options.fresh)
    : open(Pairs, await download(url, options).catch(explainMissingPairs), url, request);
  openPairs.set(key, pairs);
  return pairs;
}

function explainMissingPairs(cause: unknown): never {
  if (!(cause instanceof MissingError)) throw cause;
  throw new MissingError(`This goal needs a pairs table, and ${cause.message}`, { cause });
}

/** Whether `loadTable` failed because the folder or the package has no such table. */
export function isMissing(error: unknown): boolean {
  const cause = error instanceof Error ? error.cause : undefined;
  return (
    error instanceof MissingError || (cause instanceof HanoiError && cause.kind === "not-shipped")
  );
}

function addressOf({ data, puzzle, sizes }: TableRequest, ending: string): URL {
  return new URL(`${puzzle}/${String(sizes).padStart(2, "0")}.${ending}`, data);
}

function open<Opened extends Table | Pairs>(
  kind: { fromBytes(bytes: ArrayBuffer): Opened },
  bytes: ArrayBuffer,
  url: URL,
  wanted: TableRequest,
): Opened {
  let opened;
  try {
    opened = kind.fromBytes(bytes);
  } catch (cause) {
    const newer = cause instanceof HanoiError && cause.kind === "newer-format";
    const fault = newer ? "needs a newer board" : "cannot be used";
    throw new (newer ? PermanentError : Error)(`${placeOf(url)} ${fault} (${reasonOf(cause)}).`, {
      cause,
    });
  }
  if (opened.puzzle !== wanted.puzzle || opened.sizes !== wanted.sizes) {
    const found = `${opened.puzzle} at ${counted(opened.sizes, "size")}`;
    throw new Error(`${placeOf(url)} is the wrong table: it holds ${found}.`);
  }
  return opened;
}
