/** Draws discs on three rods, and flies them between places. Lengths are per cent of the scene. */

import type { Disc, Pegs, Table } from "hanoi-tables";
import { make } from "../dom.js";
import { makeDisc } from "./discs.js";
import { fillsOf } from "./palette.js";

const TALLEST_DISC = 14;
const TALLEST_PILE = 78;
const SHORTEST_ROD = 58;
const CLEARANCE = 4;
const WIDEST_DISC = 30;
const WIDTH_RANGE = 19.5;
const WIDEST_STEP = 6.5;
const LIFT_MS = 130;

/** The middle of a disc's lower edge. */
interface Point {
  x: number;
  y: number;
}

interface Piece {
  element: HTMLElement;
  at?: Point;
  flight?: Animation;
}

const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
const centreOf = (peg: number): number => (100 * peg + 50) / 3;
const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
const styleAt = ({ x, y }: Point): Keyframe => ({ left: `${x}%`, bottom: `${y}%` });

export class Scene {
  readonly #root: HTMLElement;
  /** By size, then by colour. */
  #pieces: Piece[][] = [];
  #discHeight = 0;
  #hoverHeight = 0;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.clear();
  }

  /** Takes away the discs, and leaves the rods. */
  clear(): void {
    this.lay({ sizes: 0, colours: [] }, 0);
  }

  /** Sets out the rods and a table's discs, scaled for so many on one peg. `show` places them. */
  lay({ sizes, colours }: Pick<Table, "sizes" | "colours">, discs: number): void {
    this.#discHeight = Math.min(TALLEST_DISC, TALLEST_PILE / discs);
    const rodHeight = Math.max(SHORTEST_ROD, discs * this.#discHeight + CLEARANCE);
    this.#hoverHeight = rodHeight + CLEARANCE / 2;
    this.#root.style.setProperty("--discs", String(discs));
    this.#root.style.setProperty("--disc-height", `${this.#discHeight}%`);
    this.#root.style.setProperty("--rod-height", `${rodHeight}%`);

    const step = Math.min(WIDEST_STEP, WIDTH_RANGE / (sizes - 1));
    const widest = sizes === 1 ? WIDEST_DISC - WIDEST_STEP : WIDEST_DISC;
    const fills = fillsOf(colours);
    this.#pieces = Array.from({ length: sizes }, (_, i) =>
      colours.map((_, colour) => {
        const element = makeDisc({ size: i + 1, colour }, colours, fills);
        element.style.width = `${widest - step * (sizes - 1 - i)}%`;
        return { element };
      }),
    );
    const rods = [0, 1, 2].map((peg) => {
      const rod = make("div", "rod");
      rod.style.left = `${centreOf(peg)}%`;
      return rod;
    });
    this.#root.replaceChildren(...rods, ...this.#pieces.flat().map((piece) => piece.element));
  }

  /** Sends every disc to its place, in `ms` milliseconds. */
  show(pegs: Pegs, ms = 0): void {
    pegs.forEach((discs, peg) => {
      discs.forEach((disc, height) => {
        this.#send(disc, { x: centreOf(peg), y: height * this.#discHeight }, ms, false);
        this.#pieceOf(disc).element.classList.toggle("topmost", height === discs.length - 1);
      });
    });
  }

  /** Holds a disc in the air above a peg. */
  hover(disc: Disc, peg: number): void {
    this.#send(disc, { x: centreOf(peg), y: this.#hoverHeight }, LIFT_MS, true);
  }

  /** Holds a disc under a pointer. */
  carry(disc: Disc, pointer: PointerEvent): void {
    const box = this.#root.getBoundingClientRect();
    const x = (100 * (pointer.clientX - box.left)) / box.width;
    const y = (100 * (box.bottom - pointer.clientY)) / box.height - this.#discHeight / 2;
    this.#send(disc, { x: clamp(x, 100), y: clamp(y, 100 - this.#discHeight) }, 0, true);
  }

  /** How high a stack reaches, as a CSS length. */
  heightOf(discs: number): string {
    return `${discs * this.#discHeight}%`;
  }

  /** How high a lifted disc hangs, as a CSS length. */
  get perch(): string {
    return `${this.#hoverHeight}%`;
  }

  #pieceOf({ size, colour }: Disc): Piece {
    return this.#pieces[size - 1][colour];
  }

  #send(disc: Disc, to: Point, ms: number, held: boolean): void {
    const piece = this.#pieceOf(disc);
    const { element, at: from } = piece;
    element.classList.toggle("held", held);
    if (from?.x === to.x && from.y === to.y) return;
    piece.at = to;
    Object.assign(element.style, styleAt(to));
    piece.flight?.cancel();
    if (!from || ms === 0 || reducedMotion()) return;
    const samePeg = Math.abs(from.x - to.x) < centreOf(0);
    const overRods = [from, to].map(({ x }) => ({ x, y: this.#hoverHeight }));
    const path = samePeg ? [from, to] : [from, ...overRods, to];
    piece.flight = element.animate(evenlyPaced(path), { duration: ms, easing: "ease-in-out" });
  }
}

function evenlyPaced(path: Point[]): Keyframe[] {
  let travelled = 0;
  const marks = path.map((point, i) => {
    const before = path[Math.max(i - 1, 0)];
    // A scene is about twice as wide as it is high.
    return (travelled += Math.hypot(2 * (point.x - before.x), point.y - before.y));
  });
  return path.map((point, i) => ({ ...styleAt(point), offset: marks[i] / travelled, zIndex: 2 }));
}
