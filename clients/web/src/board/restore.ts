/** Turns what `board.game` gave back into a game. It has been in storage, so nothing is assumed. */

import type { Table } from "hanoi-tables";
import type { GameRecord } from "hanoi-tables/board";
import { loadIfThere, rangeFor } from "./first-table.js";
import { Game, type SavedGame } from "./game.js";
import type { GameRequest, LoadedGame, TableRange } from "./game-request.js";
import { withSizes } from "./position-text.js";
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
  const { puzzle, sizes, from, goal, position, moves, helped, helpedMoves } = (record ??
    {}) as Partial<GameRecord>;
  if (typeof puzzle !== "string") refuse("puzzle");
  if (!isCount(sizes)) refuse("sizes");
  if (from !== null && typeof from !== "string") refuse("from");
  if (goal !== undefined && typeof goal !== "string") refuse("goal");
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
  return { puzzle, sizes, origin: from, goal, position, moves: letters.join(""), helped, ms: 0 };
}

function hasGoalOf(range: TableRange, { goal }: RecordedGame): boolean {
  return withSizes(goal ?? "") === withSizes(range.goal ?? "");
}

function isWithin({ puzzle, sizes }: RecordedGame, range: TableRange): boolean {
  return puzzle === range.puzzle && sizes >= range.least && sizes <= range.most;
}

function replayOn(table: Table, recorded: RecordedGame, range: TableRange): LoadedGame {
  const game = Game.restore(table, recorded);
  if (game.position.toString() !== recorded.position) refuse("position");
  return { range: rangeFor(table, range), game };
}

/** Fetches the game's table and replays its moves, without touching the board. */
export async function replay(recorded: RecordedGame, range: TableRange): Promise<LoadedGame> {
  if (!isWithin(recorded, range)) {
    throw new Error("The game is outside the board's puzzle and sizes attributes.");
  }
  if (!hasGoalOf(range, recorded)) throw new Error("The game has another goal than the board.");
  const table = await loadTable({ ...range, sizes: recorded.sizes }, { fresh: false });
  return replayOn(table, recorded, range);
}

/** Puts recorded games before a request's own. If a download fails, so does the whole request. */
export function resuming(request: GameRequest, records: readonly RecordedGame[]): GameRequest {
  return {
    ...request,
    open: async (load) => {
      const asked = await request.open(load);
      const { range } = asked[0];
      const resumed: LoadedGame[] = [];
      for (const recorded of records) {
        if (!isWithin(recorded, range) || !hasGoalOf(range, recorded)) continue;
        const table = await loadIfThere(load, recorded.sizes);
        try {
          if (table) resumed.push(replayOn(table, recorded, range));
        } catch {
          // A game that the table refuses must not shut the player out of the others.
        }
      }
      const isUnderWay = ({ game }: LoadedGame): boolean =>
        resumed.some((other) => String(other.game.origin) === String(game.origin));
      return [...resumed, ...asked.filter((loaded) => !isUnderWay(loaded))];
    },
  };
}
