/** Decodes a payload and checks every number in it, so that no look-up can go wrong later. */

import { littleEndian } from "./bytes.js";
import { fail, quote } from "./error.js";
import { MAX_SIZES, placementKey, placementKeys, type Placement } from "./placement.js";
import { MOVES, type Move } from "./position.js";

const MAX_PATTERN = 48;
const MAX_EDGES = 2 ** 27;
const NAME = /^(?!(aux|con|nul|prn|com\d|lpt\d|sha256sums)$)[a-z\d][a-z\d-]*$/;

/** The edges of one size: node `i` has those from `i × width`. */
export interface Layer {
  children: Uint32Array;
  weights: Float64Array;
  /** By node: the weight of the heaviest path down from it. */
  heaviest: Float64Array;
}

export interface Payload {
  moves: readonly Move[];
  name: string;
  colours: string[];
  start: number[];
  goal: number[][];
  placements: Placement[];
  /** Smallest size first. */
  layers: Layer[];
}

class Cursor {
  #at = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  fixed(count: number): number {
    if (count > this.left) fail("damaged", `the payload ends early, at byte ${this.#at}`);
    this.#at += count;
    return littleEndian(this.#bytes, this.#at - count, count);
  }

  varint(widestMarker = 253): number {
    const first = this.fixed(1);
    if (first < 251) return first;
    if (first > widestMarker) {
      fail("damaged", `the varint at payload byte ${this.#at - 1} begins with ${first}`);
    }
    return this.fixed(2 << (first - 251));
  }

  list<T>(what: string, least: number, most: number, item: (index: number) => T): T[] {
    const count = this.varint();
    if (count < least || count > most) {
      fail("damaged", `expected ${least} to ${most} ${what}, found ${count}`);
    }
    return Array.from({ length: count }, (_, index) => item(index));
  }

  word(what: string, longest: number, form: RegExp): string {
    const codes = this.list(`characters in ${what}`, 1, longest, () => this.fixed(1));
    const word = String.fromCharCode(...codes);
    return form.test(word) ? word : fail("damaged", `${quote(word)} is not allowed as ${what}`);
  }
}

function readLayers(cursor: Cursor, width: number): Layer[] {
  // The heaviest path down from each node of the layer below: at first, the terminal.
  let heaviest = new Float64Array(1);
  let edgesInAll = 0;
  const layers = cursor.list("layers", 1, MAX_SIZES, (index) => {
    const where = `the layer of size ${index + 1}`;
    const count = cursor.varint();
    edgesInAll += count;
    if (edgesInAll > MAX_EDGES) fail("damaged", `${where} passes the limit of ${MAX_EDGES} edges`);
    if (count * 2 > cursor.left) fail("damaged", `${where} has more edges than bytes to hold them`);
    if (count === 0 || count % width !== 0) {
      fail("damaged", `${where} has ${count} edges, which is not whole nodes of ${width}`);
    }
    const below = heaviest;
    heaviest = new Float64Array(count / width);
    const layer = { children: new Uint32Array(count), weights: new Float64Array(count), heaviest };
    for (let edge = 0; edge < count; edge++) {
      const child = cursor.varint(252);
      const weight = cursor.varint();
      if (child >= below.length) fail("damaged", `${where} leads to missing node ${child}`);
      const path = weight + below[child];
      if (path > Number.MAX_SAFE_INTEGER) fail("damaged", `${where} has a path of 2^53 or more`);
      const node = Math.floor(edge / width);
      heaviest[node] = Math.max(heaviest[node], path);
      layer.children[edge] = child;
      layer.weights[edge] = weight;
    }
    return layer;
  });
  if (heaviest.length !== 1) fail("damaged", `expected one root, found ${heaviest.length}`);
  return layers;
}

function readPlacements(cursor: Cursor, colours: number, keys: string[]): Placement[] {
  const colour = (): number => cursor.fixed(1);
  const peg = (): number[] => cursor.list("discs on a placement's peg", 0, colours, colour);
  return cursor.list("placements", keys.length, keys.length, (index) => {
    const placement = [peg(), peg(), peg()];
    // A key joins digits, so a colour 10 would pass for colours 1 and 0.
    if (placementKey(placement) !== keys[index] || placement.flat().length !== colours) {
      fail("damaged", `placement ${index} is not the one that edge order puts there`);
    }
    return placement;
  });
}

/** Whether a payload begins with its moves. Any other begins with its name's length. */
export function statesMoves(payload: Uint8Array): boolean {
  return payload[0] === 0;
}

function readMoves(cursor: Cursor): Move[] {
  const bits = cursor.fixed(2) >> 8;
  const moves = MOVES.filter((_, bit) => (bits >> bit) & 1);
  // Of three pegs, each can reach the others if each can be left and landed on.
  const pegsAt = (end: number): number => new Set(moves.map((move) => move[end])).size;
  if (bits >> MOVES.length || pegsAt(0) < 3 || pegsAt(1) < 3) {
    fail("damaged", `${bits} is not a set of moves that joins every peg to every other`);
  }
  return moves;
}

export function decode(bytes: Uint8Array): Payload {
  const cursor = new Cursor(bytes);
  const moves = statesMoves(bytes) ? readMoves(cursor) : MOVES;
  const name = cursor.word("a puzzle's name", 64, NAME);
  const colours = cursor.list("colours", 1, 3, () => cursor.word("a colour", 32, /^[a-z]+$/));
  if (new Set(colours.map((colour) => colour[0])).size < colours.length) {
    fail("damaged", `two of the colours ${colours.join(", ")} share a first letter`);
  }
  const keys = placementKeys(colours.length);
  const width = keys.length;
  const choice = (): number => {
    const number = cursor.fixed(1);
    if (number >= width) fail("damaged", `a pattern names placement ${number} of only ${width}`);
    return number;
  };
  const start = cursor.list("start entries", 1, MAX_PATTERN, choice);
  const goal = cursor.list("goal entries", 1, MAX_PATTERN, () =>
    cursor.list("choices in a goal entry", 1, width, choice),
  );
  const placements = readPlacements(cursor, colours.length, keys);
  const layers = readLayers(cursor, width);
  if (cursor.left > 0) fail("damaged", `${cursor.left} bytes follow the last layer`);
  return { moves, name, colours, start, goal, placements, layers };
}
