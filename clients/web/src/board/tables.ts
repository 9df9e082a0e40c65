/** Fetches tables, and makes sure that each is the one asked for. */

import { HanoiError, Table } from "hanoi-tables";
import { download, placeOf, type DownloadOptions } from "../download.js";
import { MissingError } from "../missing-error.js";
import { PermanentError } from "../permanent-error.js";
import { counted, reasonOf } from "../text.js";

export interface TableRequest {
  data: URL;
  /** Whether `data` is only the default. */
  unnamed?: boolean;
  puzzle: string;
  sizes: number;
}

// Only the last table is kept: an open one can take tens of megabytes.
let latest: { href: string; table: Table } | undefined;

type TableSource = (puzzle: string, sizes: number, fresh: boolean) => Promise<Table>;

let inPlaceOfDefault: TableSource | undefined;

export function replaceDefaultFolder(source: TableSource): void {
  inPlaceOfDefault = source;
}

export async function loadTable(
  { data, unnamed, puzzle, sizes }: TableRequest,
  options: DownloadOptions,
): Promise<Table> {
  if (unnamed && inPlaceOfDefault) return inPlaceOfDefault(puzzle, sizes, options.fresh);
  const url = new URL(`${puzzle}/${String(sizes).padStart(2, "0")}.htb`, data);
  if (latest?.href === url.href && !options.fresh) return latest.table;
  const table = open(await download(url, options), url);
  if (table.puzzle !== puzzle || table.sizes !== sizes) {
    const found = `${table.puzzle} at ${counted(table.sizes, "size")}`;
    throw new Error(`${placeOf(url)} is the wrong table: it holds ${found}.`);
  }
  latest = { href: url.href, table };
  return table;
}

/** Whether `loadTable` failed because the folder or the package has no such table. */
export function isMissing(error: unknown): boolean {
  const cause = error instanceof Error ? error.cause : undefined;
  return (
    error instanceof MissingError || (cause instanceof HanoiError && cause.kind === "not-shipped")
  );
}

function open(bytes: ArrayBuffer, url: URL): Table {
  try {
    return Table.fromBytes(bytes);
  } catch (cause) {
    const newer = cause instanceof HanoiError && cause.kind === "newer-format";
    const fault = newer ? "needs a newer board" : "cannot be used";
    throw new (newer ? PermanentError : Error)(`${placeOf(url)} ${fault} (${reasonOf(cause)}).`, {
      cause,
    });
  }
}
