/**
 * The Huffman code of a block's literals (RFC 8878, section 4.2). It is given by a weight for each
 * byte: a byte of weight `w` begins `2^(w − 1)` of the longest codes, and one of weight 0 none.
 */

import { Backward, log2, type Part, refuse } from "./bits.js";
import { firstState, takeTable } from "./fse.js";

/** For each of the longest codes, the weight of the byte that begins it, times 256, plus that byte. */
export type Code = Uint16Array;

const MAX_BITS = 11;
const MAX_WEIGHTS = 255;
const MAX_TABLE_LOG = 6;

const span = (weight: number): number => (1 << weight) >> 1;

/** Two states give weights by turns, until one of them finds too few bits left to move on. */
function packedWeights(part: Part): number[] {
  const table = takeTable(part, MAX_TABLE_LOG, MAX_BITS + 1);
  const stream = new Backward(part);
  let [state, other] = [firstState(table, stream), firstState(table, stream)];
  if (stream.bitsLeft < 0) refuse("is cut short");
  const weights = [];
  while (stream.bitsLeft >= 0 && weights.length < MAX_WEIGHTS) {
    weights.push(state.symbol);
    [state, other] = [other, table[state.nextBase + stream.read(state.bits)]];
  }
  return [...weights, state.symbol];
}

function listedWeights(part: Part, count: number): number[] {
  const pairs = [...part.bytes((count + 1) >> 1)];
  return pairs.flatMap((pair) => [pair >> 4, pair & 15]).slice(0, count);
}

export function takeCode(part: Part): Code {
  const header = part.number(1);
  const weights =
    header < 128 ? packedWeights(part.take(header)) : listedWeights(part, header - 127);

  // The last byte's weight is not given. It is whatever completes the code.
  const given = weights.reduce((sum, weight) => sum + span(weight), 0);
  const size = 2 << log2(given);
  const last = log2(size - given) + 1;
  const isCode = weights.includes(1) && given + span(last) === size;
  if (!isCode || size > 1 << MAX_BITS || weights.length > MAX_WEIGHTS) {
    refuse("has weights that make no Huffman code");
  }
  const code = new Uint16Array(size);
  let at = 0;
  for (const entry of Uint16Array.from([...weights, last], (w, byte) => (w << 8) | byte).sort()) {
    code.fill(entry, at, (at += span(entry >> 8)));
  }
  return code;
}

/** Fills `literals` from a stream that must hold exactly that many. */
export function decode(code: Code, part: Part, literals: Uint8Array): void {
  const stream = new Backward(part);
  const longest = log2(code.length);
  for (let i = 0; i < literals.length; i++) {
    const entry = code[stream.read(longest)];
    // A byte's own code is shorter than the longest by its weight less 1.
    stream.bitsLeft += (entry >> 8) - 1;
    literals[i] = entry & 255;
  }
  stream.finish();
}
