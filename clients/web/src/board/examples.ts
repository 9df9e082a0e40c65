/** Examples of typed moves that are legal in a position. They are not hints. */

import type { LegalMove, Position, Table } from "hanoi-tables";
import { legalMove } from "./game.js";
import { GROUP_PEGS, groupMoves } from "./group.js";
import { pegsOf } from "./pegs.js";

export interface GroupExample {
  text: string;
  /** The parts of that text. */
  from: string;
  height: string;
  to: string;
}

/** In alphabetical order, since the table's own order would give away the best. */
function movesAt(table: Table, position: Position): LegalMove[] {
  return table.moves(position).sort((a, b) => a.move.localeCompare(b.move));
}

export function inDigits(move: string): string {
  return pegsOf(move)
    .map((peg) => peg + 1)
    .join("");
}

/** Two moves that can be played in turn, with different discs where that is possible. */
export function exampleMoves(table: Table, position: Position): string[] {
  const first = movesAt(table, position).at(0);
  if (!first) return [];
  const replies = movesAt(table, first.position);
  const second = replies.find(({ move }) => move[0] !== first.move[1]) ?? replies.at(0);
  return second ? [first.move, second.move] : [first.move];
}

function canPlay(table: Table, from: Position, moves: Iterable<string>): boolean {
  let position: Position | undefined = from;
  for (const move of moves) position &&= legalMove(table, position, move)?.position;
  return position !== undefined;
}

/** A group of two discs, or failing that of one. Only three pegs have group moves. */
export function exampleGroup(table: Table, position: Position): GroupExample | undefined {
  if (table.pegCount !== GROUP_PEGS) return undefined;
  for (const count of [2, 1]) {
    for (const { move } of movesAt(table, position)) {
      const [from, to] = pegsOf(move);
      const stack = position.pegs[from];
      if (stack.length < count) continue;
      if (!canPlay(table, position, groupMoves(stack.slice(-count), from, to))) continue;
      const height = String(stack.length - count + 1).padStart(2, "0");
      return {
        text: `g${from + 1}${height}${to + 1}`,
        from: `${from + 1}`,
        height,
        to: `${to + 1}`,
      };
    }
  }
  return undefined;
}
