/** The table's answers as plain numbers, where the reader would throw. */

import { HanoiError, type Position, type Table } from "hanoi-tables";

/** A dead end is infinitely far from the goal. */
export function distanceOf(table: Table, position: Position): number {
  return table.isDeadEnd(position) ? Infinity : table.distance(position);
}

// The reader keeps only its last count, and Random needs that one for its own distance.
const goalCounts = new WeakMap<Table, number>();

/** How many goals there are, unless the table has too many positions to count. */
export function goalCount(table: Table): number | undefined {
  try {
    if (!goalCounts.has(table)) goalCounts.set(table, table.count(0));
    return goalCounts.get(table);
  } catch (error) {
    if (error instanceof HanoiError && error.kind === "out-of-reach") return undefined;
    throw error;
  }
}
