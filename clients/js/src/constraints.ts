/** The rules that make positions impossible, in the puzzle's own words. */

import { PEG_NAMES, type Head } from "./head.js";
import type { Disc } from "./position.js";

interface Breach {
  /** The rule, as in `red may not touch blue`. */
  rule: string;
  /** The disc that may not be touched, if that is the rule. */
  touched?: Disc;
  isTooHigh?: boolean;
}

export function hasConstraints({ apart, barred, heights }: Head): boolean {
  return apart.length + barred.length + heights.length > 0;
}

export function hasTurningDiscs({ turn }: Head): boolean {
  return turn.some((turned, colour) => turned !== colour);
}

function named({ colours }: Head, { colour, size }: Disc): string {
  return `${colours[colour]} ${size}`;
}

/** The rule that a disc of this colour would break on top of a stack. */
function breach(head: Head, peg: number, stack: readonly Disc[], colour: number): Breach | null {
  const { colours, apart, barred, heights } = head;
  const has = (pairs: Head["apart"], first: number, second: number): boolean =>
    pairs.some((pair) => pair[0] === first && pair[1] === second);
  const top = stack.at(-1);
  if (has(barred, colour, peg)) {
    return { rule: `${colours[colour]} may not be on peg ${PEG_NAMES[peg]}` };
  }
  if (top && (has(apart, colour, top.colour) || has(apart, top.colour, colour))) {
    return { rule: `${colours[colour]} may not touch ${colours[top.colour]}`, touched: top };
  }
  if (heights[peg] !== stack.length) return null;
  const discs = `${stack.length} disc${stack.length === 1 ? "" : "s"}`;
  return { rule: `peg ${PEG_NAMES[peg]} holds only ${discs}`, isTooHigh: true };
}

/** Why a stack is impossible, if it is. */
export function stackFault(head: Head, peg: number, stack: readonly Disc[]): string | null {
  for (const [height, disc] of stack.entries()) {
    const found = breach(head, peg, stack.slice(0, height), disc.colour);
    if (!found) continue;
    const { rule, touched } = found;
    const place = touched ? `lies on ${named(head, touched)}` : `is on peg ${PEG_NAMES[peg]}`;
    return `${named(head, disc)} ${place}, and ${rule}`;
  }
  return null;
}

/** Why a lifted disc may not land on a stack, if it may not. */
export function landingFault(
  head: Head,
  peg: number,
  stack: readonly Disc[],
  disc: Disc,
): string | null {
  const turned = head.turn[disc.colour];
  const found = breach(head, peg, stack, turned);
  if (!found) return null;
  const { rule, touched, isTooHigh } = found;
  const lifted = named(head, disc);
  if (isTooHigh) return `${lifted} does not fit: ${rule}`;
  if (turned !== disc.colour) return `${lifted} would turn ${head.colours[turned]}, and ${rule}`;
  if (touched) return `${lifted} would land on ${named(head, touched)}, and ${rule}`;
  return `${lifted} cannot go there: ${rule}`;
}
