/** Finds a table among those that an entry of the package ships. */

import { fail, shown } from "./error.js";

/** By puzzle, then sizes: a module with the table's bytes in base64. */
export type Shipped = Record<string, Record<number, () => Promise<{ default: string }>>>;

function listed(shipped: Shipped): string {
  const spans = Object.entries(shipped).map(([puzzle, tables]) => {
    const [first, ...more] = Object.keys(tables);
    return `${puzzle} ${[first, ...more.slice(-1)].join(" to ")}`;
  });
  return spans.join(", ") || "no puzzle";
}

/** The bytes of one table. `holds` begins the error's sentence, as in "the package has". */
export async function shippedBytes(
  shipped: Shipped,
  holds: string,
  puzzle: string,
  sizes: number,
): Promise<Uint8Array> {
  const name = typeof puzzle === "string" ? puzzle.toLowerCase().replace(/color\b/, "colour") : "";
  if (!Object.hasOwn(shipped, name) || !Object.hasOwn(shipped[name], sizes)) {
    const wanted = `${shown(puzzle)} at ${shown(sizes)} sizes`;
    fail("not-shipped", `${holds} ${listed(shipped)}, and not ${wanted}`);
  }
  const text = atob((await shipped[name][sizes]()).default);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
