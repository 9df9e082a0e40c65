/** Takes the controls that a site does not want off the board, whatever the state of the game. */

import { find } from "../dom.js";

// A group that has nothing left in it would still take up room.
const GROUPS = [".returns", ".controls", "#score", ".bottom"];

export function withholdAllBut(board: HTMLElement, shown: ReadonlySet<string>): void {
  const withhold = (part: HTMLElement, withheld: boolean): void => {
    // Hiding the focused button would lose the keyboard focus.
    if (withheld && part.matches(":focus-within")) board.focus({ preventScroll: true });
    part.classList.toggle("withheld", withheld);
  };
  for (const part of board.querySelectorAll<HTMLElement>("[data-control]")) {
    withhold(part, !shown.has(part.dataset.control ?? ""));
  }
  for (const selector of GROUPS) {
    const group = find(board, selector);
    withhold(group, !group.querySelector("[data-control]:not(.withheld)"));
  }
}
