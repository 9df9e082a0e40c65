/** What kind of puzzle a table holds. Each answer comes from its rules, and none from its name. */

import type { Table } from "hanoi-tables";
import { placementIn } from "./placements.js";

export function discCount({ start }: Table): number {
  return start.pegs.flat().length;
}

/** Several discs of one size on short pegs, as in the Tower of London. They are shown as balls. */
export function isOneSize(table: Table): boolean {
  return table.sizes === 1 && table.heights.length > 0 && discCount(table) > 1;
}

export function pieceName(table: Table): "ball" | "disc" {
  return isOneSize(table) ? "ball" : "disc";
}

/** Two colours that turn into each other and are kept apart are the two faces of a magnet. */
export function hasMagnets({ turn, apart }: Table): boolean {
  return turn.join() === "1,0" && apart.join() === "0,1";
}

/** Whether the largest discs fill the same places in the goal, but in other colours. */
export function largestTradePlaces({ start, goal, sizes }: Table): boolean {
  const before = placementIn(start, sizes);
  const after = placementIn(goal, sizes);
  return before.every(
    (stack, peg) =>
      stack.length === after[peg].length &&
      stack.every((disc, height) => disc.colour !== after[peg][height].colour),
  );
}

/** Whether the puzzle keeps colours apart, but has too few discs for any such pair to meet. */
export function hasIdleRule(table: Table): boolean {
  const discs = table.start.pegs.flat().map((disc) => table.coloursOf(disc));
  const canMeet = ([first, second]: readonly [number, number]): boolean =>
    discs.some(
      (disc) =>
        disc.includes(first) && discs.some((other) => other !== disc && other.includes(second)),
    );
  return table.apart.length > 0 && !table.apart.some(canMeet);
}
