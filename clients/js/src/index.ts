/** Reads exact distance tables for the coloured Towers of Hanoi. */

import { shippedBytes } from "./load.js";
import { Pairs } from "./pairs.js";
import { PAIRS, TABLES } from "./shipped.js";
import { Table } from "./table.js";

export * from "./reader.js";

/**
 * Opens a table that comes with the package, such as `load("bicolour", 3)`. Each is a module of
 * its own, so a page downloads only the one that it asks for. Rejects with `not-shipped`.
 */
export async function load(puzzle: string, sizes: number): Promise<Table> {
  return Table.fromBytes(await shippedBytes(TABLES, "the package has", puzzle, sizes));
}

/** Opens a pairs table that comes with the package, such as `loadPairs("london", 1)`. */
export async function loadPairs(puzzle: string, sizes: number): Promise<Pairs> {
  return Pairs.fromBytes(await shippedBytes(PAIRS, "the package has pairs of", puzzle, sizes));
}
