/** What can be told from the text of a position before there is a table to read it. */

/** Where a puzzle has only one size, `gr/b/` stands for `1g1r/1b/`. */
export function withSizes(text: string): string {
  const leavesSizesOut = text.includes("/") && !/\d/.test(text);
  return leavesSizesOut ? text.replace(/[a-z]/g, "1$&") : text;
}

/** The largest size in the text, or 0: it says which table can read the rest. */
export function largestSize(text: string): number {
  const numbers = withSizes(text).match(/\d+/g) ?? [];
  return numbers.reduce((most, digits) => Math.max(most, Number(digits)), 0);
}
