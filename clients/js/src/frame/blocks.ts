/** A frame's blocks (RFC 8878, section 3.1.1.2), unpacked one after another into one buffer. */

import { type Part, refuse } from "./bits.js";
import { Literals } from "./literals.js";
import { Sequences } from "./sequences.js";

const MAX_BLOCK = 2 ** 17;

const RAW = 0;
const RUN = 1;
const COMPRESSED = 2;

/** Writes a block's content from `at` on, and gives its end. It must fit in `content`. */
function apply(
  literals: Uint8Array,
  sequences: Uint32Array,
  content: Uint8Array,
  at: number,
  window: number,
): number {
  let used = 0;
  let spare = content.length - at - literals.length;
  for (let i = 0; i < sequences.length; i += 3) {
    const usedAfter = used + sequences[i];
    const offset = sequences[i + 1];
    const length = sequences[i + 2];
    if (usedAfter > literals.length) refuse("has a block that runs out of literals");
    while (used < usedAfter) content[at++] = literals[used++];
    if (offset === 0 || offset > at || offset > window) refuse("has a match outside the window");
    if ((spare -= length) < 0) refuse("has a block that is too long");
    for (const end = at + length; at < end; at++) content[at] = content[at - offset];
  }
  content.set(literals.subarray(used), at);
  return at + literals.length - used;
}

/** Takes every block. Together they must hold exactly `length` bytes. */
export function unpackBlocks(frame: Part, window: number, length: number): Uint8Array {
  const fewer = `holds fewer than its ${length} bytes`;
  // A block that holds anything has four bytes or more, which bounds the memory to set aside.
  if (length > (frame.end / 4) * MAX_BLOCK) refuse(fewer);
  const content = new Uint8Array(length);
  const longest = Math.min(window, MAX_BLOCK);
  const literals = new Literals();
  const sequences = new Sequences();
  let filled = 0;

  for (let isLast = 0; !isLast;) {
    const header = frame.number(3);
    const [kind, size] = [(header >> 1) & 3, header >> 3];
    const room = Math.min(longest, length - filled);
    isLast = header & 1;
    if (size > (kind === COMPRESSED ? longest : room)) refuse("has a block that is too long");
    if (kind === RAW) {
      content.set(frame.bytes(size), filled);
      filled += size;
    } else if (kind === RUN) {
      content.fill(frame.number(1), filled, filled + size);
      filled += size;
    } else if (kind === COMPRESSED) {
      const block = frame.take(size);
      const upToLimit = content.subarray(0, filled + room);
      filled = apply(literals.take(block, room), sequences.take(block), upToLimit, filled, window);
    } else {
      refuse("has a block of the reserved type");
    }
  }
  if (filled < length) refuse(fewer);
  return content;
}
