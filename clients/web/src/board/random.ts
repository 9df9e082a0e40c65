/** Draws a position uniformly at random: from all of them, or from those at one distance. */

import type { Position, Table } from "hanoi-tables";
import { counted, figure } from "../text.js";
import { distanceOf, goalCount } from "./distances.js";
import { placementsBySize, stacked } from "./placements.js";
import type { RandomSource } from "./random-source.js";

// Nearly every draw may be impossible or solved, so drawing again has a limit.
const DRAWS = 2000;

function positionAt(table: Table, distance: number, random: RandomSource): Position {
  return table.positionAt(distance, random(table.count(distance)));
}

/** Any position that can be solved, and is not solved already. */
function anyPosition(table: Table, random: RandomSource): Position {
  const placements = placementsBySize(table);
  for (let i = 0; i < DRAWS; i++) {
    const position = stacked(
      table,
      placements.map((ways) => ways[random(ways.length)]),
    );
    if (position && ![0, Infinity].includes(distanceOf(table, position))) return position;
  }
  const most = hardest(table);
  return most > 0 ? positionAt(table, 1 + random(most), random) : table.start;
}

/** The greatest distance that can be asked for, or 0 if the reader cannot count the positions. */
export function hardest(table: Table): number {
  return goalCount(table) === undefined ? 0 : table.eccentricity;
}

/** What a distance must be in this table, if the one that was typed will not do. */
export function distanceWanted(table: Table, typed: string): string | undefined {
  const most = hardest(table);
  const game = `${table.puzzle} at ${counted(table.sizes, "size")}`;
  if (typed === "" || (readDistance(typed) >= 1 && readDistance(typed) <= most)) return undefined;
  if (table.eccentricity === 0) return `no distance, since only the goals of ${game} can be solved`;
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
  return positionAt(table, readDistance(typed), random);
}
