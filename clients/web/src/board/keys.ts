/** Turns keys into the player's actions. */

import type { Actions } from "./actions.js";
import { pegNamed } from "./pegs.js";

const HAS_OWN_KEYS = "input, select, [role=menu]";

/** Acts on a key if it is one of the board's, and says whether it was. */
export function pressKey(
  event: KeyboardEvent,
  pegs: readonly HTMLElement[],
  actions: Actions,
): boolean {
  const [target] = event.composedPath() as Element[];
  if (event.altKey || event.ctrlKey || event.metaKey) return false;
  if (target.closest(HAS_OWN_KEYS)) return false;
  const key = event.key.toLowerCase();
  const named = pegNamed(key, pegs.length);
  const focused = pegs.findIndex((button) => button === target);
  if (named >= 0) {
    pegs[named].focus();
    if (!event.repeat) actions.choose(named);
  } else if (focused >= 0 && (key === "arrowleft" || key === "arrowright")) {
    pegs[(focused + (key === "arrowleft" ? pegs.length - 1 : 1)) % pegs.length].focus();
  } else if (key === "h") {
    actions.hint();
  } else if (key === "u") {
    actions.undo();
  } else if (key === "escape" && actions.liftedFrom !== undefined) {
    // With no disc to put back, Escape is left to any dialog around the board.
    actions.release();
  } else {
    return false;
  }
  event.preventDefault();
  return true;
}
