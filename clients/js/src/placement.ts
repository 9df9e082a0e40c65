/** The ways in which the discs of one size can lie, numbered in edge order. */

import { fail } from "./error.js";

/** The colour numbers on each peg, bottom first. */
export type Placement = readonly (readonly number[])[];

export const MAX_SIZES = 48;
export const MAX_WIDTH = 2 ** 16 - 1;

/** Text that sorts in edge order, since a slash comes before every digit. */
export function placementKey(placement: Placement): string {
  return placement.map((colours) => colours.join("")).join("/");
}

/** The colours that a disc takes as it moves, in order from its own. */
export function coloursOf(colour: number, turn: readonly number[]): number[] {
  const colours = new Set([colour]);
  for (const reached of colours) colours.add(turn[reached]);
  return [...colours];
}

/** The digits of the colours that a disc can take, in order. Discs of one kind can change places. */
export function kindOf(colour: number, turn: readonly number[]): string {
  return coloursOf(colour, turn).sort().join("");
}

/** Which discs a placement has, wherever they lie and however they have turned. */
export function kindsOf(placement: Placement, turn: readonly number[]): string[] {
  return placement.flatMap((colours) => colours.map((colour) => kindOf(colour, turn))).sort();
}

/** Every way to slip one more disc in, in any colour of its kind. */
function insertions(key: string, kind: string): string[] {
  return Array.from({ length: key.length + 1 }).flatMap((_, at) =>
    Array.from(kind, (colour) => key.slice(0, at) + colour + key.slice(at)),
  );
}

/** The keys of every placement of the discs that some entries show, in edge order. */
export function placementKeys(entries: Placement[], turn: readonly number[]): string[] {
  let all: string[] = [];
  for (const kinds of new Set(entries.map((entry) => kindsOf(entry, turn).join()))) {
    let keys = ["/".repeat(entries[0].length - 1)];
    for (const kind of kinds.split(",")) {
      keys = [...new Set(keys.flatMap((key) => insertions(key, kind)))];
      if (all.length + keys.length > MAX_WIDTH) {
        fail("damaged", `the puzzle's discs have over ${MAX_WIDTH} placements`);
      }
    }
    all = all.concat(keys);
  }
  return all.sort();
}

/** A pattern's entry for each size, smallest first. It repeats from the largest down. */
export function bySize<T>(pattern: readonly T[], sizes: number): T[] {
  return Array.from({ length: sizes }, (_, i) => pattern[(sizes - 1 - i) % pattern.length]);
}
