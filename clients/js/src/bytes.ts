/**
 * The unsigned number in `count` bytes from `at`, where a byte past the end counts as 0.
 * Past 2⁵³ it is rounded, but stays large.
 */
export function littleEndian(bytes: Uint8Array, at: number, count: number): number {
  let value = 0;
  for (let i = at + count - 1; i >= at; i--) value = value * 256 + (bytes[i] ?? 0);
  return value;
}

/** Avoids `instanceof`, which fails on buffers from another frame or test sandbox. */
export function asBytes(input: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  if (Object.prototype.toString.call(input) === "[object ArrayBuffer]")
    return new Uint8Array(input);
  throw new TypeError("fromBytes takes a Uint8Array or an ArrayBuffer");
}
