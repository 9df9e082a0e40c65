/** A group move, `gFHHT`, carries the discs of peg F from height HH up onto peg T. */

import type { Disc } from "hanoi-tables";
import { moveBetween } from "./pegs.js";

/** With more pegs, there is no one spare peg for the recursion to use. */
export const GROUP_PEGS = 3;

function* carry(runs: readonly number[], from: number, to: number): Generator<string> {
  if (runs.length === 0) return;
  const [bottom, ...above] = runs;
  const spare = 3 - from - to;
  yield* carry(above, from, spare);
  for (let i = 0; i < bottom; i++) yield moveBetween(from, to);
  yield* carry(above, spare, to);
}

/** The classic recursion, in which each run of equal discs goes one by one. */
export function groupMoves(discs: readonly Disc[], from: number, to: number): Iterable<string> {
  const sizes = [...new Set(discs.map((disc) => disc.size))];
  const runs = sizes.map((size) => discs.filter((disc) => disc.size === size).length);
  return carry(runs, from, to);
}
