/** Decodes and checks the head of a payload, which states the puzzle. */

import type { Cursor } from "./cursor.js";
import { fail } from "./error.js";
import { MAX_WIDTH, placementKey, placementKeys, type Placement } from "./placement.js";

export const PEG_NAMES = "ABCDEF";

const MAX_COLOURS = 6;
const MAX_DISCS = 10;
const MAX_PATTERN = 48;
const MAX_GOALS = 64;
const MAX_CHOICES = 2 ** 16;
const NAME = /^(?!(aux|con|nul|prn|com\d|lpt\d|sha256sums)$)[a-z\d][a-z\d-]*$/;
const THREE_PEG_MOVES = ["AB", "AC", "BA", "BC", "CA", "CB"];

type Pair = readonly [number, number];

export interface Head {
  name: string;
  colours: string[];
  pegs: number;
  moves: string[];
  turn: number[];
  apart: Pair[];
  barred: Pair[];
  heights: number[];
  placements: Placement[];
  start: number[];
  /** By pattern, then entry: the placements that are allowed. */
  goals: number[][][];
}

function below(limit: number, what: string, number: number): number {
  return number < limit
    ? number
    : fail("damaged", `there is no ${what} ${number} of only ${limit}`);
}

function readNames(cursor: Cursor, mostColours: number): Pick<Head, "name" | "colours"> {
  const name = cursor.word("a puzzle's name", 64, NAME);
  const colour = (): string => cursor.word("a colour", 32, /^[a-z]+$/);
  const colours = cursor.list("colours", 1, mostColours, colour);
  if (new Set(colours.map((colour) => colour[0])).size < colours.length) {
    fail("damaged", `two of the colours ${colours.join(", ")} share a first letter`);
  }
  return { name, colours };
}

function readStack(cursor: Cursor, colours: number): number[] {
  const colour = (): number => below(colours, "colour", cursor.byte());
  return cursor.list("discs on a placement's peg", 0, MAX_DISCS, colour);
}

function readGoal(cursor: Cursor, width: number, choice: () => number): number[][] {
  const entry = (): number[] => cursor.list("choices in a goal entry", 1, width, choice);
  return cursor.list("goal entries", 1, MAX_PATTERN, entry);
}

function checkPlacements(placements: Placement[], keys: string[]): void {
  if (placements.map(placementKey).join() !== keys.join()) {
    fail("damaged", "the placements are not those of the puzzle's discs, in edge order");
  }
}

function checkJoined(moves: string[], pegs: number): void {
  for (const peg of PEG_NAMES.slice(0, pegs)) {
    // A set's iterator also visits what is added on the way.
    const reached = new Set(peg);
    for (const from of reached)
      for (const move of moves) if (move[0] === from) reached.add(move[1]);
    if (reached.size < pegs) fail("damaged", "expected a set of moves that joins every peg");
  }
}

function readMoveBits(cursor: Cursor): string[] {
  const bits = below(64, "set of moves", cursor.byte());
  const moves = THREE_PEG_MOVES.filter((_, bit) => (bits >> bit) & 1);
  checkJoined(moves, 3);
  return moves;
}

function readBasicHead(cursor: Cursor, moves: string[]): Head {
  const names = readNames(cursor, 3);
  const turn = [...names.colours.keys()];
  const keys = placementKeys([[turn, [], []]], turn);
  const width = keys.length;
  const choice = (): number => below(width, "placement", cursor.byte());
  const start = cursor.list("start entries", 1, MAX_PATTERN, choice);
  const goals = [readGoal(cursor, width, choice)];
  const stack = (): number[] => readStack(cursor, turn.length);
  const placements = cursor.list("placements", width, width, () => [stack(), stack(), stack()]);
  checkPlacements(placements, keys);
  const rules = { moves, turn, apart: [], barred: [], heights: [] };
  return { ...names, pegs: 3, ...rules, placements, start, goals };
}

function readPairs(
  cursor: Cursor,
  what: string,
  first: () => number,
  second: () => number,
): Pair[] {
  const pairs = cursor.list(what, 0, 36, () => Object.freeze([first(), second()] as const));
  // Each number is one digit, so pairs compare as their text does.
  if (pairs.some((pair, i) => i > 0 && pair.join() <= pairs[i - 1].join())) {
    fail("damaged", `the ${what} are repeated or out of order`);
  }
  return pairs;
}

function readRules(
  cursor: Cursor,
  colours: number,
): Pick<Head, "pegs" | "moves" | "turn" | "apart" | "barred" | "heights"> {
  const pegs = cursor.byte();
  if (pegs < 3 || pegs > PEG_NAMES.length) fail("damaged", `expected 3 to 6 pegs, found ${pegs}`);
  const peg = (): number => below(pegs, "peg", cursor.byte());
  const colour = (): number => below(colours, "colour", cursor.byte());
  const moves = readPairs(cursor, "moves", peg, peg).map(([from, to]) =>
    from === to ? fail("damaged", `a move has peg ${from} twice`) : PEG_NAMES[from] + PEG_NAMES[to],
  );
  checkJoined(moves, pegs);
  const turn = cursor.list("colours in turn", colours, colours, colour);
  if (new Set(turn).size < colours) fail("damaged", "turn is not a permutation of the colours");
  const apart = readPairs(cursor, "colours kept apart", colour, colour);
  if (apart.some(([lower, higher]) => lower > higher)) {
    fail("damaged", "two colours kept apart are out of order");
  }
  const barred = readPairs(cursor, "barred pegs", colour, peg);
  const heights = cursor.list("heights", 0, pegs, () => cursor.varint(251));
  if (heights.length % pegs > 0) fail("damaged", `expected no heights, or ${pegs}`);
  return { pegs, moves, turn, apart, barred, heights };
}

function readGeneralHead(cursor: Cursor): Head {
  const names = readNames(cursor, MAX_COLOURS);
  const rules = readRules(cursor, names.colours.length);
  const { pegs, turn } = rules;
  const placements = cursor.list("placements", 1, MAX_WIDTH, () =>
    cursor.list("pegs in a placement", pegs, pegs, () => readStack(cursor, turn.length)),
  );
  const width = placements.length;
  const choice = (): number => below(width, "placement", cursor.varint(251));
  const start = cursor.list("start entries", 1, MAX_PATTERN, choice);
  const entries = start.map((number) => placements[number]);
  for (const { length } of entries.map((entry) => entry.flat())) {
    if (length < 1 || length > MAX_DISCS) {
      fail("damaged", `expected 1 to ${MAX_DISCS} discs of a size, found ${length}`);
    }
  }
  checkPlacements(placements, placementKeys(entries, turn));
  let choices = 0;
  const countedChoice = (): number =>
    ++choices > MAX_CHOICES ? fail("damaged", `the goals pass ${MAX_CHOICES} choices`) : choice();
  const goals = cursor.list("goals", 1, MAX_GOALS, () => readGoal(cursor, width, countedChoice));
  return { ...names, ...rules, placements, start, goals };
}

export function readHead(cursor: Cursor, version: number): Head {
  if (version === 1) return readBasicHead(cursor, [...THREE_PEG_MOVES]);
  cursor.byte(); // The mark, which gave the version.
  return version === 2 ? readBasicHead(cursor, readMoveBits(cursor)) : readGeneralHead(cursor);
}
