/** The rules that a table adds to the classic ones, and the words for them. */

import type { Table } from "hanoi-tables";
import { capitalised, counted, listed } from "../text.js";
import { moveBetween, PEG_LETTERS } from "./pegs.js";
import { hasMagnets, pieceName } from "./traits.js";

// A longer list of moves is given by what it leaves out, if that is shorter.
const SHORT_LIST = 6;
const MAGNET_RULE =
  "discs are magnets that turn over as they move, and faces of one colour may not touch";

export function forbiddenMoves({ allowedMoves, pegCount }: Table): string[] {
  const pegs = [...Array(pegCount).keys()];
  return pegs
    .flatMap((from) => pegs.filter((to) => to !== from).map((to) => moveBetween(from, to)))
    .filter((move) => !allowedMoves.includes(move));
}

/** The letters of the pegs that a peg's discs may go to. */
export function waysFrom({ allowedMoves }: Table, peg: number): string[] {
  return allowedMoves.filter((move) => move[0] === PEG_LETTERS[peg]).map((move) => move[1]);
}

/** The colours that may not be on a peg. */
export function barredFrom({ barred }: Table, peg: number): number[] {
  return barred.flatMap(([colour, where]) => (where === peg ? colour : []));
}

function movesRule(table: Table): string {
  const [allowed, forbidden] = [table.allowedMoves, forbiddenMoves(table)];
  if (forbidden.length === 0) return "";
  return allowed.length > Math.max(SHORT_LIST, forbidden.length)
    ? `this puzzle allows every move but ${listed(forbidden)}`
    : `this puzzle allows only the moves ${listed(allowed)}`;
}

function turnRule({ turn }: Table, names: readonly string[]): string {
  const turns = turn.flatMap((to, from) =>
    to === from ? [] : `${names[from]} turns ${names[to]}`,
  );
  return turns.length > 0 ? `${listed(turns)} when moved` : "";
}

function apartRule({ apart }: Table, names: readonly string[]): string {
  const count = names.length;
  const alike = apart.filter(([first, second]) => first === second).length;
  if (count > 1 && alike === count && apart.length === count) return "like colours may not touch";
  if (count > 2 && alike === 0 && 2 * apart.length === count * (count - 1)) {
    return "only like colours may touch";
  }
  return listed(apart.map(([first, second]) => `${names[first]} may not touch ${names[second]}`));
}

function barredRules({ barred }: Table, names: readonly string[]): string[] {
  return names.map((name, colour) => {
    const pegs = barred.flatMap(([which, peg]) => (which === colour ? PEG_LETTERS[peg] : []));
    return pegs.length > 0 ? `${name} may not be on ${pegs.join(" or ")}` : "";
  });
}

function heightsRule(table: Table): string {
  if (new Set(table.heights).size === 1) {
    return `each peg holds ${counted(table.heights[0], pieceName(table))}`;
  }
  return listed(
    table.heights.map((height, peg) =>
      peg === 0
        ? `peg A holds ${counted(height, pieceName(table))}`
        : `${PEG_LETTERS[peg]} holds ${height}`,
    ),
  );
}

/** Every added rule, as the clauses of one sentence, or nothing. `names` are the colours'. */
export function addedRules(table: Table, names = table.colours): string {
  const ofColour = hasMagnets(table)
    ? [MAGNET_RULE]
    : [turnRule(table, names), apartRule(table, names)];
  const clauses = [movesRule(table), ...ofColour, ...barredRules(table, names), heightsRule(table)];
  return clauses.filter(Boolean).join("; ");
}

export function asSentence(clauses: string): string {
  return clauses && `${capitalised(clauses)}.`;
}

/** Which moves are allowed, as a sentence, or nothing if all are. */
export function restriction(table: Table): string {
  return asSentence(movesRule(table));
}
