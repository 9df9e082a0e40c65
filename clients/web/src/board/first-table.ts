/** Chooses the table of a first game, when nobody has named its sizes. */

import type { Table } from "hanoi-tables";
import type { LoadSizes, TableRange } from "./game-request.js";
import { isMissing } from "./tables.js";
import { hasIdleRule, isOneSize } from "./traits.js";

export const FIRST_SIZES = 3;

/** The table, or nothing if there is no such table. Any other failure is thrown. */
export async function loadIfThere(load: LoadSizes, sizes: number): Promise<Table | undefined> {
  try {
    return await load(sizes);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** The table of these sizes, or else the largest below it. A folder need have no index to ask. */
export async function loadAtMost(load: LoadSizes, sizes: number): Promise<Table> {
  try {
    return await load(sizes);
  } catch (error) {
    if (!isMissing(error)) throw error;
    for (let fewer = sizes - 1; fewer > 0; fewer--) {
      const table = await loadIfThere(load, fewer);
      if (table) return table;
    }
    throw error;
  }
}

/** The first table from this one on in which the rules of colour matter, or else this one. */
export async function withRulesInPlay(load: LoadSizes, first: Table, most: number): Promise<Table> {
  // With more sizes than colours, a colour has come round again.
  const last = Math.min(most, first.colours.length + 1);
  let table: Table | undefined = first;
  while (table && hasIdleRule(table)) {
    table = table.sizes < last ? await loadIfThere(load, table.sizes + 1) : undefined;
  }
  return table ?? first;
}

/** A guessed range gives way to a puzzle of one size. */
export function rangeFor(table: Table, range: TableRange): TableRange {
  return range.guessed && isOneSize(table) ? { ...range, most: 1 } : range;
}
