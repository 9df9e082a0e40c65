// What the benchmarks share.

export function ms(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
