/** A game may have a goal of its own, in place of the puzzle's. Its table then comes from pairs. */

import { HanoiError, type Pairs, type Table } from "hanoi-tables";
import { PermanentError } from "../permanent-error.js";
import { quoted } from "../text.js";

export class BadGoalError extends PermanentError {}

const madeFromPairs = new WeakSet<Table>();

export function tableTowards(pairs: Pairs, goal: string): Table {
  try {
    const table = pairs.towards(goal);
    madeFromPairs.add(table);
    return table;
  } catch (cause) {
    if (!(cause instanceof HanoiError)) throw cause;
    if (cause.kind === "damaged")
      throw new Error(`The pairs table cannot be used (${cause.message}).`, { cause });
    const fault = `is not a ${pairs.puzzle} position (${cause.message})`;
    throw new BadGoalError(`The goal ${quoted(goal)} ${fault}.`, { cause });
  }
}

/** The table's goal as canonical text, unless it is just the puzzle's. */
export function ownGoal(table: Table): string | undefined {
  return madeFromPairs.has(table) ? table.goal.toString() : undefined;
}
