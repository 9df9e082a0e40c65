/** Pegs are numbered from 0 in the board, and lettered for players and the reader. */

export const PEG_LETTERS = "ABCDEF";

export function moveBetween(from: number, to: number): string {
  return PEG_LETTERS[from] + PEG_LETTERS[to];
}

export function pegsOf(move: string): [from: number, to: number] {
  return [PEG_LETTERS.indexOf(move[0]), PEG_LETTERS.indexOf(move[1])];
}

/** The peg that a player means by a letter or a digit from 1, or −1 if the puzzle lacks it. */
export function pegNamed(character: string, pegCount: number): number {
  return Array.from(PEG_LETTERS.slice(0, pegCount)).findIndex(
    (letter, peg) => character.toUpperCase() === letter || character === `${peg + 1}`,
  );
}

export function pegNames(pegCount: number): string {
  return `Pegs are A to ${PEG_LETTERS[pegCount - 1]}, or 1 to ${pegCount}.`;
}
