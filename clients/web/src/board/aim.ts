/** A puzzle's aim in words, from its goals. */

import type { Position, Table } from "hanoi-tables";
import { listed } from "../text.js";
import { goalCount } from "./distances.js";
import { PEG_LETTERS } from "./pegs.js";
import { discCount, isOneSize } from "./traits.js";

const MOST_COMPARED = 12;
const ANY_GOAL = "reach any of the goals";

/** Whether one tower of all the discs can show its colours in more than one way. */
function coloursVary(table: Table): boolean {
  const turns = table.turn.some((turned, colour) => turned !== colour);
  return turns || (table.colours.length > 1 && discCount(table) > table.sizes);
}

function aimAt(goal: Position, table: Table, names: readonly string[]): string {
  if (isOneSize(table)) return "arrange the balls as in the goal";
  const towers = goal.pegs
    .map((stack, peg) => ({ peg: PEG_LETTERS[peg], colours: stack.map((disc) => disc.colour) }))
    .filter(({ colours }) => colours.length > 0);
  if (towers.length === 1) {
    const isExact = goalCount(table) === 1 && coloursVary(table);
    return `move every disc to peg ${towers[0].peg}${isExact ? ", in the goal's colours" : ""}`;
  }
  const isSorted =
    towers.every(({ colours }) => new Set(colours).size === 1) &&
    new Set(towers.map(({ colours }) => colours[0])).size === towers.length;
  if (!isSorted) return "arrange the discs as in the goal";
  const places = towers.map(({ peg, colours }) => `all ${names[colours[0]]} on ${peg}`);
  return `finish with ${listed(places)}`;
}

/** A clause such as "move every disc to peg C". `names` are the colours'. */
export function aimOf(table: Table, names = table.colours): string {
  const count = goalCount(table) ?? 1;
  if (count === 1) return aimAt(table.goal, table, names);
  if (count > MOST_COMPARED) return ANY_GOAL;
  const goals = Array.from({ length: count }, (_, index) => table.positionAt(0, index));
  const aims = goals.map((goal) => aimAt(goal, table, names));
  return new Set(aims).size === 1 ? aims[0] : ANY_GOAL;
}
