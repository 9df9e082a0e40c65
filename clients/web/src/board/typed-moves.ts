/** Reads typed moves, such as `AB CB` or `12-32-31-g2021`, into the table's own legal moves. */

import type { LegalMove, Position, Table } from "hanoi-tables";
import { counted, figure, quoted } from "../text.js";
import { exampleGroup, exampleMoves, inDigits } from "./examples.js";
import { legalMove, type Game } from "./game.js";
import { GROUP_PEGS, groupMoves } from "./group.js";
import type { Narrator } from "./narrator.js";
import { moveBetween, PEG_LETTERS, pegNamed, pegNames } from "./pegs.js";
import { forbiddenMoves } from "./rules.js";

// One short group can stand for 2^48 moves.
const MAX_MOVES = 100_000;
// Every dash and minus sign, and the invisible characters that come with pasted text.
const SEPARATORS = /[\s,.;\p{Dash}\p{Cf}]+/u;
const SINGLE = /^(?:[a-f]{2}|[1-6]{2})$/i;
const GROUP = /^g([1-6])(\d\d)([1-6])$/i;

/** Text, or an array with one entry in each item. */
export type TypedMoves = string | readonly string[];

function entriesOf(moves: unknown): string[] {
  if (Array.isArray(moves)) return Array.from(moves, String);
  if (typeof moves !== "string") throw new Error("Expected moves as text, or as an array.");
  const entries = moves.normalize("NFKC").split(SEPARATORS).filter(Boolean);
  if (entries.length === 0) throw new Error("There are no moves to play.");
  return entries;
}

function expectation(table: Table, position: Position): string {
  const [move, group] = [exampleMoves(table, position).at(0), exampleGroup(table, position)];
  const single = move ? `, as in ${move} or ${inDigits(move)}` : "";
  const grouped = group ? `, or a group, as in ${group.text}` : "";
  return `Expected two pegs${single}${grouped}. ${pegNames(table.pegCount)}`;
}

/** The single moves that an entry stands for at a position. */
function expand(
  entry: string,
  table: Table,
  position: Position,
  refuse: (why: string) => never,
): Iterable<string> {
  const group = GROUP.exec(entry);
  if (!group && !SINGLE.test(entry)) refuse(expectation(table, position));
  if (group && table.pegCount !== GROUP_PEGS) refuse("Group moves are only for three pegs.");
  const from = pegNamed(group?.[1] ?? entry[0], table.pegCount);
  const to = pegNamed(group?.[3] ?? entry[1], table.pegCount);
  if (from < 0 || to < 0) refuse(expectation(table, position));
  if (from === to) refuse("A move needs two different pegs.");
  if (!group) return [moveBetween(from, to)];
  const discs = position.pegs[from];
  const height = Number(group[2]);
  if (height < 1 || height > discs.length) {
    const holds = `Peg ${PEG_LETTERS[from]} holds ${counted(discs.length, "disc")}`;
    refuse(`${holds}, so none is at height ${group[2]}; the bottom is 01.`);
  }
  return groupMoves(discs.slice(height - 1), from, to);
}

/** Every move of the list, from where the game stands. Throws at the first entry that is wrong. */
export function readMoves(moves: TypedMoves, game: Game, narrator: Narrator): LegalMove[] {
  const { table } = game;
  const entries = entriesOf(moves);
  // The moves of a game can always be given back, however long it ran.
  const most = Array.isArray(moves) ? Math.max(MAX_MOVES, entries.length) : MAX_MOVES;
  const forbidden = forbiddenMoves(table);
  const steps: LegalMove[] = [];
  let position = game.position;
  entries.forEach((entry, index) => {
    const refuse = (why: string): never => {
      throw new Error(`Entry ${index + 1}, ${quoted(entry)}: ${why} Nothing was played.`);
    };
    for (const move of expand(entry, table, position, refuse)) {
      if (steps.length === most) refuse(`The list passes ${figure(most)} moves.`);
      if (GROUP.test(entry) && forbidden.includes(move)) {
        refuse(`A group move assumes free moves. ${narrator.refusal(position.pegs, move)}`);
      }
      const step =
        legalMove(table, position, move) ?? refuse(narrator.refusal(position.pegs, move));
      steps.push(step);
      position = step.position;
    }
  });
  return steps;
}
