/** A request for a game, and the game once its table has loaded. */

import type { Table } from "hanoi-tables";
import { Game } from "./game.js";
import type { TableRequest } from "./tables.js";

/** The tables that the stepper can reach. */
export interface TableRange extends Omit<TableRequest, "sizes"> {
  least: number;
  most: number;
  /** Whether the range is only the default, so that the puzzle may lack some of it. */
  guessed?: boolean;
}

export interface LoadedGame {
  range: TableRange;
  game: Game;
  /** Whether Random chose its first position. */
  drawn?: boolean;
}

export type LoadSizes = (sizes: number) => Promise<Table>;

/** What to play, and the sizes to show until it is here. */
export interface GameRequest {
  range: TableRange;
  sizes: number;
  /** Gives the game for the board, and then any to which the player may go back. */
  open(load: LoadSizes): Promise<LoadedGame[]>;
}

/** By default, a game from the puzzle's own start. */
export function requestFor(
  range: TableRange,
  sizes: number,
  begin = (table: Table): Game => new Game(table),
): GameRequest {
  return { range, sizes, open: async (load) => [{ range, game: begin(await load(sizes)) }] };
}
