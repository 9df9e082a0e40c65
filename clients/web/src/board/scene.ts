/** Draws discs on rods, and sends them between places. Lengths are per cent of the scene. */

import type { Stacks, Table } from "hanoi-tables";
import { make } from "../dom.js";
import { painterFor } from "./discs.js";
import { Piece, type Point } from "./piece.js";
import { discCount, isOneSize } from "./traits.js";

// By the number of pegs, since narrower discs must be thinner too.
const TALLEST_DISC: Record<number, number> = { 3: 14, 4: 13, 5: 11, 6: 9 };
const TALLEST_PILE = 78;
// A full peg of balls and one lifted over it, together.
const BALLS_HEIGHT = 88;
const SHORTEST_ROD = 58;
const CLEARANCE = 4;
// Widths are per cent of one peg's share of the scene.
const WIDEST_DISC = 90;
const WIDTH_RANGE = 58.5;
const WIDEST_STEP = 19.5;
const LIFT_MS = 130;

const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);

/** The most discs that can be on one peg. */
export function tallestStack(table: Table): number {
  const { heights } = table;
  const discs = discCount(table);
  return heights.length > 0 ? Math.min(discs, Math.max(...heights)) : discs;
}

/**
 * A piece for each disc of a position. Discs have no identity, since two may be alike and one may
 * turn. So the pieces that can stay do, and the others go where their size, and if possible their
 * colour, is wanted.
 */
function rearranged(stacks: readonly Piece[][], pegs: Stacks): Piece[][] {
  const loose = new Set(stacks.flat());
  const take = (candidates: Iterable<Piece>, size: number, colour?: number): Piece | undefined => {
    const piece = [...candidates].find(
      (it) => it.size === size && it.colour === (colour ?? it.colour),
    );
    return piece && loose.delete(piece) ? piece : undefined;
  };
  return pegs
    .map((discs, peg) =>
      discs.map(({ size, colour }, i) => take(stacks[peg].slice(i, i + 1), size, colour)),
    )
    .map((row, peg) => pegs[peg].map(({ size, colour }, i) => row[i] ?? take(loose, size, colour)))
    .map((row, peg) => pegs[peg].flatMap(({ size }, i) => row[i] ?? take(loose, size) ?? []));
}

export class Scene {
  readonly #root: HTMLElement;
  /** By peg, bottom first. A lifted piece is still the top of its stack. */
  #stacks: Piece[][] = [[], [], []];
  #discHeight = 0;
  #hoverHeight = 0;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.clear();
  }

  /** Takes away the discs, and leaves the rods. */
  clear(): void {
    this.#stacks = this.#stacks.map(() => []);
    this.#root.style.setProperty("--discs", "0");
    this.#draw(this.#stacks.map(() => SHORTEST_ROD));
  }

  /** Sets out a table's rods and discs, scaled for so many on one peg. `show` places them. */
  lay(table: Table, discs: number): void {
    const { sizes, pegCount, heights, start } = table;
    this.#discHeight = isOneSize(table)
      ? BALLS_HEIGHT / (Math.max(discs, pegCount) + 1)
      : Math.min(TALLEST_DISC[pegCount], TALLEST_PILE / discs);
    const rodFor = (count: number): number => count * this.#discHeight + CLEARANCE;
    const fullRod = Math.max(SHORTEST_ROD, rodFor(discs));
    this.#hoverHeight = fullRod + CLEARANCE / 2;
    this.#root.style.setProperty("--discs", String(discs));
    this.#root.style.setProperty("--disc-height", `${this.#discHeight}%`);

    const step = Math.min(WIDEST_STEP, WIDTH_RANGE / (sizes - 1));
    const widest = sizes === 1 ? WIDEST_DISC - WIDEST_STEP : WIDEST_DISC;
    const paint = painterFor(table);
    this.#stacks = start.pegs.map((stack) => stack.map((disc) => new Piece(disc, paint)));
    for (const { element, size } of this.#stacks.flat()) {
      element.style.setProperty("--width", `${(widest - step * (sizes - size)) / pegCount}%`);
    }
    // A short rod leaves no room that could be taken for one more disc.
    const shortRod = (count: number): number => (count + 0.25) * this.#discHeight;
    this.#draw(
      this.#stacks.map((_, peg) => (heights[peg] <= discs ? shortRod(heights[peg]) : fullRod)),
    );
  }

  /** Sends every disc to its place, in `ms` milliseconds. */
  show(pegs: Stacks, ms = 0): void {
    this.#stacks = rearranged(this.#stacks, pegs);
    this.#stacks.forEach((pieces, peg) => {
      pieces.forEach((piece, height) => {
        this.#send(piece, { x: this.#centreOf(peg), y: height * this.#discHeight }, ms, false);
        piece.turnTo(pegs[peg][height].colour, ms);
        piece.element.classList.toggle("topmost", height === pieces.length - 1);
      });
    });
  }

  /** Holds the top disc of one peg in the air over another, or over its own. */
  hover(from: number, over: number): void {
    this.#hold(from, { x: this.#centreOf(over), y: this.#hoverHeight }, LIFT_MS);
  }

  /** Holds the top disc of a peg under a pointer. */
  carry(from: number, pointer: PointerEvent): void {
    const box = this.#root.getBoundingClientRect();
    const x = (100 * (pointer.clientX - box.left)) / box.width;
    const y = (100 * (box.bottom - pointer.clientY)) / box.height - this.#discHeight / 2;
    this.#hold(from, { x: clamp(x, 100), y: clamp(y, 100 - this.#discHeight) }, 0);
  }

  /** How high a stack reaches, as a CSS length. */
  heightOf(discs: number): string {
    return `${discs * this.#discHeight}%`;
  }

  /** How high a lifted disc hangs, as a CSS length. */
  get perch(): string {
    return `${this.#hoverHeight}%`;
  }

  #centreOf(peg: number): number {
    return (100 * peg + 50) / this.#stacks.length;
  }

  #draw(rodHeights: readonly number[]): void {
    const rods = rodHeights.map((height, peg) => {
      const rod = make("div", "rod");
      Object.assign(rod.style, { left: `${this.#centreOf(peg)}%`, height: `${height}%` });
      return rod;
    });
    const pieces = this.#stacks.flat().sort((a, b) => a.size - b.size || a.colour - b.colour);
    this.#root.replaceChildren(...rods, ...pieces.map((piece) => piece.element));
  }

  #hold(from: number, at: Point, ms: number): void {
    const piece = this.#stacks[from].at(-1);
    if (piece) this.#send(piece, at, ms, true);
  }

  #send(piece: Piece, to: Point, ms: number, held: boolean): void {
    piece.element.classList.toggle("held", held);
    piece.fly(to, ms, (from) => {
      const samePeg = Math.abs(from.x - to.x) < this.#centreOf(0);
      return samePeg ? [] : [from, to].map(({ x }) => ({ x, y: this.#hoverHeight }));
    });
  }
}
