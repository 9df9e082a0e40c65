/**
 * Which of a node's edges a pair of placements takes, in a pairs table.
 *
 * That is `near × width + far`, unless the table is renamed. Then the colours of both are numbered
 * in the order in which the near one shows them, so that `gr/b/` to `/bg/r` is looked up as `rg/b/`
 * to `/br/g`. A near placement that is numbered so is a leader, and only leaders have edges.
 */

import { hasTurningDiscs } from "./constraints.js";
import type { Head } from "./head.js";
import { placementKey } from "./placement.js";

export interface PairEdges {
  edge(near: number, far: number): number;
  /** By near placement: its edge to this far one. */
  edgesTo(far: number): number[];
}

export function pairEdges(head: Head, sizes: number): PairEdges {
  return isRenamed(head, sizes) ? renamedEdges(head) : plainEdges(head);
}

/** How many edges a node has. */
export function pairWidth(head: Head, sizes: number): number {
  const width = head.placements.length;
  const renamings = head.colours.reduce((product, _, colour) => product * (colour + 1), 1);
  const nearPlacements = isRenamed(head, sizes) ? width / renamings : width;
  return nearPlacements * width;
}

function isRenamed(head: Head, sizes: number): boolean {
  const { apart, barred, colours, placements, start } = head;
  const coloursMatter = hasTurningDiscs(head) || apart.length > 0 || barred.length > 0;
  const hasColoursEquallyOften = (entry: number): boolean => {
    const discs = placements[entry].flat();
    const counts = colours.map((_, colour) => discs.filter((disc) => disc === colour).length);
    return new Set(counts).size === 1;
  };
  return sizes === 1 && !coloursMatter && start.every(hasColoursEquallyOften);
}

function plainEdges({ placements }: Head): PairEdges {
  const edge = (near: number, far: number): number => near * placements.length + far;
  return { edge, edgesTo: (far) => placements.map((_, near) => edge(near, far)) };
}

/** The colours of a placement's key, in the order in which they first appear. */
function orderOfColours(key: string): string {
  return [...new Set(key.replaceAll("/", ""))].join("");
}

function renamed(key: string, order: string): string {
  return key.replace(/\d/g, (colour) => String(order.indexOf(colour)));
}

/** Looks up a key that must be there: every renaming of a placement is a placement. */
function numbering(keys: string[]): (key: string) => number {
  const numbers = new Map(keys.map((key, number) => [key, number]));
  return (key) => numbers.get(key) as number;
}

function renamedEdges({ placements }: Head): PairEdges {
  const keys = placements.map(placementKey);
  const orders = keys.map(orderOfColours);
  const leaders = keys.map((key, near) => renamed(key, orders[near]));
  const placementNumber = numbering(keys);
  const leaderNumber = numbering(keys.filter((key, near) => key === leaders[near]));
  const firstEdges = leaders.map((leader) => leaderNumber(leader) * keys.length);
  const renamedFar = (far: number, order: string): number =>
    placementNumber(renamed(keys[far], order));
  return {
    edge: (near, far) => firstEdges[near] + renamedFar(far, orders[near]),
    edgesTo(far) {
      // Many near placements show the colours in one order, so each renaming is done once.
      const byOrder: Record<string, number> = {};
      return orders.map(
        (order, near) => firstEdges[near] + (byOrder[order] ??= renamedFar(far, order)),
      );
    },
  };
}
