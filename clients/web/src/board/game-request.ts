/** A request for a game, and the game once its table has loaded. */

import type { Table } from "hanoi-tables";
import { Game } from "./game.js";
import type { TableRequest } from "./tables.js";

/** The tables that the stepper can reach. */
export interface TableRange extends Omit<TableRequest, "sizes"> {
  least: number;
  most: number;
}

export interface LoadedGame {
  range: TableRange;
  game: Game;
  /** Whether Random chose its first position. */
  drawn?: boolean;
}

/** Which table to fetch, and what to play once it is here. */
export interface GameRequest {
  range: TableRange;
  sizes: number;
  open(table: Table): LoadedGame;
}

/** By default, a game from the puzzle's own start. */
export function requestFor(
  range: TableRange,
  sizes: number,
  begin = (table: Table): Game => new Game(table),
): GameRequest {
  return { range, sizes, open: (table) => ({ range, game: begin(table) }) };
}
