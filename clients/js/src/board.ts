/**
 * The types of `<hanoi-board>`. In a browser, importing "hanoi-tables/board" defines the element.
 * Wherever there is no DOM, it does nothing.
 */

/// <reference lib="dom" preserve="true" />

/** A game as the element's `game` property gives it. */
export interface GameRecord {
  puzzle: string;
  sizes: number;
  /** The position in which the game began, or null for the puzzle's own start. */
  from: string | null;
  /** The game's own goal. It is absent if the goal is the puzzle's. */
  goal?: string;
  position: string;
  moves: string[];
  /** The distance at the beginning, and after each move. A dead end's is `Infinity`. */
  distances: number[];
  /** How many moves Hint and Auto Solve have played, including any since undone. */
  helped: number;
  /** Which of `moves` they played, numbered from 0. It is there only if `helped` is not 0. */
  helpedMoves?: number[];
}

export interface HanoiBoardElement extends HTMLElement {
  /** A copy of the game so far, or null while there is no table. */
  readonly game: GameRecord | null;
  /** Resolves once the board can be played, or rejects with the reason why it cannot. */
  readonly ready: Promise<void>;
  /** Plays moves, such as `"AB CB"` or `["AB", "CB"]`: all of them, or throws and none. */
  play(moves: string | readonly string[]): void;
  /** Brings back what `game` gave. If it cannot, it rejects and leaves the board as it is. */
  restore(game: GameRecord): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-board": HanoiBoardElement;
  }
}
