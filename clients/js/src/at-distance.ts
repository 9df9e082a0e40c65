/**
 * The positions at one distance, counted and numbered on the diagram.
 *
 * paths(node, rest) is the sum, over the node's edges, of paths(child, rest − weight). Few pairs
 * of a node and a rest arise for one distance, so each is worked out once.
 */

import { fail } from "./error.js";
import { HAS_DISTANCE, type Layer } from "./payload.js";

/** A forged table could have exponentially many pairs. */
const MAX_PAIRS = 2 ** 22;

/** Up to this many rests per node, a layer keeps its counts in one array, which is much quicker. */
const MAX_DENSE_RESTS = 64;

/** The counts of one layer that have been worked out. */
class Counts {
  /** Where each node's rests begin in `#dense`. */
  readonly #offsets: Uint32Array;
  /** Each is 1 more than its count, so that 0 is unknown. */
  readonly #dense: Float64Array | undefined;
  readonly #sparse: (Map<number, number> | undefined)[];

  constructor({ heaviest }: Layer) {
    this.#offsets = new Uint32Array(heaviest.length);
    let rests = 0;
    for (let node = 0; node < heaviest.length; node++) {
      this.#offsets[node] = rests;
      rests += heaviest[node] + 1;
    }
    const isDense = rests <= Math.min(MAX_DENSE_RESTS * heaviest.length, MAX_PAIRS);
    this.#dense = isDense ? new Float64Array(rests) : undefined;
    this.#sparse = new Array<undefined>(isDense ? 0 : heaviest.length);
  }

  /** The count, or −1 if it is unknown. */
  get(node: number, rest: number): number {
    if (this.#dense) return this.#dense[this.#offsets[node] + rest] - 1;
    return this.#sparse[node]?.get(rest) ?? -1;
  }

  set(node: number, rest: number, paths: number): void {
    if (this.#dense) this.#dense[this.#offsets[node] + rest] = paths + 1;
    else (this.#sparse[node] ??= new Map()).set(rest, paths);
  }
}

/** How many positions have a distance. From 2⁵³ it is rounded, but stays large. */
function solvable(layers: readonly Layer[], width: number): number {
  let below = Float64Array.of(1, 0, 0);
  for (const { children, heaviest } of layers) {
    const paths = new Float64Array(heaviest.length);
    children.forEach((child, edge) => (paths[Math.floor(edge / width)] += below[child]));
    below = paths;
  }
  return below[0];
}

/** @internal */
export class AtDistance {
  readonly distance: number;
  readonly count: number;
  readonly #layers: readonly Layer[];
  readonly #width: number;
  readonly #known: Counts[];
  #pairs = 0;

  constructor(layers: readonly Layer[], width: number, distance: number) {
    if (width ** layers.length >= 2 ** 53 && solvable(layers, width) >= 2 ** 53) {
      fail("out-of-reach", "only a table of under 2^53 positions can number them");
    }
    this.distance = distance;
    this.#layers = layers;
    this.#width = width;
    this.#known = layers.map((layer) => new Counts(layer));
    this.count = this.#paths(layers.length - 1, 0, distance);
  }

  /** The placements, smallest size first, of the position with an index below `count`. */
  placementsAt(index: number): number[] {
    const placements = [];
    let node = 0;
    let rest = this.distance;
    for (let layer = this.#layers.length - 1; layer >= 0; layer--) {
      const { children, weights } = this.#layers[layer];
      let edge = node * this.#width;
      for (; ; edge++) {
        const paths = this.#paths(layer - 1, children[edge], rest - weights[edge]);
        if (index < paths) break;
        index -= paths;
      }
      placements.push(edge - node * this.#width);
      node = children[edge];
      rest -= weights[edge];
    }
    return placements.reverse();
  }

  #paths(layer: number, node: number, rest: number): number {
    if (layer < 0) return rest === 0 && node === HAS_DISTANCE ? 1 : 0;
    if (rest < 0 || rest > this.#layers[layer].heaviest[node]) return 0;
    const known = this.#known[layer].get(node, rest);
    return known < 0 ? this.#workOut(layer, node, rest) : known;
  }

  #workOut(layer: number, node: number, rest: number): number {
    const { children, weights } = this.#layers[layer];
    const first = node * this.#width;
    const end = first + this.#width;
    let paths = 0;
    if (layer === 0) {
      for (let edge = first; edge < end; edge++) {
        if (weights[edge] === rest && children[edge] === HAS_DISTANCE) paths++;
      }
    } else {
      // This is `#paths` for each edge, with what they share taken out of the loop.
      const { heaviest } = this.#layers[layer - 1];
      const counts = this.#known[layer - 1];
      for (let edge = first; edge < end; edge++) {
        const child = children[edge];
        const left = rest - weights[edge];
        if (left < 0 || left > heaviest[child]) continue;
        const known = counts.get(child, left);
        paths += known < 0 ? this.#workOut(layer - 1, child, left) : known;
      }
    }
    if (++this.#pairs > MAX_PAIRS) {
      fail("out-of-reach", `distance ${this.distance} passes the limit of ${MAX_PAIRS} entries`);
    }
    this.#known[layer].set(node, rest, paths);
    return paths;
  }
}
