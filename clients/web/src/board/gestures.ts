/** Turns clicks, taps and drags on the pegs into the player's actions. */

import type { Actions } from "./actions.js";

// A disc follows a press that has travelled this many pixels.
const DRAG_THRESHOLD = 6;
// A press that never travels this far is still a tap.
const TAP_SLIP = 24;
// A click this soon after a press is the browser's echo of it.
const ECHO_MS = 500;

interface Press {
  down: PointerEvent;
  /** The peg whose disc a drag would carry. There is none if the press may yet scroll the page. */
  source: number | undefined;
  /** The peg from which a disc was lifted before the press. */
  liftedFrom: number | undefined;
  farthest: number;
  dragging: boolean;
}

/** The nearest peg, unless the pointer is well above or below them all. */
function nearestPeg(
  pegs: readonly HTMLElement[],
  { clientX, clientY }: PointerEvent,
): number | undefined {
  const boxes = pegs.filter((peg) => peg.isConnected).map((peg) => peg.getBoundingClientRect());
  const { top, bottom, height } = boxes[0];
  const slack = height / 4;
  if (clientY < top - slack || clientY > bottom + slack) return undefined;
  const gaps = boxes.map(({ left, width }) => Math.abs(left + width / 2 - clientX));
  return gaps.indexOf(Math.min(...gaps));
}

function begin(down: PointerEvent, peg: number, { liftedFrom }: Actions): Press {
  const on = (part: string): boolean => (down.target as Element).matches(part);
  const stack = down.pointerType === "mouse" || on(".grip") ? peg : undefined;
  const source = on(".perch") ? liftedFrom : stack;
  return { down, source, liftedFrom, farthest: 0, dragging: false };
}

function follow(press: Press, event: PointerEvent, actions: Actions): void {
  const { down, source, liftedFrom } = press;
  const travel = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
  press.farthest = Math.max(press.farthest, travel);
  if (source === undefined) return;
  // A lifted disc gives way to another only once the press cannot be a tap that drops it.
  const threshold = (liftedFrom ?? source) === source ? DRAG_THRESHOLD : TAP_SLIP;
  if (!press.dragging && travel >= threshold) press.dragging = actions.grab(source);
  if (press.dragging) actions.carry(event);
}

/** `target` is the peg on which a press that began on `peg` was let go. */
function finish(press: Press, peg: number, target: number | undefined, actions: Actions): void {
  const short = press.farthest < TAP_SLIP;
  if (!press.dragging) {
    // Not left to `click`, which browsers withhold from a tap that follows a quick drag.
    if (short || (press.down.pointerType === "mouse" && target === peg)) actions.choose(peg);
  } else if (short && target === peg && press.liftedFrom === undefined) {
    actions.hover(peg);
  } else {
    actions.release(target);
  }
}

function listenToPeg(pegs: readonly HTMLElement[], peg: number, actions: Actions): void {
  const button = pegs[peg];
  let press: Press | undefined;
  let releasedAt = -Infinity;

  button.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    press = begin(event, peg, actions);
    button.setPointerCapture(event.pointerId);
  });
  button.addEventListener("pointermove", (event) => {
    if (press?.down.pointerId === event.pointerId) follow(press, event, actions);
  });
  const end = (event: PointerEvent): void => {
    if (press?.down.pointerId !== event.pointerId) return;
    if (event.type === "pointerup") finish(press, peg, nearestPeg(pegs, event), actions);
    else if (press.dragging) actions.release();
    press = undefined;
    releasedAt = event.timeStamp;
  };
  button.addEventListener("pointerup", end);
  button.addEventListener("pointercancel", end);
  // Keys and some screen readers send a click alone.
  button.addEventListener("click", (event) => {
    if (event.timeStamp - releasedAt > ECHO_MS) actions.choose(peg);
  });
  button.addEventListener("keydown", () => (releasedAt = -Infinity));
  // A lifted disc hovers over the peg with the mouse or the focus. A finger cannot hover.
  button.addEventListener("pointerenter", (event) => {
    if (event.pointerType !== "touch") actions.hover(peg);
  });
  button.addEventListener("focus", () => {
    if (!press) actions.hover(peg);
  });
}

export function listenToGestures(pegs: readonly HTMLElement[], actions: Actions): void {
  pegs.forEach((_, peg) => listenToPeg(pegs, peg, actions));
}
