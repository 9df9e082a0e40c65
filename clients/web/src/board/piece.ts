/** One disc in a scene: it flies from place to place, and turns over when its colour changes. */

import type { Disc } from "hanoi-tables";
import { make } from "../dom.js";
import type { Painter } from "./discs.js";

const HALF_TURN_MS = 210;

/** The middle of a disc's lower edge, in per cent of the scene. */
export interface Point {
  x: number;
  y: number;
}

const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
const styleAt = ({ x, y }: Point): Keyframe => ({ left: `${x}%`, bottom: `${y}%` });

export class Piece {
  readonly element = make("div", "disc");
  readonly size: number;
  readonly #paint: Painter;
  #colour: number;
  #at: Point | undefined;
  #flight: Animation | undefined;

  constructor({ size, colour }: Disc, paint: Painter) {
    this.size = size;
    this.#colour = colour;
    this.#paint = paint;
    this.element.dataset.size = String(size);
    paint(this.element, colour);
  }

  get colour(): number {
    return this.#colour;
  }

  /** The new face appears while the disc is edge on. */
  turnTo(colour: number, ms: number): void {
    if (colour === this.#colour) return;
    this.#colour = colour;
    const { element } = this;
    if (ms === 0 || reducedMotion()) {
      this.#paint(element, colour);
      return;
    }
    const half = Math.min(ms, HALF_TURN_MS);
    element.animate({ scale: ["1 1", "1 0"] }, half).onfinish = () => {
      this.#paint(element, this.#colour);
      element.animate({ scale: ["1 0", "1 1"] }, half);
    };
  }

  /** `route` gives the points to pass on the way from where the disc is. */
  fly(to: Point, ms: number, route: (from: Point) => Point[]): void {
    const from = this.#at;
    if (from?.x === to.x && from.y === to.y) return;
    this.#at = to;
    Object.assign(this.element.style, styleAt(to));
    this.#flight?.cancel();
    if (!from || ms === 0 || reducedMotion()) return;
    const path = evenlyPaced([from, ...route(from), to]);
    this.#flight = this.element.animate(path, { duration: ms, easing: "ease-in-out" });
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
