/** Discs, moves and positions. */

import type { Rules } from "./rules.js";

/** One disc. */
export interface Disc {
  /** From 1, the smallest. */
  readonly size: number;
  /** An index into the table's `colours`. */
  readonly colour: number;
}

/** The discs on each peg, from A, each bottom first. */
export type Stacks = readonly (readonly Disc[])[];

/** The peg that a disc leaves, then the peg that it lands on, such as `"AB"`. Pegs run to F. */
export type Move = string;

/** A sound position, which never changes. Only a table makes one. */
export class Position {
  /** @internal */
  readonly rules: Rules;
  /** @internal A placement number for each size, smallest first. */
  readonly placements: readonly number[];

  /** @internal */
  constructor(rules: Rules, placements: readonly number[]) {
    this.rules = rules;
    this.placements = placements;
  }

  /** How many sizes of disc it has. */
  get sizes(): number {
    return this.placements.length;
  }

  /** One stack for each of the table's pegs, as a fresh copy. */
  get pegs(): Stacks {
    const { pegs, placements } = this.rules.head;
    const stacks: Disc[][] = [];
    for (let peg = 0; peg < pegs; peg++) {
      const discs: Disc[] = (stacks[peg] = []);
      for (let size = this.sizes; size > 0; size--) {
        for (const colour of placements[this.placements[size - 1]][peg])
          discs.push({ size, colour });
      }
    }
    return stacks;
  }

  /** Its canonical text, such as `3t2a1t//3a2t1a`. */
  toString(): string {
    return this.pegs.map((discs) => discs.map((disc) => this.rules.spell(disc)).join("")).join("/");
  }

  /** The same text, so that `JSON.stringify` writes what `parse` reads. */
  toJSON(): string {
    return this.toString();
  }
}
