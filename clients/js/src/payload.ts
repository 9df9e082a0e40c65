/** Decodes a payload and checks every number in it, so that no look-up can go wrong later. */

import { Cursor } from "./cursor.js";
import { fail } from "./error.js";
import { readHead, type Head } from "./head.js";
import { MAX_SIZES } from "./placement.js";

export const PAIRS_VERSION = 4;

const MAX_EDGES = 2 ** 27;
const VERSIONS_BY_MARK: Partial<Record<number, number>> = { 0: 2, 255: 3, 254: PAIRS_VERSION };

/** The leaves at which a path can end. The third marks an impossible position. */
export const HAS_DISTANCE = 0;
export const DEAD_END = 1;

/** The heaviest path of a node under which no position has a distance. */
export const NO_PATH = -1;

/** The heaviest path of each leaf, from version 3. */
export const LEAVES = [0, NO_PATH, NO_PATH];

/** The edges of one size: node `i` has those from `i × width`. */
export interface Layer {
  children: Uint32Array;
  weights: Float64Array;
  /** By node: the greatest distance under it, or −1 if there is none. */
  heaviest: Float64Array;
}

export interface Payload {
  head: Head;
  /** Smallest size first. */
  layers: Layer[];
}

function readEdges(
  cursor: Cursor,
  where: string,
  nodes: number,
  width: number,
  below: Float64Array,
): Layer {
  const children = new Uint32Array(nodes * width);
  const weights = new Float64Array(nodes * width);
  const heaviest = new Float64Array(nodes);
  for (let node = 0, edge = 0; node < nodes; node++) {
    let most = NO_PATH;
    for (const end = edge + width; edge < end; edge++) {
      const child = (children[edge] = cursor.varint(252));
      const weight = (weights[edge] = cursor.varint());
      if (child >= below.length) fail("damaged", `${where} leads to missing node ${child}`);
      const rest = below[child];
      if (rest === NO_PATH && weight > 0) {
        fail("damaged", `${where} has a weight on an edge to no distance`);
      }
      if (weight + rest > most) most = weight + rest;
    }
    if (most > Number.MAX_SAFE_INTEGER) fail("damaged", `${where} has a path of 2^53 or more`);
    heaviest[node] = most;
  }
  return { children, weights, heaviest };
}

function readLayers(cursor: Cursor, widthAt: (sizes: number) => number, leaves: number[]): Layer[] {
  let below: Float64Array = Float64Array.from(leaves);
  let edgesInAll = 0;
  const layers = cursor.list("layers", 1, MAX_SIZES, (index, sizes) => {
    const width = widthAt(sizes);
    const where = `the layer of size ${index + 1}`;
    const count = cursor.varint();
    edgesInAll += count;
    if (edgesInAll > MAX_EDGES) fail("damaged", `${where} passes the limit of ${MAX_EDGES} edges`);
    if (count * 2 > cursor.left) fail("damaged", `${where} has more edges than bytes to hold them`);
    if (count === 0 || count % width !== 0) {
      fail("damaged", `${where} has ${count} edges, which is not whole nodes of ${width}`);
    }
    const layer = readEdges(cursor, where, count / width, width, below);
    below = layer.heaviest;
    return layer;
  });
  if (below.length !== 1) fail("damaged", `expected one root, found ${below.length}`);
  if (below[0] === NO_PATH) fail("damaged", "no position has a distance");
  return layers;
}

/** The format version that a payload is written in. Version 1 begins with its name's length. */
export function versionOf(payload: Uint8Array): number {
  return VERSIONS_BY_MARK[payload[0]] ?? 1;
}

/** `widthOf` gives the number of edges that a node has. */
export function decode(bytes: Uint8Array, widthOf: (head: Head, sizes: number) => number): Payload {
  const cursor = new Cursor(bytes);
  const version = versionOf(bytes);
  const head = readHead(cursor, version);
  const leaves = version < 3 ? [0] : LEAVES;
  const layers = readLayers(cursor, (sizes) => widthOf(head, sizes), leaves);
  if (cursor.left > 0) fail("damaged", `${cursor.left} bytes follow the last layer`);
  return { head, layers };
}
