/** The file around the payload: signature, CRCs, version and length. */

import { littleEndian } from "./bytes.js";
import { fail } from "./error.js";
import { unpackFrame } from "./frame.js";
import { versionOf } from "./payload.js";

const SIGNATURE = [0x89, 0x48, 0x54, 0x42, 0x0d, 0x0a, 0x1a, 0x0a];
const LATEST_VERSION = 3;
const LASTING_HEADER_BYTES = 16;
const MAX_PAYLOAD = 2 ** 30;

function crc32(bytes: Uint8Array): number {
  const remainders = Int32Array.from({ length: 256 }, (_, value) => {
    for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    return value;
  });
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = remainders[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** The payload of a table file. */
export function unwrap(file: Uint8Array): Uint8Array {
  if (SIGNATURE.some((byte, i) => file[i] !== byte)) {
    fail("damaged", "the file does not begin with a table's signature");
  }
  if (file.length < LASTING_HEADER_BYTES) fail("damaged", "the file ends inside its header");
  if (crc32(file.subarray(12)) !== littleEndian(file, 8, 4)) {
    fail("damaged", "the CRC does not match, so the file was changed or cut short");
  }
  const version = littleEndian(file, 12, 4);
  if (version < 1 || version > LATEST_VERSION) {
    const kind = version > LATEST_VERSION ? "newer-format" : "damaged";
    fail(kind, `the file has format version ${version}; this reader knows 1 to ${LATEST_VERSION}`);
  }
  const headerBytes = version === 1 ? 24 : 28;
  if (file.length < headerBytes) fail("damaged", "the file ends inside its header");
  const length = littleEndian(file, 16, 8);
  if (length > MAX_PAYLOAD) fail("damaged", `a payload of ${length} bytes is over the 1 GiB limit`);
  const payload = unpackFrame(file.subarray(headerBytes), length);
  if (version > 1 && crc32(payload) !== littleEndian(file, 24, 4)) {
    fail("damaged", "the payload does not match its CRC");
  }
  if (versionOf(payload) !== version) {
    fail("damaged", `the payload does not begin as one of format version ${version} does`);
  }
  return payload;
}
