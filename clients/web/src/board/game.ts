/** One game on one table: its moves, its score and its clock. The rules are the table's. */

import type { LegalMove, Position, Table } from "hanoi-tables";
import type { GameRecord } from "hanoi-tables/board";
import { distanceOf } from "./distances.js";
import { ownGoal } from "./own-goal.js";

/** All that it takes to go on with a game, as plain data. */
export interface SavedGame {
  puzzle: string;
  sizes: number;
  /** Null stands for the puzzle's own start. */
  origin: string | null;
  /** Absent if the goal is the puzzle's. */
  goal?: string;
  /** Two letters for each move, in lower case if Hint or Auto Solve played it. */
  moves: string;
  helped: number;
  ms: number;
}

interface Step extends LegalMove {
  /** Infinite at a dead end. */
  distance: number;
  helped: boolean;
}

/** The move of that name, such as `AB`, if it is legal. */
export function legalMove(table: Table, position: Position, move: string): LegalMove | undefined {
  return table.moves(position).find((legal) => legal.move === move);
}

export class Game {
  readonly table: Table;
  readonly origin: Position;
  /** The game's own goal, if it has one in place of the puzzle's. */
  readonly goal: string | undefined;
  /** Infinite if the game began at a dead end. */
  readonly minimum: number;
  #steps: Step[] = [];
  #helped = 0;
  #bankedMs = 0;
  #runningSince: number | undefined;

  constructor(table: Table, origin = table.start) {
    this.table = table;
    this.origin = origin;
    this.goal = ownGoal(table);
    this.minimum = distanceOf(table, origin);
  }

  /** Throws if the table does not allow the game. The clock waits for the next move. */
  static restore(table: Table, { origin, moves, helped, ms }: SavedGame): Game {
    const game = new Game(table, origin === null ? table.start : table.parse(origin));
    for (const move of moves.match(/../g) ?? []) {
      const step = legalMove(table, game.position, move.toUpperCase());
      if (!step) throw new Error(`Move ${game.moves + 1} of the saved game is not legal.`);
      game.#push(step, move !== step.move);
    }
    game.#helped = helped;
    game.#bankedMs = ms;
    return game;
  }

  get position(): Position {
    return this.#steps.at(-1)?.position ?? this.origin;
  }

  get distance(): number {
    return this.#steps.at(-1)?.distance ?? this.minimum;
  }

  get atDeadEnd(): boolean {
    return this.distance === Infinity;
  }

  get moves(): number {
    return this.#steps.length;
  }

  /** How far the game is from perfect. It means nothing at a dead end. */
  get excess(): number {
    return this.moves + this.distance - this.minimum;
  }

  /** The moves that Hint and Auto Solve played: those that stand, and those since undone. */
  get help(): { standing: number; undone: number } {
    const standing = this.#steps.filter((step) => step.helped).length;
    return { standing, undone: this.#helped - standing };
  }

  get fromUsualStart(): boolean {
    return this.origin.toString() === this.table.start.toString();
  }

  /** The clock runs from the first move, and stops at the goal. */
  get seconds(): number {
    return Math.floor(this.#ms / 1000);
  }

  get #ms(): number {
    const running = this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince;
    return this.#bankedMs + running;
  }

  /** `step` is one of the table's moves for the present position. */
  play(step: LegalMove, helped = false): void {
    this.#push(step, helped);
    if (helped) this.#helped++;
    this.#setClock();
  }

  /** Null at the goal and at a dead end. Throws if the move shows the table to be wrong. */
  bestMove(): LegalMove | null {
    return this.atDeadEnd ? null : this.table.bestMove(this.position);
  }

  /** Plays the best move, if there is one. */
  playBest(): LegalMove | null {
    const best = this.bestMove();
    if (best) this.play(best, true);
    return best;
  }

  undo(): LegalMove | undefined {
    const step = this.#steps.pop();
    if (step) this.#setClock();
    return step;
  }

  record(): GameRecord {
    return {
      puzzle: this.table.puzzle,
      sizes: this.table.sizes,
      from: this.fromUsualStart ? null : this.origin.toString(),
      ...(this.goal && { goal: this.goal }),
      position: this.position.toString(),
      moves: this.#steps.map((step) => step.move),
      distances: [this.minimum, ...this.#steps.map((step) => step.distance)],
      helped: this.#helped,
      ...(this.#helped > 0 && {
        helpedMoves: this.#steps.flatMap((step, i) => (step.helped ? i : [])),
      }),
    };
  }

  save(): SavedGame {
    return {
      puzzle: this.table.puzzle,
      sizes: this.table.sizes,
      origin: this.origin.toString(),
      goal: this.goal,
      moves: this.#steps.map(({ move, helped }) => (helped ? move.toLowerCase() : move)).join(""),
      helped: this.#helped,
      ms: this.#ms,
    };
  }

  /** Stops the clock until the next move. */
  rest(): void {
    this.#bankedMs = this.#ms;
    this.#runningSince = undefined;
  }

  #push(step: LegalMove, helped: boolean): void {
    this.#steps.push({ ...step, distance: step.distance ?? Infinity, helped });
  }

  #setClock(): void {
    this.rest();
    if (this.distance > 0) this.#runningSince = performance.now();
  }
}
