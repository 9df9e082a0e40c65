/** The ways in which a frame holds numbers: whole bytes, and bits read forwards or backwards. */

import { fail } from "../error.js";

export function refuse(fault: string): never {
  fail("damaged", `the zstd frame ${fault}`);
}

/** The unsigned little-endian number in `count` bytes. Past 2⁵³ it is rounded, but stays large. */
export function littleEndian(bytes: Uint8Array, at: number, count: number): number {
  let value = 0;
  for (let i = count - 1; i >= 0; i--) value = value * 256 + bytes[at + i];
  return value;
}

/** The part of a frame from byte `at` up to byte `end`, which is taken from the front. */
export class Part {
  constructor(
    readonly frame: Uint8Array,
    public at = 0,
    readonly end = frame.length,
  ) {}

  take(count: number): Part {
    if (this.at + count > this.end) refuse("is cut short");
    return new Part(this.frame, this.at, (this.at += count));
  }

  bytes(count: number): Uint8Array {
    return this.frame.subarray(this.take(count).at, this.at);
  }

  number(count: number): number {
    return littleEndian(this.frame, this.take(count).at, count);
  }

  /** Gives a function that reads so many bits, lowest first. It takes each byte that it begins. */
  forward(): (count: number) => number {
    let ready = 0;
    let readyBits = 0;
    return (count) => {
      for (; readyBits < count; readyBits += 8) ready |= this.number(1) << readyBits;
      const value = ready & ((1 << count) - 1);
      ready >>= count;
      readyBits -= count;
      return value;
    };
  }
}

/**
 * Bits read from the last byte back, highest first, after the 1 that marks their start.
 * Reading too far gives whatever bytes come before, so a reader must check `bitsLeft` at the end.
 */
export class Backward {
  bitsLeft: number;
  private readonly frame: DataView;
  private readonly start: number;

  constructor({ frame, at, end }: Part) {
    if (at === end || frame[end - 1] === 0) refuse("has a stream of bits with no start");
    this.frame = new DataView(frame.buffer, frame.byteOffset, end);
    this.start = at;
    this.bitsLeft = 8 * (end - 1 - at) + log2(frame[end - 1]);
  }

  /** Of more than 25 bits, only the highest 25 are exact. */
  read(count: number): number {
    const left = this.bitsLeft;
    this.bitsLeft = left - count;
    // The four bytes that end with the next bit.
    const word = this.frame.getInt32(Math.max(this.start + ((left - 25) >> 3), 0), true);
    return ((word << (-left & 7)) >>> 1) >>> (31 - count);
  }

  finish(): void {
    if (this.bitsLeft !== 0) refuse("has a stream of bits that does not end where it should");
  }
}

/** Rounded down. */
export function log2(value: number): number {
  return 31 - Math.clz32(value);
}
