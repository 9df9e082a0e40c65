/** Which positions a puzzle has, and what a move does. Nothing here knows a distance. */

import { hasConstraints, landingFault, stackFault } from "./constraints.js";
import { fail, quote } from "./error.js";
import { PEG_NAMES, type Head } from "./head.js";
import { bySize, kindOf, kindsOf, MAX_SIZES, placementKey, type Placement } from "./placement.js";
import { Position, type Disc, type Stacks } from "./position.js";

const PEG_COUNTS = ["three", "four", "five", "six"];

export class Rules {
  readonly head: Head;
  /** The colours' first letters, in order. */
  readonly letters: string;
  /** The letters, pegs and discs. Rules that agree in it can read each other's positions. */
  readonly notation: string;
  /** Whether every size has the same discs and no rule constrains them, so that all is possible. */
  readonly allowsAll: boolean;
  readonly #numbers: Map<string, number>;
  /** By placement: text that is the same for the same discs. */
  readonly #discs: string[];

  constructor(head: Head) {
    this.head = head;
    this.letters = head.colours.map((colour) => colour[0]).join("");
    this.#numbers = new Map(head.placements.map((placement, i) => [placementKey(placement), i]));
    this.#discs = head.placements.map((placement) => kindsOf(placement, head.turn).join());
    const discSets = [...new Set(this.#discs)].sort();
    this.notation = [this.letters, head.pegs, ...discSets].join(" ");
    this.allowsAll = !hasConstraints(head) && discSets.length === 1;
    // Every position points here, and frameworks do not wrap or watch what is frozen.
    Object.freeze(this);
  }

  /** The start at some number of sizes, which may be impossible. */
  start(sizes: number): Position {
    return new Position(this, bySize(this.head.start, sizes));
  }

  spell(disc: Disc): string {
    return `${disc.size}${this.letters[disc.colour]}`;
  }

  parse(text: string): Position {
    const { pegs } = this.head;
    const stacks = text.split("/", pegs + 1);
    if (stacks.length !== pegs) {
      const expected = `${PEG_COUNTS[pegs - 3]} pegs between slashes`;
      fail("bad-position", `expected ${expected}, found ${quote(text)}`);
    }
    const isSized = /\d/.test(text) || !this.#hasOneSize();
    return this.fromPegs(
      stacks.map((stack, peg) => this.#parseStack(stack, PEG_NAMES[peg], isSized)),
    );
  }

  #hasOneSize(): boolean {
    return this.fault(this.start(2)) !== null;
  }

  #parseStack(text: string, peg: string, isSized: boolean): Disc[] {
    const discs = [];
    const nextDisc = isSized ? /([1-9]\d*)([a-z])/y : /()([a-z])/y;
    const expected = isSized ? "a size and a letter" : "a letter";
    while (nextDisc.lastIndex < text.length) {
      const rest = text.slice(nextDisc.lastIndex);
      const [, size, letter] =
        nextDisc.exec(text) ??
        fail("bad-position", `expected ${expected} on peg ${peg}, found ${quote(rest)}`);
      const colour = this.letters.indexOf(letter);
      if (colour < 0) {
        fail("bad-position", `peg ${peg} has letter ${letter}, which is not in "${this.letters}"`);
      }
      discs.push({ size: isSized ? Number(size) : 1, colour });
    }
    return discs;
  }

  fromPegs(pegs: Stacks): Position {
    const count = this.head.pegs;
    if (!isList(pegs) || pegs.length !== count || ![...pegs].every(isList)) {
      fail("bad-position", `expected ${PEG_COUNTS[count - 3]} arrays of discs, one for each peg`);
    }
    const placements: number[][][] = [];
    pegs.forEach((discs, peg) => {
      let under = MAX_SIZES;
      for (const disc of discs) {
        this.#checkDisc(disc, under, PEG_NAMES[peg]);
        under = disc.size;
        while (placements.length < disc.size) placements.push(pegs.map(() => []));
        placements[disc.size - 1][peg].push(disc.colour);
      }
    });
    if (placements.length === 0) fail("bad-position", "there are no discs");
    const { start } = this.head;
    const numbers = placements.map((placement, i) => {
      const number = this.#numbers.get(placementKey(placement)) ?? -1;
      const entry = start[(placements.length - 1 - i) % start.length];
      const isRight = number >= 0 && (this.allowsAll || this.#discs[number] === this.#discs[entry]);
      return isRight ? number : fail("bad-position", this.#wrongDiscs(placement, entry, i + 1));
    });
    const fault = this.#stacksFault(pegs);
    return fault ? fail("bad-position", fault) : new Position(this, numbers);
  }

  #checkDisc(disc: Disc | undefined, under: number, peg: string): void {
    const { size = NaN, colour = NaN } = disc ?? {};
    if (!Number.isInteger(size) || size < 1 || size > MAX_SIZES) {
      fail("bad-position", `peg ${peg} has size ${size}; sizes are whole, 1 to ${MAX_SIZES}`);
    }
    if (!Number.isInteger(colour) || colour < 0 || colour >= this.letters.length) {
      const last = this.letters.length - 1;
      fail("bad-position", `peg ${peg} has colour ${colour}; colours are numbered 0 to ${last}`);
    }
    if (size > under) {
      fail(
        "bad-position",
        `peg ${peg} has size ${size} on size ${under}; list each peg bottom first`,
      );
    }
  }

  /** Words for a disc too many, or else for one that is missing. */
  #wrongDiscs(placement: Placement, startEntry: number, size: number): string {
    const { placements, turn } = this.head;
    const wanted = kindsOf(placements[startEntry], turn);
    const unseen = [...wanted];
    for (const colour of placement.flat()) {
      const kind = kindOf(colour, turn);
      if (!unseen.includes(kind)) {
        const count = wanted.filter((other) => other === kind).length;
        const times = count === 1 ? "once" : `${count} times`;
        const fault = count === 0 ? "is not in this puzzle" : `appears more than ${times}`;
        return `disc ${this.spell({ size, colour })} ${fault}`;
      }
      unseen.splice(unseen.indexOf(kind), 1);
    }
    return `disc ${this.spell({ size, colour: Number(unseen[0][0]) })} is missing`;
  }

  #stacksFault(pegs: Stacks): string | null {
    if (this.allowsAll) return null;
    return pegs.map((stack, peg) => stackFault(this.head, peg, stack)).find(Boolean) ?? null;
  }

  /** Why a position in this notation is impossible, if it is. */
  fault(position: Position): string | null {
    if (this.allowsAll) return null;
    for (const [i, entry] of bySize(this.head.start, position.sizes).entries()) {
      const number = position.placements[i];
      if (this.#discs[number] === this.#discs[entry]) continue;
      return this.#wrongDiscs(this.head.placements[number], entry, i + 1);
    }
    return this.#stacksFault(position.pegs);
  }

  #top(position: Position, peg: number): Disc | undefined {
    for (let size = 1; size <= position.sizes; size++) {
      const colour = this.head.placements[position.placements[size - 1]][peg].at(-1);
      if (colour !== undefined) return { size, colour };
    }
    return undefined;
  }

  /** The disc that moves and the position after, or the reason why the move is illegal. */
  attempt(position: Position, move: string): { disc: Disc; position: Position } | string {
    const from = PEG_NAMES.indexOf(move[0]);
    const to = PEG_NAMES.indexOf(move[1]);
    const disc = this.#top(position, from);
    if (!disc) return `peg ${move[0]} is empty`;
    const under = this.#top(position, to);
    if (under && under.size < disc.size) {
      return `${this.spell(disc)} would land on the smaller ${this.spell(under)} on peg ${move[1]}`;
    }
    const fault = this.allowsAll ? null : landingFault(this.head, to, position.pegs[to], disc);
    if (fault) return fault;
    const placements = [...position.placements];
    const placement = [...this.head.placements[placements[disc.size - 1]]];
    placement[from] = placement[from].slice(0, -1);
    placement[to] = [...placement[to], this.head.turn[disc.colour]];
    // Opening checked that the placements are all the ways in which these discs can lie.
    placements[disc.size - 1] = this.#numbers.get(placementKey(placement)) as number;
    return { disc, position: new Position(this, placements) };
  }
}

/** `Array.isArray` without its narrowing to `any[]`. */
function isList(value: unknown): boolean {
  return Array.isArray(value);
}
