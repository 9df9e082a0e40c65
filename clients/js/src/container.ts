/** The file around the payload: signature, CRCs, version and length. */

import { asBytes, littleEndian } from "./bytes.js";
import { fail } from "./error.js";
import { unpackFrame } from "./frame.js";
import { PAIRS_VERSION, versionOf } from "./payload.js";

const SIGNATURE = [0x89, 0x48, 0x54, 0x42, 0x0d, 0x0a, 0x1a, 0x0a];
const LATEST_VERSION = 4;
const LASTING_HEADER_BYTES = 16;
const MAX_PAYLOAD = 2 ** 30;

const DESCRIPTIONS = {
  Table: "a table for one goal",
  Pairs: "a pairs table",
};

/** The class that opens a file. */
type Kind = keyof typeof DESCRIPTIONS;

function crc32(bytes: Uint8Array): number {
  const remainders = Int32Array.from({ length: 256 }, (_, value) => {
    for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    return value;
  });
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = remainders[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

function checkKind(version: number, wanted: Kind): void {
  const found = version === PAIRS_VERSION ? "Pairs" : "Table";
  if (found === wanted) return;
  const mismatch = `it is ${DESCRIPTIONS[found]}, not ${DESCRIPTIONS[wanted]}`;
  fail("wrong-kind", `${mismatch}; open it with ${found}.fromBytes`);
}

/** The payload of a file of one kind. */
export function unwrap(bytes: Uint8Array | ArrayBuffer, wanted: Kind): Uint8Array {
  const file = asBytes(bytes);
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
  checkKind(version, wanted);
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
