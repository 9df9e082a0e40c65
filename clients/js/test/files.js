// The files of data/, and forgeries of them.

import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { decompress } from "fzstd";

export const shipped = (path) => readFileSync(new URL(`../../../data/${path}`, import.meta.url));

/** Copies of a file from version 2, each with a bit of its payload flipped behind both CRCs. */
export function* eachBitFlipped(sound) {
  const payload = decompress(sound.subarray(28));
  // A frame of one segment, whose size takes four bytes, with one raw block.
  const frame = Buffer.from("28b52ffda0" + "00000000" + "000000", "hex");
  frame.writeUInt32LE(payload.length, 5);
  frame.writeUIntLE((payload.length << 3) | 1, 9, 3);
  for (let bit = 0; bit < payload.length * 8; bit++) {
    const changed = Buffer.from(payload);
    changed[bit >> 3] ^= 1 << (bit & 7);
    const file = Buffer.concat([sound.subarray(0, 28), frame, changed]);
    file.writeUInt32LE(crc32(changed), 24);
    file.writeUInt32LE(crc32(file.subarray(12)), 8);
    yield file;
  }
}
