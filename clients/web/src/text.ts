/** Pieces of English that the board and the page share. */

const NUMBERS = new Intl.NumberFormat("en-GB");

export function figure(number: number): string {
  return NUMBERS.format(number);
}

/** Such as "1 move" or "1,301 moves". */
export function counted(number: number, noun: string): string {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** Such as "A, B and C". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Outside text, cut short for a message. */
export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
