/** Unpacks a table's zstd frame (RFC 8878) with fzstd, which sets no limit on memory itself. */

import { Decompress } from "fzstd";
import { littleEndian } from "./bytes.js";
import { fail } from "./error.js";

const MAGIC = 0xfd2fb528;
const MAX_WINDOW = 2 ** 23;
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const RUN_BLOCK = 1;

/** The content size and the window that a frame declares, and where it ends. */
function measure(frame: Uint8Array): { size: number; window: number; end: number } {
  const [flags, windowCode] = frame.subarray(4, 6);
  const isSingle = flags & SINGLE_SEGMENT;
  const sizeAt = (isSingle ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  const sizeBytes = [isSingle ? 1 : 0, 2, 4, 8][flags >> 6];
  const size = littleEndian(frame, sizeAt, sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  const window = isSingle ? size : (8 + (windowCode & 7)) * 2 ** (7 + (windowCode >> 3));

  let end = sizeAt + sizeBytes;
  for (let isLast = 0; !isLast && end <= frame.length;) {
    const block = littleEndian(frame, end, 3);
    isLast = block & 1;
    end += 3 + (((block >> 1) & 3) === RUN_BLOCK ? 1 : block >> 3);
  }
  return { size, window, end: end + (flags & HAS_CHECKSUM ? 4 : 0) };
}

/** The content of a frame that must hold exactly `length` bytes. */
export function unpackFrame(frame: Uint8Array, length: number): Uint8Array {
  if (littleEndian(frame, 0, 4) !== MAGIC) {
    fail("damaged", "no ordinary zstd frame follows the header");
  }
  const { size, window, end } = measure(frame);
  // fzstd would go on into a second frame, and allocate a window of up to 2 GiB for it.
  if (end !== frame.length) fail("damaged", "the zstd frame does not end where the file does");
  if (size !== length) fail("damaged", `the zstd frame does not declare ${length} bytes`);
  if (window > MAX_WINDOW) fail("damaged", "the zstd frame has a window of over 8 MiB");

  const content = new Uint8Array(length);
  let count = 0;
  try {
    // Only the streaming decoder tells how much it decoded. `set` throws past the end.
    new Decompress((block) => {
      content.set(block, count);
      count += block.length;
    }).push(frame, true);
    if (count === length) return content;
  } catch {
    // Reported below, like a frame that is too short.
  }
  return fail("damaged", `the zstd frame does not decode to ${length} bytes`);
}
