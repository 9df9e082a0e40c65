/** How a disc looks: its colour, and a mark that tells it apart without colour. */

import type { Table } from "hanoi-tables";
import { fillsOf } from "./palette.js";

const FEW_MARKS = ["plain", "ring"];
const MANY_MARKS = ["stripes", "ring", "dots", "plain", "bars", "checks"];

/** Gives an element the look of one of a table's colours, in place of any other. */
export type Painter = (element: HTMLElement, colour: number) => void;

export function painterFor({ colours, turn }: Table): Painter {
  const fills = fillsOf(colours);
  const marks = colours.length > FEW_MARKS.length ? MANY_MARKS : FEW_MARKS;
  return (element, colour) => {
    element.classList.remove(...marks);
    element.classList.add(marks[colour]);
    element.dataset.colour = colours[colour];
    element.style.setProperty("--fill", fills[colour]);
    element.style.setProperty(
      "--next-fill",
      turn[colour] === colour ? "#0000" : fills[turn[colour]],
    );
  };
}
