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

  #need(count: number): void {
    if (count > this.left) fail("damaged", `the payload ends early, at byte ${this.#at}`);
  }

  byte(): number {
    this.#need(1);
    return this.#bytes[this.#at++];
  }

  varint(widestMarker = 253): number {
    const first = this.byte();
    if (first < 251) return first;
    if (first > widestMarker) {
      fail("damaged", `the varint at payload byte ${this.#at - 1} begins with ${first}`);
    }
    const count = 2 << (first - 251);
    this.#need(count);
    this.#at += count;
    return littleEndian(this.#bytes, this.#at - count, count);
  }

  list<T>(what: string, least: number, most: number, item: (index: number) => T): T[] {
    const count = this.varint();
    if (count < least || count > most) {
      fail("damaged", `expected ${least} to ${most} ${what}, found ${count}`);
    }
    return Array.from({ length: count }, (_, index) => item(index));
  }

  word(what: string, longest: number, form: RegExp): string {
    const codes = this.list(`characters in ${what}`, 1, longest, () => this.byte());
    const word = String.fromCharCode(...codes);
    return form.test(word) ? word : fail("damaged", `${quote(word)} is not allowed as ${what}`);
  }
}
