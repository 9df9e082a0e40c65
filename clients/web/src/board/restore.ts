/** Turns what `board.game` gave back into a game. It has been in storage, so nothing is assumed. */

import type { GameRecord } from "hanoi-tables/board";
import { rangeFor } from "./first-table.js";
import { Game, type SavedGame } from "./game.js";
import type { LoadedGame, TableRange } from "./game-request.js";
import { loadTable } from "./tables.js";

export interface RecordedGame extends SavedGame {
  position: string;
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const isMove = (value: unknown): boolean => typeof value === "string" && /^[A-Z]{2}$/.test(value);

function refuse(field: string): never {
  throw new Error(`Expected a game as board.game gives it, but its ${field} field is wrong.`);
}

export function readRecord(record: unknown): RecordedGame {
  const { puzzle, sizes, from, position, moves, helped, helpedMoves } = (record ??
    {}) as Partial<GameRecord>;
  if (typeof puzzle !== "string") refuse("puzzle");
  if (!isCount(sizes)) refuse("sizes");
  if (from !== null && typeof from !== "string") refuse("from");
  if (typeof position !== "string") refuse("position");
  if (!Array.isArray(moves) || !Array.from(moves).every(isMove)) refuse("moves");
  if (!isCount(helped)) refuse("helped");
  // A game saved by an earlier release has only the count, which is laid on its last moves.
  const marked = helpedMoves ?? [...moves.keys()].filter((i) => i >= moves.length - helped);
  const inGame = (i: unknown): boolean => isCount(i) && i < moves.length;
  if (!Array.isArray(marked) || marked.length > helped || !marked.every(inGame))
    refuse("helpedMoves");
  const letters = [...moves];
  for (const i of marked) letters[i] = moves[i].toLowerCase();
  return { puzzle, sizes, origin: from, position, moves: letters.join(""), helped, ms: 0 };
}

/** Fetches the game's table and replays its moves, without touching the board. */
export async function replay(recorded: RecordedGame, range: TableRange): Promise<LoadedGame> {
  const { puzzle, sizes } = recorded;
  if (puzzle !== range.puzzle || sizes < range.least || sizes > range.most) {
    throw new Error("The game is outside the board's puzzle and sizes attributes.");
  }
  const game = Game.restore(await loadTable({ ...range, sizes }, { fresh: false }), recorded);
  if (game.position.toString() !== recorded.position) refuse("position");
  return { range: rangeFor(game.table, range), game };
}
