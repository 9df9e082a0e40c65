/** The positions that a file covers: the possible ones of its puzzle, at its number of sizes. */

import { fail } from "./error.js";
import type { Head } from "./head.js";
import { Position, type Stacks } from "./position.js";
import { Rules } from "./rules.js";

export class Domain {
  readonly rules: Rules;
  readonly sizes: number;
  readonly start: Position;

  constructor(head: Head, sizes: number) {
    this.rules = new Rules(head);
    this.sizes = sizes;
    this.start = this.rules.start(sizes);
    if (this.rules.fault(this.start)) fail("damaged", "the start is impossible");
  }

  parse(text: string): Position {
    if (typeof text !== "string") {
      fail("bad-position", `expected a position or its text, found ${typeof text}`);
    }
    return this.covered(this.rules.parse(text));
  }

  fromPegs(pegs: Stacks): Position {
    return this.covered(this.rules.fromPegs(pegs));
  }

  /** A caller's position or text, which may come from another table, once it is checked. */
  covered(position: Position | string): Position {
    if (!(position instanceof Position)) return this.parse(position);
    const { rules } = this;
    const isOwn = position.rules === rules;
    if (!isOwn && position.rules.notation !== rules.notation) {
      const found = position.rules.letters;
      if (found === rules.letters)
        fail("not-covered", "it has other pegs or discs than this table");
      fail("not-covered", `its colours are "${found}", and this table's "${rules.letters}"`);
    }
    if (position.sizes !== this.sizes) {
      fail("not-covered", `it has ${position.sizes} sizes, and this table is for ${this.sizes}`);
    }
    const fault = isOwn ? null : rules.fault(position);
    return fault ? fail("bad-position", fault) : position;
  }
}
