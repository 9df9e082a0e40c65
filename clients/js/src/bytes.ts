/**
 * The unsigned number in `count` bytes from `at`, where a byte past the end counts as 0.
 * Past 2⁵³ it is rounded, but stays large.
 */
export function littleEndian(bytes: Uint8Array, at: number, count: number): number {
  let value = 0;
  for (let i = at + count - 1; i >= at; i--) value = value * 256 + (bytes[i] ?? 0);
  return value;
}
