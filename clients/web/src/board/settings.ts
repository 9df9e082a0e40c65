/** Reads the element's attributes into a request for its first game, and explains any that is wrong. */

import type { Position, Table } from "hanoi-tables";
import { PermanentError } from "../permanent-error.js";
import { counted, quoted, reasonOf } from "../text.js";
import { FIRST_SIZES, loadAtMost, rangeFor, withRulesInPlay } from "./first-table.js";
import { Game } from "./game.js";
import type { GameRequest, LoadedGame, LoadSizes, TableRange } from "./game-request.js";
import { largestSize } from "./position-text.js";
import { distanceWanted, randomPosition } from "./random.js";
import { unseededSource, seededSource } from "./random-source.js";

const MAX_SIZES = 48;

export function complaint(attribute: string, value: string, expected: string): string {
  return `The board's ${attribute} attribute is ${quoted(value)}; expected ${expected}.`;
}

function refuse(attribute: string, value: string, expected: string): never {
  throw new PermanentError(complaint(attribute, value, expected));
}

/** A goal settles the number of sizes, so that is all that is left of the range. */
function narrowedTo(goal: string, range: TableRange): TableRange {
  const sizes = largestSize(goal);
  if (!goal.includes("/") || sizes < 1 || sizes > MAX_SIZES) {
    refuse("goal", goal, "a position, with slashes between its pegs");
  }
  if (!range.guessed && (sizes < range.least || sizes > range.most)) {
    refuse(
      "goal",
      goal,
      `a position within the sizes attribute, and not one of ${counted(sizes, "size")}`,
    );
  }
  return { ...range, goal, least: sizes, most: sizes, guessed: false };
}

export function readRange(element: Element, base: string): TableRange {
  const puzzle = element.getAttribute("puzzle") ?? "bicolour";
  if (!/^[a-z\d][a-z\d-]{0,63}$/.test(puzzle)) refuse("puzzle", puzzle, "a name such as bicolour");

  const range = element.getAttribute("sizes") ?? "1-6";
  const [least, most = least] = range.split("-").map(Number);
  if (!/^\d+(-\d+)?$/.test(range) || least < 1 || least > most || most > MAX_SIZES) {
    refuse("sizes", range, `a number or a range such as 2-5, within 1-${MAX_SIZES}`);
  }

  const folder = element.getAttribute("data") ?? "data/";
  if (!URL.canParse(folder || ".", base)) refuse("data", folder, "the address of a folder");
  const data = new URL(folder || ".", base);
  if (!data.pathname.endsWith("/")) data.pathname += "/";
  const unnamed = !element.hasAttribute("data");
  const guessed = !element.hasAttribute("sizes");
  const whole = { data, unnamed, puzzle, least, most, guessed };
  const goal = element.getAttribute("goal");
  return goal === null ? whole : narrowedTo(goal, whole);
}

function givenPosition(table: Table, position: string): Position {
  try {
    return table.parse(position);
  } catch (error) {
    return refuse("start", position, `a ${table.puzzle} position (${reasonOf(error)})`);
  }
}

function drawnPosition(table: Table, distance: string, seed: string): Position {
  const wanted = distanceWanted(table, distance);
  if (wanted) refuse("distance", distance, wanted);
  return randomPosition(table, distance, seed ? seededSource(seed) : unseededSource());
}

/** `base` is the address to which a relative `data` refers. */
export function readRequest(element: Element, base: string): GameRequest {
  const range = readRange(element, base);
  const { least, most, goal } = range;
  const start = element.getAttribute("start") ?? `${Math.min(Math.max(FIRST_SIZES, least), most)}`;
  const sizes = largestSize(start);
  if (goal !== undefined && sizes !== least) {
    refuse("start", start, `a position of ${counted(least, "size")}, as the goal is`);
  }
  if (sizes < least || sizes > most) {
    const expected = `a number of sizes from ${least} to ${most}, or a position with as many`;
    refuse("start", start, expected);
  }

  const distance = element.getAttribute("distance")?.trim() ?? "";
  const seed = element.getAttribute("seed") ?? "";
  const [drawn, given] = [distance !== "" || seed !== "", !/^\d+$/.test(start)];
  if (drawn && given) refuse("start", start, "a number of sizes, to go with a distance or a seed");
  const begin = (table: Table, within: TableRange): LoadedGame[] => {
    let origin = table.start;
    if (drawn) origin = drawnPosition(table, distance, seed);
    if (given) origin = givenPosition(table, start);
    if (goal !== undefined && table.isDeadEnd(origin)) {
      refuse("goal", goal, `a position that can be reached from the start, ${origin.toString()}`);
    }
    return [{ range: rangeFor(table, within), game: new Game(table, origin) }];
  };
  const isChosen = element.hasAttribute("start");
  const open = async (load: LoadSizes): Promise<LoadedGame[]> => {
    const table = await (range.guessed && !isChosen ? loadAtMost(load, sizes) : load(sizes));
    if (table.sizes < sizes) return begin(table, { ...range, most: table.sizes });
    // A seed must go on giving the position that it always has.
    if (isChosen || drawn) return begin(table, range);
    return begin(await withRulesInPlay(load, table, most), range);
  };
  return { range, sizes, open };
}
