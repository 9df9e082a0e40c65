/**
 * Finite state entropy (RFC 8878, section 4.1). Each state stands for a symbol, and says how many
 * bits to read to find the next state.
 */

import { type Backward, log2, type Part, refuse } from "./bits.js";

export interface State {
  symbol: number;
  bits: number;
  nextBase: number;
}

/** The number of states is a power of two. */
export type FseTable = State[];

/** The share of a symbol that is too rare for a whole state. It gets one of the last states. */
const RARE = -1;

function checkLimit(value: number, most: number): void {
  if (value > most) refuse("has an FSE table that is past its limits");
}

/** The table that gives one symbol, and reads no bits. */
export function constantTable(symbol: number, symbols: number): FseTable {
  checkLimit(symbol + 1, symbols);
  return [{ symbol, bits: 0, nextBase: 0 }];
}

/** Takes the description of a table: its size, then each symbol's share of the states. */
export function takeTable(part: Part, maxLog: number, symbols: number): FseTable {
  const read = part.forward();
  const log = read(4) + 5;
  checkLimit(log, maxLog);
  const shares: number[] = [];
  for (let unshared = 1 << log; unshared > 0;) {
    // A number from 0 to `unshared + 1`. The smallest ones take a bit less than the others.
    const bits = log2(unshared + 1);
    const shortOnes = (2 << bits) - 2 - unshared;
    const low = read(bits);
    const share = (low >= shortOnes && read(1) ? low + (1 << bits) - shortOnes : low) - 1;
    shares.push(share);
    unshared -= Math.abs(share);
    for (let zeros = share === 0 ? 3 : 0; zeros === 3;) {
      zeros = read(2);
      shares.push(...[0, 0, 0].slice(0, zeros));
    }
  }
  checkLimit(shares.length, symbols);
  return tableOf(shares);
}

/** The shares must come to a power of two, of at least 32. */
export function tableOf(shares: number[]): FseTable {
  const ranks = shares.map(Math.abs);
  const size = ranks.reduce((sum, rank) => sum + rank);
  const owners = new Array<number>(size);
  let rareFrom = size;
  shares.forEach((share, symbol) => {
    if (share === RARE) owners[--rareFrom] = symbol;
  });
  // The stride is odd, so it comes to every state once.
  const stride = size / 2 + size / 8 + 3;
  let at = 0;
  shares.forEach((share, symbol) => {
    for (; share > 0; at = (at + stride) % size) {
      if (at >= rareFrom) continue;
      owners[at] = symbol;
      share--;
    }
  });
  // A symbol's states, in order, have the ranks from its share up to twice that.
  return owners.map((symbol) => {
    const rank = ranks[symbol]++;
    const bits = log2(size) - log2(rank);
    return { symbol, bits, nextBase: (rank << bits) - size };
  });
}

export function firstState(table: FseTable, stream: Backward): State {
  return table[stream.read(log2(table.length))];
}
