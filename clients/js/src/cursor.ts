/** Reads the forms of a payload: bytes, varints, lists and strings. */

import { littleEndian } from "./bytes.js";
import { fail, quote } from "./error.js";

export class Cursor {
  #at = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  #endsEarly(): never {
    return fail("damaged", `the payload ends early, at byte ${this.#bytes.length}`);
  }

  byte(): number {
    return this.#at < this.#bytes.length ? this.#bytes[this.#at++] : this.#endsEarly();
  }

  varint(widestMarker = 253): number {
    const first = this.byte();
    if (first < 251) return first;
    return first === 251 ? this.byte() | (this.byte() << 8) : this.#longVarint(first, widestMarker);
  }

  #longVarint(marker: number, widestMarker: number): number {
    if (marker > widestMarker) {
      fail("damaged", `the varint at payload byte ${this.#at - 1} begins with ${marker}`);
    }
    const count = 2 << (marker - 251);
    if (count > this.left) this.#endsEarly();
    this.#at += count;
    return littleEndian(this.#bytes, this.#at - count, count);
  }

  list<T>(
    what: string,
    least: number,
    most: number,
    item: (index: number, count: number) => T,
  ): T[] {
    const count = this.varint();
    if (count < least || count > most) {
      fail("damaged", `expected ${least} to ${most} ${what}, found ${count}`);
    }
    return Array.from({ length: count }, (_, index) => item(index, count));
  }

  word(what: string, longest: number, form: RegExp): string {
    const codes = this.list(`characters in ${what}`, 1, longest, () => this.byte());
    const word = String.fromCharCode(...codes);
    return form.test(word) ? word : fail("damaged", `${quote(word)} is not allowed as ${what}`);
  }
}
