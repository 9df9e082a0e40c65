/** Draws a position uniformly at random: from all of them, or from those at one distance. */

import type { Position, Table } from "hanoi-tables";
import { counted, figure } from "../text.js";
import { placementsOf, threePegs } from "./placements.js";
import type { RandomSource } from "./random-source.js";

// A puzzle file may allow every position as its goal, so drawing again has a limit.
const DRAWS = 100;

function draw(table: Table, random: RandomSource): Position {
  const largestFirst = Array.from({ length: table.sizes }, (_, i) => {
    const placements = placementsOf(table.sizes - i, table.colours.length);
    return placements[random(placements.length)];
  });
  return table.position(threePegs((peg) => largestFirst.flatMap((pegs) => pegs[peg])));
}

/** Any position that is not already solved. */
function anyPosition(table: Table, random: RandomSource): Position {
  for (let i = 0; i < DRAWS; i++) {
    const position = draw(table, random);
    if (table.distance(position) > 0) return position;
  }
  return table.start;
}

/** The greatest distance that can be asked for, or 0 if the reader cannot count the positions. */
export function hardest(table: Table): number {
  const positions = placementsOf(1, table.colours.length).length ** table.sizes;
  return Number.isSafeInteger(positions) ? table.eccentricity : 0;
}

/** What a distance must be in this table, if the one that was typed will not do. */
export function distanceWanted(table: Table, typed: string): string | undefined {
  const most = hardest(table);
  const game = `${table.puzzle} at ${counted(table.sizes, "size")}`;
  if (typed === "" || (readDistance(typed) >= 1 && readDistance(typed) <= most)) return undefined;
  return most > 0
    ? `a number of moves from 1 to ${figure(most)}, for ${game}`
    : `no distance, since ${game} has too many positions to count`;
}

function readDistance(typed: string): number {
  return /^(\d+|\d{1,3}(,\d{3})+)$/.test(typed) ? Number(typed.replaceAll(",", "")) : NaN;
}

/** `typed` is empty for any distance, or one that `distanceWanted` has let pass. */
export function randomPosition(table: Table, typed: string, random: RandomSource): Position {
  if (typed === "") return anyPosition(table, random);
  const distance = readDistance(typed);
  return table.positionAt(distance, random(table.count(distance)));
}
