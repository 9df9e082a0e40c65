/** The tables that come with the package. */

import { fail, shown } from "./error.js";
import { SHIPPED } from "./shipped.js";
import { Table } from "./table.js";

/**
 * Opens a table that comes with the package, such as `load("bicolour", 3)`. Each is a module of
 * its own, so a page downloads only the one that it asks for. Rejects with `not-shipped`.
 */
export async function load(puzzle: string, sizes: number): Promise<Table> {
  const name = typeof puzzle === "string" ? puzzle.toLowerCase().replace(/color\b/, "colour") : "";
  if (!Object.hasOwn(SHIPPED, name) || !Object.hasOwn(SHIPPED[name], sizes)) {
    const known = Object.entries(SHIPPED).map(([other, tables]) => {
      const [first, ...more] = Object.keys(tables);
      return `${other} ${[first, ...more.slice(-1)].join(" to ")}`;
    });
    const wanted = `${shown(puzzle)} at ${shown(sizes)} sizes`;
    fail("not-shipped", `the package has ${known.join(", ")}, and not ${wanted}`);
  }
  const text = atob((await SHIPPED[name][sizes]()).default);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return Table.fromBytes(bytes);
}
