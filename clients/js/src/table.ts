/** A table: distances by look-up, and the moves that follow from them. */

import { AtDistance } from "./at-distance.js";
import { unwrap } from "./container.js";
import { fail, shown } from "./error.js";
import { decode, type Layer, type Payload } from "./payload.js";
import { MOVES, Position, Rules, type Disc, type Move, type Pegs } from "./position.js";

/** A legal move, with what it does. */
export interface LegalMove {
  readonly move: Move;
  /** The disc that moves. */
  readonly disc: Disc;
  /** The position after the move. */
  readonly position: Position;
  /** The distance after the move. */
  readonly distance: number;
}

interface Internals {
  readonly rules: Rules;
  readonly layers: readonly Layer[];
  readonly goalChoices: readonly number[][];
  /** Kept because callers usually ask about one distance many times in a row. */
  lastAtDistance?: AtDistance;
}

/** A pattern's entry for each size, smallest first. It repeats from the largest down. */
function bySize<T>(pattern: readonly T[], sizes: number): T[] {
  return Array.from({ length: sizes }, (_, i) => pattern[(sizes - 1 - i) % pattern.length]);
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
  /** The moves that the puzzle allows, in alphabetical order. Most puzzles allow all six. */
  readonly allowedMoves: readonly Move[];
  /** The position in which the puzzle begins. */
  readonly start: Position;
  /** The goal position; where the goal allows several, the first of them. */
  readonly goal: Position;
  /** The greatest distance of any position. */
  readonly eccentricity: number;

  // A function, because frameworks such as Vue wrap state in proxies. A `#` field cannot be read
  // through a proxy, and a plain field would be wrapped too, which slows every look-up.
  /** @internal */
  declare private readonly internals: () => Internals;

  private constructor({ moves, name, colours, placements, layers, start, goal }: Payload) {
    this.puzzle = name;
    this.sizes = layers.length;
    this.colours = Object.freeze(colours);
    this.allowedMoves = Object.freeze([...moves]);
    const rules = new Rules(colours, placements);
    const internals = { rules, layers, goalChoices: bySize(goal, this.sizes) };
    Object.defineProperty(this, "internals", { value: () => internals, configurable: true });
    this.start = new Position(rules, bySize(start, this.sizes));
    this.goal = new Position(
      rules,
      internals.goalChoices.map((choices) => choices[0]),
    );
    this.eccentricity = layers[this.sizes - 1].heaviest[0];
  }

  /** Opens the bytes of a `.htb` file. Throws `damaged` or `newer-format`. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer): Table {
    return new Table(decode(unwrap(asBytes(bytes))));
  }

  /** Reads canonical text, such as `3t2a1t//3a2t1a`. Throws `bad-position` or `not-covered`. */
  parse(text: string): Position {
    if (typeof text !== "string") {
      fail("bad-position", `expected a position or its text, found ${typeof text}`);
    }
    return this.covered(this.internals().rules.parse(text));
  }

  /** The position with these three stacks. Throws `bad-position` or `not-covered`. */
  position(pegs: Pegs): Position {
    return this.covered(this.internals().rules.fromPegs(pegs));
  }

  /** The moves left with perfect play. */
  distance(position: Position | string): number {
    const { placements } = this.covered(position);
    const { rules, layers } = this.internals();
    const width = rules.placements.length;
    let distance = 0;
    let node = 0;
    for (let i = this.sizes - 1; i >= 0; i--) {
      const layer = layers[i];
      const edge = node * width + placements[i];
      distance += layer.weights[edge];
      node = layer.children[edge];
    }
    return distance;
  }

  /** Every legal move, best first, with ties in alphabetical order. */
  moves(position: Position | string): LegalMove[] {
    const from = this.covered(position);
    const legal: LegalMove[] = [];
    for (const move of this.allowedMoves) {
      const result = this.internals().rules.attempt(from, move);
      if (typeof result === "string") continue;
      legal.push({ move, ...result, distance: this.distance(result.position) });
    }
    return legal.sort((a, b) => a.distance - b.distance);
  }

  /** The first of `moves`, or null at the goal. Throws `damaged` if it shows the table wrong. */
  bestMove(position: Position | string): LegalMove | null {
    const from = this.covered(position);
    const distance = this.distance(from);
    if (distance === 0) {
      const { goalChoices } = this.internals();
      if (from.placements.every((number, i) => goalChoices[i].includes(number))) return null;
      fail("damaged", `${from.toString()} has distance 0 but is not the goal`);
    }
    const [best] = this.moves(from);
    if (best.distance !== distance - 1) {
      const change = `from distance ${distance} to ${best.distance}`;
      fail("damaged", `the best move at ${from.toString()} goes ${change}`);
    }
    return best;
  }

  /** The best moves to the goal, found one at a time. A bad position throws at once. */
  solution(position: Position | string): IterableIterator<LegalMove> {
    return this.descend(this.covered(position));
  }

  /** @internal */
  private *descend(from: Position): IterableIterator<LegalMove> {
    for (let best = this.bestMove(from); best; best = this.bestMove(best.position)) yield best;
  }

  /** The position after a move such as `"AB"`. Throws `illegal-move`, with the reason. */
  play(position: Position | string, move: string): Position {
    const from = this.covered(position);
    const known = MOVES.find((other) => other === move);
    if (!known) {
      const found = shown(move);
      fail("illegal-move", `expected two different pegs of A, B and C, such as AB, found ${found}`);
    }
    if (!this.allowedMoves.includes(known)) {
      const allowed = this.allowedMoves.join(", ").replace(/, (..)$/, " and $1");
      fail("illegal-move", `${known} is not allowed: this puzzle's moves are ${allowed}`);
    }
    const result = this.internals().rules.attempt(from, known);
    return typeof result === "string" ? fail("illegal-move", result) : result.position;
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
    return new Position(this.internals().rules, positions.placementsAt(index));
  }

  /** @internal */
  private atDistance(distance: number): AtDistance {
    if (!isNatural(distance)) {
      fail("out-of-range", `a distance is a whole number from 0, not ${shown(distance)}`);
    }
    const internals = this.internals();
    if (internals.lastAtDistance?.distance !== distance) {
      internals.lastAtDistance = new AtDistance(
        internals.layers,
        internals.rules.placements.length,
        distance,
      );
    }
    return internals.lastAtDistance;
  }

  /** @internal */
  private covered(position: Position | string): Position {
    if (!(position instanceof Position)) return this.parse(position);
    const found = position.rules.letters;
    const own = this.internals().rules.letters;
    if (found !== own) fail("not-covered", `its colours are "${found}", and this table's "${own}"`);
    if (position.sizes !== this.sizes) {
      fail("not-covered", `it has ${position.sizes} sizes, and this table is for ${this.sizes}`);
    }
    return position;
  }
}

function isNatural(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

/** Avoids `instanceof`, which fails on buffers from another frame or test sandbox. */
function asBytes(input: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  if (Object.prototype.toString.call(input) === "[object ArrayBuffer]")
    return new Uint8Array(input);
  throw new TypeError("Table.fromBytes takes a Uint8Array or an ArrayBuffer");
}
