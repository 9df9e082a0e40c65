/**
 * Cuts the layers of an ordinary table out of those of a pairs table.
 *
 * From the root down, each node keeps the edges whose far placement is the goal's, and each layer
 * keeps the nodes that those edges lead to. Weights stay as they are, so no distance changes.
 */

import { LEAVES, NO_PATH, type Layer } from "./payload.js";

const NOT_REACHED = -1;

/** Some edges of some nodes, in that order. A node of the layer has `pairWidth` edges. */
function kept(layer: Layer, pairWidth: number, nodes: number[], edges: number[]): Layer {
  const children = new Uint32Array(nodes.length * edges.length);
  const weights = new Float64Array(children.length);
  let to = 0;
  for (const node of nodes) {
    for (const edge of edges) {
      const from = node * pairWidth + edge;
      children[to] = layer.children[from];
      weights[to] = layer.weights[from];
      to++;
    }
  }
  return { children, weights, heaviest: new Float64Array(nodes.length) };
}

/** Numbers the children from 0, in the order in which they appear, and gives their old numbers. */
function renumber(children: Uint32Array, nodesBelow: number): number[] {
  const newNumbers = new Int32Array(nodesBelow).fill(NOT_REACHED);
  const reached: number[] = [];
  for (let edge = 0; edge < children.length; edge++) {
    const child = children[edge];
    if (newNumbers[child] === NOT_REACHED) {
      newNumbers[child] = reached.length;
      reached.push(child);
    }
    children[edge] = newNumbers[child];
  }
  return reached;
}

/** Fills in each node's heaviest path, from those of the layer below. */
function weigh({ children, weights, heaviest }: Layer, below: Float64Array): void {
  const width = children.length / heaviest.length;
  for (let node = 0, edge = 0; node < heaviest.length; node++) {
    let most = NO_PATH;
    for (const end = edge + width; edge < end; edge++) {
      const rest = below[children[edge]];
      // An edge may have its weight for the sake of other goals, and have no path to this one.
      if (rest !== NO_PATH) most = Math.max(most, weights[edge] + rest);
    }
    heaviest[node] = most;
  }
}

/** `edgesToGoal` has, for each size from the smallest, the edges that a node keeps. */
export function layersTowards(
  pairLayers: readonly Layer[],
  pairWidth: number,
  edgesToGoal: number[][],
): Layer[] {
  const layers: Layer[] = [];
  let nodes = [0];
  for (let i = pairLayers.length - 1; i >= 0; i--) {
    const layer = kept(pairLayers[i], pairWidth, nodes, edgesToGoal[i]);
    if (i > 0) nodes = renumber(layer.children, pairLayers[i - 1].heaviest.length);
    layers.unshift(layer);
  }
  let below: Float64Array = Float64Array.from(LEAVES);
  for (const layer of layers) {
    weigh(layer, below);
    below = layer.heaviest;
  }
  return layers;
}
