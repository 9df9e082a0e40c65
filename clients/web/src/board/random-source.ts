/** Sources of random whole numbers, with or without a seed. */

/** Gives a number from 0 up to, but not including, a bound of at most 2⁵³. */
export type RandomSource = (bound: number) => number;

const wrapped = (value: bigint): bigint => BigInt.asUintN(64, value);

/**
 * SplitMix64, begun at the 64-bit FNV-1a hash of the seed's UTF-8. Sites publish seeds, so a seed
 * must give the same numbers in every release.
 */
export function seededSource(seed: string): RandomSource {
  let state = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(seed)) {
    state = wrapped((state ^ BigInt(byte)) * 0x100000001b3n);
  }
  return (bound) => {
    state = wrapped(state + 0x9e3779b97f4a7c15n);
    let mixed = wrapped((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrapped((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return Number((mixed ^ (mixed >> 31n)) % BigInt(bound));
  };
}

export function unseededSource(): RandomSource {
  return seededSource(crypto.getRandomValues(new Uint32Array(2)).join());
}
