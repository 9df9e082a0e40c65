/** A table: distances by look-up, and the moves that follow from them. */

import { AtDistance } from "./at-distance.js";
import { unwrap } from "./container.js";
import { Domain } from "./domain.js";
import { DeadEndError, fail, shown } from "./error.js";
import { firstGoal, isGoal } from "./goal.js";
import { PEG_NAMES, type Head } from "./head.js";
import { hideInternals } from "./internals.js";
import { DEAD_END, decode, HAS_DISTANCE, type Layer } from "./payload.js";
import { coloursOf } from "./placement.js";
import { Position, type Disc, type Move, type Stacks } from "./position.js";
import type { Rules } from "./rules.js";

/** A legal move, with what it does. */
export interface LegalMove {
  readonly move: Move;
  /** The disc that moves, in the colour that it has before the move. */
  readonly disc: Disc;
  /** The position after the move. */
  readonly position: Position;
  /** The distance after the move, or null if `position` is a dead end. */
  readonly distance: number | null;
}

interface Internals {
  readonly domain: Domain;
  readonly rules: Rules;
  readonly goals: Head["goals"];
  readonly layers: readonly Layer[];
  readonly width: number;
  /** Kept because callers usually ask about one distance many times in a row. */
  lastAtDistance?: AtDistance;
}

/**
 * The distance to the goal of every position of one puzzle at one size.
 *
 * Wherever a method takes a position, it also takes a position's canonical text.
 */
export class Table {
  /** The puzzle's name. */
  readonly puzzle: string;
  /** How many sizes of disc the table is for. */
  readonly sizes: number;
  /** The colours' names, which a disc's `colour` indexes. */
  readonly colours: readonly string[];
  /** The moves that the puzzle allows, in alphabetical order. Most puzzles allow them all. */
  readonly allowedMoves: readonly Move[];
  /** How many pegs there are, from 3 to 6. */
  readonly pegCount: number;
  /** By colour: what a disc becomes each time that it moves. In most puzzles, the same colour. */
  readonly turn: readonly number[];
  /** Pairs of colours that may not touch, the lower first. */
  readonly apart: readonly (readonly [number, number])[];
  /** Each colour and peg that may not meet. Peg A is 0. */
  readonly barred: readonly (readonly [colour: number, peg: number])[];
  /** The most discs that each peg holds. It is empty if no peg is short. */
  readonly heights: readonly number[];
  /** The position in which the puzzle begins. */
  readonly start: Position;
  /** The goal position; where the goal allows several, the first of them. */
  readonly goal: Position;
  /** The greatest distance of any position. */
  readonly eccentricity: number;

  /** @internal */
  declare private readonly internals: () => Internals;

  private constructor(
    domain: Domain,
    layers: readonly Layer[],
    goal: Position,
    goals: Head["goals"],
  ) {
    const { rules } = domain;
    const { head } = rules;
    this.puzzle = head.name;
    this.sizes = layers.length;
    this.colours = Object.freeze(head.colours);
    this.allowedMoves = Object.freeze(head.moves);
    this.pegCount = head.pegs;
    this.turn = Object.freeze(head.turn);
    this.apart = Object.freeze(head.apart);
    this.barred = Object.freeze(head.barred);
    this.heights = Object.freeze(head.heights);
    this.start = domain.start;
    this.goal = goal;
    this.eccentricity = layers[this.sizes - 1].heaviest[0];
    const internals: Internals = { domain, rules, goals, layers, width: head.placements.length };
    hideInternals(this, internals);
  }

  /** Opens the bytes of a `.htb` file. Throws `damaged`, `newer-format` or `wrong-kind`. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer): Table {
    const { head, layers } = decode(unwrap(bytes, "Table"), (head) => head.placements.length);
    const domain = new Domain(head, layers.length);
    return new Table(domain, layers, firstGoal(domain.rules, layers), head.goals);
  }

  /** @internal The table of layers that lead to one position, in place of the puzzle's goals. */
  static withGoal(domain: Domain, layers: readonly Layer[], goal: Position): Table {
    const pattern = goal.placements.map((placement) => [placement]).reverse();
    return new Table(domain, layers, goal, [pattern]);
  }

  /** The colours that a disc takes as it moves, in order from the one that it has now. */
  coloursOf(disc: Disc): number[] {
    return coloursOf(disc.colour, this.turn);
  }

  /** Reads canonical text, such as `3t2a1t//3a2t1a`. Throws `bad-position` or `not-covered`. */
  parse(text: string): Position {
    return this.internals().domain.parse(text);
  }

  /** The position with one stack for each peg. Throws `bad-position` or `not-covered`. */
  position(pegs: Stacks): Position {
    return this.internals().domain.fromPegs(pegs);
  }

  /** The moves left with perfect play. Throws `DeadEndError` if no goal can be reached. */
  distance(position: Position | string): number {
    const from = this.covered(position);
    const distance = this.lookUp(from);
    if (distance === Infinity)
      throw new DeadEndError(`no goal can be reached from ${from.toString()}`);
    return distance;
  }

  /** Whether no goal can be reached from a position. Most puzzles have no such position. */
  isDeadEnd(position: Position | string): boolean {
    return this.lookUp(this.covered(position)) === Infinity;
  }

  /** @internal The distance of a possible position, which is infinite at a dead end. */
  private lookUp(position: Position): number {
    const { placements } = position;
    const { layers, width } = this.internals();
    let distance = 0;
    let node = 0;
    for (let i = this.sizes - 1; i >= 0; i--) {
      const layer = layers[i];
      const edge = node * width + placements[i];
      distance += layer.weights[edge];
      node = layer.children[edge];
    }
    if (node === HAS_DISTANCE) return distance;
    if (node === DEAD_END) return Infinity;
    return fail("damaged", `${position.toString()} is possible, but is marked impossible`);
  }

  /** Every legal move, best first and dead ends last, with ties in alphabetical order. */
  moves(position: Position | string): LegalMove[] {
    const from = this.covered(position);
    const legal: (LegalMove & { distance: number })[] = [];
    const deadEnds: LegalMove[] = [];
    for (const move of this.allowedMoves) {
      const result = this.internals().rules.attempt(from, move);
      if (typeof result === "string") continue;
      const found = { move, ...result, distance: this.lookUp(result.position) };
      if (found.distance < Infinity) legal.push(found);
      else deadEnds.push({ ...found, distance: null });
    }
    legal.sort((a, b) => a.distance - b.distance);
    return [...legal, ...deadEnds];
  }

  /**
   * The first of `moves`, or null at the goal. Throws `DeadEndError`, or `damaged` if the move
   * shows the table wrong.
   */
  bestMove(position: Position | string): LegalMove | null {
    const from = this.covered(position);
    const distance = this.distance(from);
    if (distance === 0) {
      if (isGoal(this.internals().goals, from)) return null;
      fail("damaged", `${from.toString()} has distance 0 but is not the goal`);
    }
    const best = this.moves(from).at(0);
    if (!best || best.distance !== distance - 1) {
      fail("damaged", `the best move at ${from.toString()} does not lower its distance by 1`);
    }
    return best;
  }

  /** The best moves to the goal, found one at a time. A bad position or dead end throws at once. */
  solution(position: Position | string): IterableIterator<LegalMove> {
    const from = this.covered(position);
    this.distance(from);
    return this.descend(from);
  }

  /** @internal */
  private *descend(from: Position): IterableIterator<LegalMove> {
    for (let best = this.bestMove(from); best; best = this.bestMove(best.position)) yield best;
  }

  /** The position after a move such as `"AB"`. Throws `illegal-move`, with the reason. */
  play(position: Position | string, move: Move): Position {
    const from = this.covered(position);
    if (!this.allowedMoves.includes(move)) {
      fail("illegal-move", this.whyNotAllowed(move));
    }
    const result = this.internals().rules.attempt(from, move);
    return typeof result === "string" ? fail("illegal-move", result) : result.position;
  }

  /** @internal */
  private whyNotAllowed(move: unknown): string {
    const last = PEG_NAMES[this.pegCount - 1];
    if (typeof move !== "string" || !RegExp(`^(?!(.)\\1)[A-${last}]{2}$`).test(move)) {
      return `expected two different pegs of A to ${last}, such as AB, found ${shown(move)}`;
    }
    const allowed = this.allowedMoves.join(", ").replace(/, (..)$/, " and $1");
    return `${move} is not allowed: this puzzle's moves are ${allowed}`;
  }

  /** How many positions are exactly this far from the goal. Throws `out-of-reach` from 2⁵³. */
  count(distance: number): number {
    return this.atDistance(distance).count;
  }

  /** One of those positions, numbered from 0 in edge order. Throws `out-of-range` past them. */
  positionAt(distance: number, index: number): Position {
    const positions = this.atDistance(distance);
    if (!isNatural(index) || index >= positions.count) {
      const count = `${positions.count} position${positions.count === 1 ? "" : "s"}`;
      fail("out-of-range", `there is no index ${shown(index)}: distance ${distance} has ${count}`);
    }
    const { rules } = this.internals();
    const found = new Position(rules, positions.placementsAt(index));
    if (rules.fault(found))
      fail("damaged", `${found.toString()} has a distance, but is impossible`);
    return found;
  }

  /** @internal */
  private atDistance(distance: number): AtDistance {
    if (!isNatural(distance)) {
      fail("out-of-range", `a distance is a whole number from 0, not ${shown(distance)}`);
    }
    const internals = this.internals();
    if (internals.lastAtDistance?.distance !== distance) {
      internals.lastAtDistance = new AtDistance(internals.layers, internals.width, distance);
    }
    return internals.lastAtDistance;
  }

  /** @internal */
  private covered(position: Position | string): Position {
    return this.internals().domain.covered(position);
  }
}

function isNatural(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}
