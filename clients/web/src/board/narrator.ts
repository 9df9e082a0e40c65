/** What the board says. A disc is named by its colour and its size, and a ball by its colour. */

import type { Disc, LegalMove, Stacks, Table } from "hanoi-tables";
import { capitalised, counted, figure } from "../text.js";
import { aimOf } from "./aim.js";
import type { Control } from "./controls.js";
import type { Game } from "./game.js";
import { PEG_LETTERS, pegsOf } from "./pegs.js";
import {
  addedRules,
  asSentence,
  barredFrom,
  forbiddenMoves,
  restriction,
  waysFrom,
} from "./rules.js";
import { discCount, hasMagnets, isOneSize, pieceName } from "./traits.js";

export interface Outcome {
  title: string;
  detail: string;
}

export class Narrator {
  readonly #table: Table;
  readonly #colours: readonly string[];

  constructor(table: Table, names: ReadonlyMap<string, string>) {
    this.#table = table;
    this.#colours = table.colours.map((colour) => names.get(colour) ?? colour);
  }

  /** The aim and the added rules, or nothing for a puzzle that adds none. */
  get rules(): string {
    const rules = addedRules(this.#table, this.#colours);
    return rules && `${asSentence(aimOf(this.#table, this.#colours))} ${asSentence(rules)}`;
  }

  disc({ size, colour }: Disc): string {
    return `${this.#colours[colour]} ${isOneSize(this.#table) ? "ball" : size}`;
  }

  peg(pegs: Stacks, peg: number): string {
    const discs = pegs[peg].map((disc) => this.disc(disc)).reverse();
    const content = discs.length > 0 ? `from the top: ${discs.join(", ")}` : "empty";
    return `Peg ${PEG_LETTERS[peg]}, ${content}`;
  }

  /** What a peg's length and signs show to those who can see them. */
  pegRules(peg: number): string[] {
    const table = this.#table;
    const bars = barredFrom(table, peg).map((colour) => this.#colours[colour]);
    const ways = waysFrom(table, peg).join(" or ") || "no other peg";
    return [
      table.heights.length > 0 ? `It holds ${counted(table.heights[peg], pieceName(table))}` : [],
      bars.length > 0 ? `It takes no ${bars.join(" or ")}` : [],
      forbiddenMoves(table).length > 0 ? `Its ${pieceName(table)}s may go to ${ways}` : [],
    ].flat();
  }

  move({ disc, move }: LegalMove): string {
    const turn = this.#turn(disc.colour, this.#table.turn[disc.colour]);
    return `${this.disc(disc)} from peg ${move[0]} to peg ${move[1]}${turn}`;
  }

  /** The disc goes the other way, and loses the colour that the move gave it. */
  undoing({ disc, move }: LegalMove): string {
    const moved = { ...disc, colour: this.#table.turn[disc.colour] };
    const turn = this.#turn(moved.colour, disc.colour);
    return `${this.disc(moved)} back from peg ${move[1]} to peg ${move[0]}${turn}`;
  }

  #turn(before: number, after: number): string {
    return before === after ? "" : `, where it turned ${this.#colours[after]}`;
  }

  /** Where the discs of one size lie, such as "teal under amber on B". */
  placement(pegs: Stacks): string {
    return onPegs(pegs, ({ colour }) => this.#colours[colour]);
  }

  /** Where all the discs lie, such as "red 2 under red 1 on C". */
  position(pegs: Stacks): string {
    return onPegs(pegs, (disc) => this.disc(disc));
  }

  /** Why a move that the table does not list is illegal. */
  refusal(pegs: Stacks, move: string): string {
    if (forbiddenMoves(this.#table).includes(move)) {
      return `${move} is not allowed. ${restriction(this.#table)}`;
    }
    const [from, to] = pegsOf(move);
    const disc = pegs[from].at(-1);
    if (!disc) return `Peg ${move[0]} is empty.`;
    const rule = this.#brokenRule(disc, to, pegs[to]);
    return `${capitalised(this.disc(disc))} cannot go on peg ${move[1]}: ${rule}.`;
  }

  /** The reader words these too, but not with the names that the site has given the colours. */
  #brokenRule(disc: Disc, peg: number, stack: readonly Disc[]): string {
    const under = stack.at(-1);
    if (under && under.size < disc.size) return `${this.disc(under)} is smaller`;
    if (stack.length === this.#table.heights[peg]) {
      return `it holds only ${counted(stack.length, pieceName(this.#table))}`;
    }
    const landed = this.#table.turn[disc.colour];
    const colour = this.#colours[landed];
    const turn = landed === disc.colour ? "" : `it would turn ${colour}, and `;
    if (!under || barredFrom(this.#table, peg).includes(landed)) {
      return `${turn}${colour} may not be on that peg`;
    }
    const touched = this.#colours[under.colour];
    if (hasMagnets(this.#table)) return `it would turn over, and two ${touched} faces would touch`;
    return `${turn}${colour} may not touch ${touched}`;
  }
}

function onPegs(pegs: Stacks, name: (disc: Disc) => string): string {
  return pegs
    .flatMap((discs, peg) =>
      discs.length > 0 ? `${discs.map(name).join(" under ")} on ${PEG_LETTERS[peg]}` : [],
    )
    .join(" and ");
}

/** What is said as a game comes on to the board. */
export function opening(game: Game, shown: ReadonlySet<Control>): string {
  const piece = pieceName(game.table);
  const discs = counted(discCount(game.table), piece);
  if (game.moves > 0)
    return `Back in your game with ${discs}, after ${counted(game.moves, "move")}.`;
  if (game.atDeadEnd && shown.has("dead-end")) return `New game with ${discs}.`;
  const tellsMinimum = shown.has("minimum") && game.minimum > 0 && !game.atDeadEnd;
  const task = tellsMinimum ? `It can be done in ${counted(game.minimum, "move")}. ` : "";
  const advice = restriction(game.table) || `Drag a ${piece}, or pick two pegs.`;
  return `New game with ${discs}. ${task}${advice}`;
}

/** Why a game cannot be won from where it stands. */
function deadEnd({ table, position, minimum }: Game): Outcome {
  const from = minimum === Infinity ? "where this game began" : "here";
  const stuck = table.moves(position).length === 0 ? ", and there is no legal move" : "";
  return { title: "Dead end.", detail: `No goal can be reached from ${from}${stuck}.` };
}

function helpGiven(game: Game): string {
  const { standing, undone } = game.help;
  const kept = `with help on ${counted(standing, "move")}`;
  if (undone === 0) return standing === 0 ? "without help" : kept;
  return standing === 0
    ? `with help only on ${counted(undone, "move")} that you took back`
    : `${kept}, and on ${figure(undone)} that you took back`;
}

/** How a finished game compares with a perfect one, and whether it was helped. */
function verdict(game: Game, compares: boolean): Outcome {
  if (game.moves === 0) return { title: "This is the goal.", detail: "There is nothing to solve." };
  const moves = counted(game.moves, "move");
  if (!compares) return { title: "Solved!", detail: `${moves}, ${helpGiven(game)}.` };
  const comparison =
    game.excess === 0
      ? "the minimum"
      : `${figure(game.excess)} over the minimum of ${figure(game.minimum)}`;
  return {
    title: game.excess === 0 ? "Perfect!" : "Solved!",
    detail: `${moves}, ${comparison}, ${helpGiven(game)}.`,
  };
}

/** How a game has ended, so far as the controls let the player know. */
export function outcomeOf(game: Game, shown: ReadonlySet<Control>): Outcome | undefined {
  if (game.distance === 0) return verdict(game, shown.has("minimum"));
  return game.atDeadEnd && shown.has("dead-end") ? deadEnd(game) : undefined;
}
