/** A puzzle may have several goals: each size may have a choice of its own, or they may be a list. */

import type { Position, Stacks, Table } from "hanoi-tables";
import { figure } from "../text.js";
import { distanceOf, goalCount } from "./distances.js";
import type { Narrator } from "./narrator.js";
import { keyOf, placementIn, placementsBySize, stacked } from "./placements.js";

// Finding the nearest goal takes a look-up for every move on the way to it.
const LONGEST_WALK = 30_000;
const MOST_CHECKED = 256;
const MOST_LISTED = 12;

export interface Goals {
  several: boolean;
  pictured: Position;
  /** Whether the pictured goal is known to take exactly the minimum. */
  nearest: boolean;
}

/** For each size from the smallest, where it can lie while the others stay as in the first goal. */
function choicesOf(table: Table): Stacks[][] {
  const all = placementsBySize(table);
  const first = all.map((_, i) => placementIn(table.goal, table.sizes - i));
  const isGoal = (placements: Stacks[]): boolean => {
    const position = stacked(table, placements);
    return position !== undefined && distanceOf(table, position) === 0;
  };
  return all.map((ways, i) => ways.filter((way) => isGoal(first.with(i, way)))).reverse();
}

function combinations(choices: Stacks[][]): number {
  return choices.reduce((product, ways) => product * ways.length, 1);
}

/** Throws if the way from `origin` shows the table to be wrong. */
export function goalsFrom(table: Table, origin: Position): Goals {
  const several = (goalCount(table) ?? combinations(choicesOf(table))) > 1;
  if (!several || distanceOf(table, origin) > LONGEST_WALK) {
    return { several, pictured: table.goal, nearest: !several };
  }
  let pictured = origin;
  for (const step of table.solution(origin)) pictured = step.position;
  return { several, pictured, nearest: true };
}

/** A sentence for each set of sizes that have the same choices. */
function describeChoices(choices: Stacks[][], narrator: Narrator): string[] {
  const sizesWith = new Map<string, number[]>();
  choices.forEach((placements, i) => {
    const ways = placements.map((pegs) => narrator.placement(pegs)).join(", or with ");
    sizesWith.set(ways, [...(sizesWith.get(ways) ?? []), i + 1]);
  });
  return [...sizesWith].map(([ways, sizes]) => {
    if (sizesWith.size === 1) return `Each size ends with ${ways}.`;
    const subject = sizes.length > 1 ? `Each of sizes ${sizes.join(", ")}` : `Size ${sizes[0]}`;
    return `${subject} ends with ${ways}.`;
  });
}

/** Size by size, if the goals are just the combinations of those choices, or else one by one. */
export function describeGoals(table: Table, narrator: Narrator): string[] {
  const [choices, count] = [choicesOf(table), goalCount(table)];
  if (count === undefined) return describeChoices(choices, narrator);
  const length = Math.min(count, MOST_CHECKED);
  const goals = Array.from({ length }, (_, index) => table.positionAt(0, index));
  const independent =
    count === combinations(choices) &&
    choices.every((ways, i) => {
      const keys = new Set(ways.map(keyOf));
      return goals.every((goal) => keys.has(keyOf(placementIn(goal, i + 1))));
    });
  if (independent) return describeChoices(choices, narrator);
  const listed = goals
    .slice(0, MOST_LISTED)
    .map((goal, i) => `Goal ${i + 1}: ${narrator.position(goal.pegs)}.`);
  return count > MOST_LISTED ? [...listed, `There are ${figure(count)} in all.`] : listed;
}
