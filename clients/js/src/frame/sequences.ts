/**
 * The second part of a compressed block (RFC 8878, section 3.1.1.3.2). Each sequence says how many
 * literals come next, and then which earlier bytes to copy.
 */

import { Backward, type Part, refuse } from "./bits.js";
import { constantTable, firstState, type FseTable, tableOf, takeTable } from "./fse.js";

/** How one of a sequence's three numbers is written: as a code, and then extra bits. */
interface Field {
  /** For each code, its least number and how many extra bits follow. */
  least: Uint32Array;
  extraBits: number[];
  maxTableLog: number;
  defaultShares: number[];
}

/**
 * A field for the numbers from `first` up. Each code's extra bits are a digit in base 36, and so
 * is each default share, where `-` is a rare symbol's.
 */
function field(first: number, bits: string, maxTableLog: number, shares: string): Field {
  const digits = (text: string): number[] =>
    Array.from(text, (it) => (it === "-" ? -1 : parseInt(it, 36)));
  const extraBits = digits(bits);
  const least = new Uint32Array(extraBits.length).fill(first);
  for (let i = 1; i < least.length; i++) least[i] = least[i - 1] + 2 ** extraBits[i - 1];
  return { least, extraBits, maxTableLog, defaultShares: digits(shares) };
}

const LITERALS = field(
  0,
  "00000000000000001111223346789abcdefg",
  9,
  "43222222222221112222222223211111----",
);
const OFFSET = field(1, "0123456789abcdefghijklmnopqrstuv", 8, "111111222111111111111111-----");
const LENGTH = field(
  3,
  "0000000000000000000000000000000011112233445789abcdefg",
  9,
  "1432222221111111111111111111111111111111111111-------",
);

function chooseTable(field: Field, mode: number, block: Part, earlier?: FseTable): FseTable {
  const codes = field.extraBits.length;
  if (mode === 0) return tableOf(field.defaultShares);
  if (mode === 1) return constantTable(block.number(1), codes);
  if (mode === 2) return takeTable(block, field.maxTableLog, codes);
  return earlier ?? refuse("has no earlier FSE table to use");
}

function decode(tables: FseTable[], stream: Backward, count: number): Uint32Array {
  const sequences = new Uint32Array(3 * count);
  const [literalsTable, offsetTable, lengthTable] = tables;
  let [literals, offset, length] = tables.map((table) => firstState(table, stream));
  for (let at = 0; at < sequences.length; at += 3) {
    if (at > 0) {
      literals = literalsTable[literals.nextBase + stream.read(literals.bits)];
      length = lengthTable[length.nextBase + stream.read(length.bits)];
      offset = offsetTable[offset.nextBase + stream.read(offset.bits)];
    }
    // An offset of over 25 bits is not read exactly, but is past any window all the same.
    sequences[at + 1] = OFFSET.least[offset.symbol] + stream.read(offset.symbol);
    sequences[at + 2] = LENGTH.least[length.symbol] + stream.read(LENGTH.extraBits[length.symbol]);
    sequences[at] =
      LITERALS.least[literals.symbol] + stream.read(LITERALS.extraBits[literals.symbol]);
  }
  stream.finish();
  return sequences;
}

/** Reads each block's sequences. A block may use the tables and offsets of earlier ones. */
export class Sequences {
  private tables: FseTable[] = [];
  private readonly recentOffsets = [1, 4, 8];

  /** Takes the rest of a block. Gives three numbers for each sequence: literals, offset, length. */
  take(block: Part): Uint32Array {
    let count = block.number(1);
    if (count === 255) count = 0x7f00 + block.number(2);
    else if (count >= 128) count = ((count - 128) << 8) + block.number(1);
    if (count === 0) {
      if (block.at < block.end) refuse("has bytes that follow a block's literals");
      return new Uint32Array();
    }
    const modes = block.number(1);
    if (modes & 3) refuse("has a reserved bit set");
    this.tables = [LITERALS, OFFSET, LENGTH].map((field, i) =>
      chooseTable(field, (modes >> (6 - 2 * i)) & 3, block, this.tables[i]),
    );
    const sequences = decode(this.tables, new Backward(block), count);
    for (let at = 0; at < sequences.length; at += 3) {
      sequences[at + 1] = this.recall(sequences[at + 1], sequences[at]);
    }
    return sequences;
  }

  /**
   * The offset that a value stands for, which becomes the most recent. Values 1 to 3 name a recent
   * one. With no literals before the match they name the next, and 3 is the latest less 1.
   */
  private recall(value: number, literals: number): number {
    const recent = this.recentOffsets;
    const age = literals === 0 ? value : value - 1;
    const offset = value > 3 ? value - 3 : age === 3 ? recent[0] - 1 : recent[age];
    if (age > 1) recent[2] = recent[1];
    if (age > 0) recent[1] = recent[0];
    return (recent[0] = offset);
  }
}
