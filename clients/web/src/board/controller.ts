/** Plays one game at a time: applies what the player does to it, then shows and announces it. */

import type { Disc } from "hanoi-tables";
import { counted, reasonOf } from "../text.js";
import type { Actions } from "./actions.js";
import { readControls, type Controls } from "./controls.js";
import { legalMove, type Game } from "./game.js";
import { listenToGestures } from "./gestures.js";
import { goalsFrom, type Goals } from "./goals.js";
import { pressKey } from "./keys.js";
import { readNames } from "./names.js";
import { Narrator, opening, outcomeOf } from "./narrator.js";
import { Pacer } from "./pacer.js";
import { moveBetween, PEG_LETTERS } from "./pegs.js";
import { readMoves, type TypedMoves } from "./typed-moves.js";
import type { View } from "./view.js";
import { withholdAllBut } from "./withhold.js";

const MOVE_MS = 420;
const DROP_MS = 190;
// A shorter flight is only a flicker.
const SHORTEST_FLIGHT_MS = 60;

interface Owner {
  changed(): void;
  /** The player dropped a disc where the rules do not let it go. */
  refused(move: string): void;
  /** The table proved to be wrong, so the game is over. */
  failed(reason: string): void;
}

export class Controller implements Actions {
  readonly #view: View;
  readonly #owner: Owner;
  readonly #pacer: Pacer;
  #game: Game | undefined;
  #held: { disc: Disc; peg: number } | undefined;
  #goals: Goals | undefined;
  /** The `names` attribute, which can be judged only against a table. */
  #names = "";
  #controls = readControls(null, null);
  #warning = "";
  /** Set whenever there is a game. */
  #narrator!: Narrator;

  constructor(view: View, owner: Owner) {
    this.#view = view;
    this.#owner = owner;
    this.#pacer = new Pacer(
      () => view.movesPerSecond,
      (moves, ms) => this.#playBest("Auto Solve", moves, Math.min(MOVE_MS, 0.9 * ms)),
    );
    view.onPress("hint", () => this.hint());
    view.onPress("undo", () => this.undo());
    view.onPress("way-out", () => this.undo());
    view.onPress("auto", () => this.#toggleSolving());
    view.board.addEventListener("keydown", (event) => this.pressKey(event));
    listenToGestures(view.pegs.all, this);
  }

  get game(): Game | undefined {
    return this.#game;
  }

  get liftedFrom(): number | undefined {
    return this.#held?.peg;
  }

  rename(names: string): void {
    this.#names = names;
    if (!this.#game) return;
    this.#applyNames(this.#game);
    this.#show(this.#game, 0);
  }

  setControls(controls: Controls): void {
    this.#controls = controls;
    if (!controls.shown.has("auto-solve")) this.pause();
    withholdAllBut(this.#view.board, controls.shown);
    if (!this.#game) return;
    this.#applyNames(this.#game);
    this.#show(this.#game, 0);
    // The last message may have told what is now hidden.
    this.#view.say("");
  }

  /** Shows a fault from outside the game, beside any of the attributes'. */
  warn(warning: string): void {
    if (warning === this.#warning) return;
    this.#warning = warning;
    if (this.#game) this.#applyNames(this.#game);
  }

  /** Puts a game on the board, whether it is new or under way. */
  begin(game: Game): void {
    try {
      this.#goals = goalsFrom(game.table, game.origin);
      this.#view.showTable(game);
      this.#applyNames(game);
    } catch (error) {
      this.#reportDamage(error);
      return;
    }
    this.#game = game;
    this.#commit(game, opening(game, this.#controls.shown), 0);
  }

  /** Takes the game off the board, so that nothing can act on it. */
  end(): void {
    this.pause();
    this.#game?.rest();
    this.#game = this.#held = undefined;
  }

  pause(): void {
    this.#pacer.stop();
    this.#view.showSolving(false);
  }

  /** Says why something was not done. Auto Solve is stopped, or it would replace the message. */
  refuse(reason: string): void {
    this.pause();
    this.#view.say(reason, "refusal");
  }

  /** Plays all of the moves, or throws and plays none. */
  playTyped(moves: TypedMoves): void {
    const game = this.#game;
    if (!game) throw new Error("The board has no table to play from.");
    const steps = readMoves(moves, game, this.#narrator);
    if (steps.length === 0) return;
    this.pause();
    for (const step of steps) game.play(step);
    const last = this.#narrator.move(steps[steps.length - 1]);
    this.#commit(game, `Played ${counted(steps.length, "move")}, ending with ${last}.`, MOVE_MS);
  }

  /** Acts on a key if it is one of the board's, and says whether it was. */
  pressKey(event: KeyboardEvent): boolean {
    return pressKey(event, this.#view.pegs.inUse, this);
  }

  choose(peg: number): void {
    if (this.#held) this.release(peg);
    else if (this.#game && !this.grab(peg)) {
      this.refuse(`Peg ${PEG_LETTERS[peg]} is empty.`);
    }
  }

  grab(peg: number): boolean {
    if (this.#held?.peg === peg) return true;
    this.pause();
    const disc = this.#game?.position.pegs[peg].at(-1);
    if (!disc) return false;
    this.release();
    this.#held = { disc, peg };
    this.hover(peg);
    this.#view.say(`Lifted ${this.#narrator.disc(disc)} from peg ${PEG_LETTERS[peg]}.`);
    return true;
  }

  carry(pointer: PointerEvent): void {
    if (this.#held) this.#view.scene.carry(this.#held.peg, pointer);
  }

  hover(peg: number): void {
    if (this.#held) this.#view.showLifted(this.#held.peg, peg);
  }

  release(peg?: number): void {
    const [game, held, narrator] = [this.#game, this.#held, this.#narrator];
    if (!game || !held) return;
    const move = moveBetween(held.peg, peg ?? held.peg);
    const step = legalMove(game.table, game.position, move);
    if (step) {
      game.play(step);
      this.#commit(game, `Moved ${narrator.move(step)}.`, DROP_MS);
      return;
    }
    const { pegs } = game.position;
    this.#held = undefined;
    this.#view.showDiscs(pegs, DROP_MS);
    if (move[0] === move[1]) {
      this.#view.say(`Put ${narrator.disc(held.disc)} back on peg ${move[0]}.`);
      return;
    }
    this.refuse(narrator.refusal(pegs, move));
    this.#owner.refused(move);
  }

  hint(): void {
    if (!this.#controls.shown.has("hint")) return;
    this.pause();
    this.#playBest("Hint", 1, MOVE_MS);
  }

  undo(): void {
    if (!this.#controls.shown.has("undo")) return;
    this.pause();
    const game = this.#game;
    const step = game?.undo();
    if (game && step) this.#commit(game, `Took ${this.#narrator.undoing(step)}.`, MOVE_MS);
  }

  #applyNames(game: Game): void {
    const { names, fault } = readNames(this.#names, game.table.colours);
    this.#narrator = new Narrator(game.table, names);
    this.#view.showRules(this.#narrator.rules);
    this.#view.warn([fault, ...this.#controls.faults, this.#warning].filter(Boolean).join(" "));
    if (this.#goals) this.#view.goal.show(game.table, this.#goals, this.#narrator);
  }

  #toggleSolving(): void {
    if (this.#pacer.running) {
      this.pause();
      this.#view.say("Auto Solve is paused.");
    } else {
      this.#view.showSolving(true);
      this.#pacer.start();
    }
  }

  #playBest(helper: string, moves: number, ms: number): void {
    const game = this.#game;
    if (!game) return;
    if (game.atDeadEnd) {
      this.refuse("There is no best move at a dead end.");
      return;
    }
    let last;
    try {
      for (let i = 0; i < moves; i++) last = game.playBest() ?? last;
    } catch (error) {
      this.#reportDamage(error);
      return;
    }
    if (!last) return;
    const flight = ms < SHORTEST_FLIGHT_MS ? 0 : ms;
    this.#commit(game, `${helper}: moved ${this.#narrator.move(last)}.`, flight);
  }

  /** Shows the game after any change to it. */
  #commit(game: Game, message: string, ms: number): void {
    try {
      // A distance is shown only once the table has backed it with a move, or with the goal.
      game.bestMove();
    } catch (error) {
      this.#reportDamage(error);
      return;
    }
    this.#show(game, ms);
    this.#view.say(message);
    if (game.distance === 0 || game.atDeadEnd) this.pause();
    const outcome = outcomeOf(game, this.#controls.shown);
    if (outcome) this.#view.sayAloud(`${outcome.title} ${outcome.detail}`);
    this.#owner.changed();
  }

  /** Any lifted disc goes back to its peg. */
  #show(game: Game, ms: number): void {
    this.#held = undefined;
    this.#view.showGame(game, this.#narrator, ms);
    this.#view.showOutcome(game, outcomeOf(game, this.#controls.shown));
  }

  #reportDamage(error: unknown): void {
    this.#owner.failed(`The table's distances cannot be trusted (${reasonOf(error)}).`);
  }
}
