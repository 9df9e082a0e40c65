/**
 * A strict decoder of one zstd frame (RFC 8878).
 *
 * Decoders agree on a valid frame. But fzstd and libzstd accept some invalid ones, and differ on
 * what those hold. So this one is our own, and refuses the same frames as the Rust reader's.
 */

import { fail } from "../error.js";
import { Part, refuse } from "./bits.js";
import { unpackBlocks } from "./blocks.js";

export { littleEndian } from "./bits.js";

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const MAX_WINDOW = 2 ** 23;

const SINGLE_SEGMENT = 0x20;
const RESERVED = 0x08;
const HAS_CHECKSUM = 0x04;

/** The content of a frame that must fill `bytes`, and hold exactly `length` bytes. */
export function unpackFrame(bytes: Uint8Array, length: number): Uint8Array {
  if (MAGIC.some((byte, i) => bytes[i] !== byte)) {
    fail("damaged", "no ordinary zstd frame follows the header");
  }
  const frame = new Part(bytes, MAGIC.length);
  const flags = frame.number(1);
  if (flags & RESERVED) refuse("has a reserved bit set");
  const isSingle = flags & SINGLE_SEGMENT;
  const code = isSingle ? 0 : frame.number(1);
  const window = isSingle ? length : (8 + (code & 7)) * 2 ** (7 + (code >> 3));
  if (frame.number([0, 1, 2, 4][flags & 3]) !== 0) refuse("needs a dictionary");
  const sizeBytes = [isSingle ? 1 : 0, 2, 4, 8][flags >> 6];
  const declared = frame.number(sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  if (sizeBytes === 0 || declared !== length) {
    refuse(`does not declare the header's ${length} bytes`);
  }
  if (window > MAX_WINDOW) refuse("has a window of over 8 MiB");

  const content = unpackBlocks(frame, window, length);
  if (flags & HAS_CHECKSUM) frame.take(4);
  if (frame.at < frame.end) refuse("is followed by other bytes");
  return content;
}
