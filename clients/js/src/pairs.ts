/** A pairs table: the distance from every position to every other. */

import { unwrap } from "./container.js";
import { Domain } from "./domain.js";
import { DeadEndError, fail } from "./error.js";
import { hideInternals } from "./internals.js";
import { pairEdges, pairWidth, type PairEdges } from "./pair-edges.js";
import { DEAD_END, decode, HAS_DISTANCE, type Layer, type Payload } from "./payload.js";
import type { Position, Stacks } from "./position.js";
import { Table } from "./table.js";
import { layersTowards } from "./towards.js";

interface Internals {
  readonly domain: Domain;
  readonly layers: readonly Layer[];
  /** How many edges a node has. */
  readonly width: number;
  readonly edges: PairEdges;
}

/**
 * The distance from every position of one puzzle at one size to every other.
 *
 * Wherever a method takes a position, it also takes a position's canonical text.
 */
export class Pairs {
  /** The puzzle's name. */
  readonly puzzle: string;
  /** How many sizes of disc the table is for. */
  readonly sizes: number;
  /** The colours' names, which a disc's `colour` indexes. */
  readonly colours: readonly string[];
  /** The position in which the puzzle begins. */
  readonly start: Position;
  /** The greatest distance from one position to another. */
  readonly diameter: number;

  /** @internal */
  declare private readonly internals: () => Internals;

  private constructor({ head, layers }: Payload) {
    this.puzzle = head.name;
    this.sizes = layers.length;
    this.colours = Object.freeze(head.colours);
    const domain = new Domain(head, this.sizes);
    this.start = domain.start;
    this.diameter = layers[this.sizes - 1].heaviest[0];
    const width = pairWidth(head, this.sizes);
    const internals: Internals = { domain, layers, width, edges: pairEdges(head, this.sizes) };
    hideInternals(this, internals);
  }

  /** Opens the bytes of a `.pairs.htb` file. Throws `damaged`, `newer-format` or `wrong-kind`. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer): Pairs {
    return new Pairs(decode(unwrap(bytes, "Pairs"), pairWidth));
  }

  /** Reads canonical text, such as `3t2a1t//3a2t1a`. Throws `bad-position` or `not-covered`. */
  parse(text: string): Position {
    return this.internals().domain.parse(text);
  }

  /** The position with one stack for each peg. Throws `bad-position` or `not-covered`. */
  position(pegs: Stacks): Position {
    return this.internals().domain.fromPegs(pegs);
  }

  /** The fewest moves from one position to another. Throws `DeadEndError` if there is no route. */
  distance(from: Position | string, to: Position | string): number {
    const { domain } = this.internals();
    const near = domain.covered(from);
    const far = domain.covered(to);
    const distance = this.lookUp(near, far);
    if (distance < Infinity) return distance;
    throw new DeadEndError(`${far.toString()} cannot be reached from ${near.toString()}`);
  }

  /** @internal The distance between possible positions, which is infinite if there is no route. */
  private lookUp(near: Position, far: Position): number {
    const { layers, width, edges } = this.internals();
    let distance = 0;
    let node = 0;
    for (let i = this.sizes - 1; i >= 0; i--) {
      const edge = node * width + edges.edge(near.placements[i], far.placements[i]);
      distance += layers[i].weights[edge];
      node = layers[i].children[edge];
    }
    if (node === HAS_DISTANCE) return distance;
    if (node === DEAD_END) return Infinity;
    const pair = `${near.toString()} and ${far.toString()}`;
    return fail("damaged", `${pair} are possible, but are marked impossible`);
  }

  /** An ordinary table whose goal is this position. Throws `bad-position` or `not-covered`. */
  towards(goal: Position | string): Table {
    const { domain, layers, width, edges } = this.internals();
    const far = domain.covered(goal);
    if (this.lookUp(far, far) !== 0) fail("damaged", `${far.toString()} is not 0 from itself`);
    const edgesToGoal = far.placements.map((placement) => edges.edgesTo(placement));
    return Table.withGoal(domain, layersTowards(layers, width, edgesToGoal), far);
  }
}
