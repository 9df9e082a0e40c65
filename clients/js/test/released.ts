// A program written against the first release, which leans on each of its types as hard as it can.
// It must keep compiling, and printing the same, so add to it and never weaken it.

import { HanoiError, load, Table, type Disc, type ErrorKind, type LegalMove } from "hanoi-tables";
import type { Move, Pegs, Position } from "hanoi-tables";

const ARROWS: Record<Move, string> = { AB: "→", AC: "⇒", BA: "←", BC: "→", CA: "⇐", CB: "←" };
const IS_MY_FAULT: Record<ErrorKind, boolean> = {
  "bad-position": true,
  "illegal-move": true,
  "not-covered": true,
  damaged: false,
  "newer-format": false,
  "out-of-range": true,
  "out-of-reach": false,
  "not-shipped": true,
};

const table: Table = await load("bicolour", 2);
const pegs: Pegs = table.start.pegs;
const three: readonly [readonly Disc[], readonly Disc[], readonly Disc[]] = pegs;
const start: Position = table.position(three);
const left: number = table.distance(start);
const best: LegalMove | null = table.bestMove(start);
const stay: LegalMove = { move: "AB", disc: three[0][0], position: start, distance: left };
const allowed: readonly ("AB" | "AC" | "BA" | "BC" | "CA" | "CB")[] = table.allowedMoves;
const costs = [stay, ...table.moves(start)].map(({ distance }) => distance + 1 - left);

let blamed = false;
try {
  table.play(table.positionAt(table.eccentricity, table.count(table.eccentricity)), "AB");
} catch (error) {
  blamed = error instanceof HanoiError && IS_MY_FAULT[error.kind];
}
export const found = { left, arrow: best && ARROWS[best.move], best, allowed, costs, blamed };
