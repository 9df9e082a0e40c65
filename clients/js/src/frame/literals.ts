/** The first part of a compressed block: the bytes that no match gives (RFC 8878, 3.1.1.3.1). */

import { type Part, refuse } from "./bits.js";
import { type Code, decode, takeCode } from "./huffman.js";

const RAW = 0;
const RUN = 1;
const NEW_CODE = 2;

/** Reads each block's literals. A block may use the code of an earlier one. */
export class Literals {
  private code?: Code;

  /** Takes a block's literals, of which there may be up to `most`. */
  take(block: Part, most: number): Uint8Array {
    const read = block.forward();
    const kind = read(2);
    let form = read(1);
    // Literals with no code have a short form, in which the next bit belongs to the count.
    if (form || kind >= NEW_CODE) form += 2 * read(1);
    const countBits = (kind < NEW_CODE ? [5, 12, 5, 20] : [10, 10, 14, 18])[form];
    const count = read(countBits);
    if (count > most) refuse("has a block that is too long");
    if (kind === RAW) return block.bytes(count);
    const literals = new Uint8Array(count);
    if (kind === RUN) return literals.fill(block.number(1));

    const streams = block.take(read(countBits));
    if (kind === NEW_CODE) this.code = takeCode(streams);
    const code = this.code ?? refuse("has no earlier Huffman code to use");
    let filled = 0;
    if (form > 0) {
      // Three streams each hold a quarter, rounded up, and the fourth has the rest.
      if (count < 6) refuse("has too few literals for four streams");
      const quarter = (count + 3) >> 2;
      for (const length of [2, 2, 2].map((bytes) => streams.number(bytes))) {
        decode(code, streams.take(length), literals.subarray(filled, (filled += quarter)));
      }
    }
    decode(code, streams, literals.subarray(filled));
    return literals;
  }
}
