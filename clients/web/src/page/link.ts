/** Links that restore a position: `#puzzle=bicolour&position=3t2a1t//3a2t1a`, with any `goal`. */

import type { Game } from "../board/game.js";
import { largestSize } from "../board/position-text.js";
import { counted, quoted } from "../text.js";
import type { Catalogue } from "./catalogue.js";

const FIELDS = ["puzzle", "goal", "position"];
// Mail and social sites add these to any address.
const TRACKING = /^utm_|clid$/;
const POSITION_SHAPE = /^(?:\d+[a-z])*(?:\/(?:\d+[a-z])*){2,}$/;

export interface Link {
  puzzle: string;
  /** If there are none, the puzzle opens at its own start. */
  sizes?: number;
  position?: string;
  goal?: string;
}

export function linkTo({ table, goal, position }: Game): string {
  // The goal is not last, so that a link which is cut short cannot keep its position and lose it.
  const task = goal === undefined ? table.puzzle : `${table.puzzle}&goal=${goal}`;
  const url = new URL(`#puzzle=${task}&position=${position.toString()}`, location.href);
  // The page may have been reached by a link that had its fields in the query.
  if (asksForGame(fieldsOf(url.search))) {
    const others = url.search.slice(1).split("&");
    const isOurs = (part: string): boolean => FIELDS.some((key) => fieldsOf(part).has(key));
    url.search = others.filter((part) => !isOurs(part)).join("&");
  }
  return url.href;
}

/** A link may have been escaped, more than once, and have picked up the end of its sentence. */
function fieldsOf(part: string): Map<string, string> {
  const text = part
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    )
    .replaceAll("&amp;", "&")
    .replace(/(?:[\s.,;:!?'")\]>*]|%[\da-f]{2})+$/i, "");
  const fields = new Map<string, string>();
  for (const [field, key, value] of text.toLowerCase().matchAll(/([^#?&=]+)=?([^#?&]*)/g)) {
    // A word alone is an ordinary fragment, unless it is one of our fields, cut short.
    const named = field !== key || FIELDS.some((name) => name.startsWith(key));
    if (named && !TRACKING.test(key)) fields.set(key, value.trim());
  }
  return fields;
}

/** A goal alone does not, since other sites use that word too. */
function asksForGame(fields: Map<string, string>): boolean {
  return fields.has("puzzle") || fields.has("position");
}

/** The fields of the fragment or the query, or nothing if the address is an ordinary one. */
export function linkFields({ hash, search }: Location): Map<string, string> | undefined {
  const [fragment, query] = [fieldsOf(hash), fieldsOf(search)];
  return [fragment, query].find(asksForGame) ?? (fragment.size > 0 ? fragment : undefined);
}

/** A field that a link may leave out. Throws if it seems to be there under a broken name. */
function optionalField(fields: Map<string, string>, name: string): string | undefined {
  if (fields.has(name)) return fields.get(name);
  for (const [key, value] of fields) {
    const isCutShort = name.startsWith(key) && (value === "" || value.includes("/"));
    if (isCutShort || (!FIELDS.includes(key) && POSITION_SHAPE.test(value))) {
      throw new Error(`It names no ${name}, and may have been cut short or mistyped.`);
    }
  }
  return undefined;
}

function sizesOf(position: string): number {
  const sizes = largestSize(position);
  if (sizes === 0) throw new Error(`${quoted(position)} is not a position.`);
  return sizes;
}

/** What a link's fields ask for. Only a table can judge the position and the goal. */
export function readLink(fields: Map<string, string>, catalogue: Catalogue): Link {
  const puzzle = fields.get("puzzle");
  if (!puzzle) throw new Error("It names no puzzle.");
  const minimums = catalogue.get(puzzle);
  if (!minimums) {
    const known = [...catalogue.keys()].join(", ");
    throw new Error(`There is no puzzle ${quoted(puzzle)} here, only ${known}.`);
  }
  const position = optionalField(fields, "position");
  const goal = optionalField(fields, "goal");
  const either = position ?? goal;
  if (either === undefined) return { puzzle };
  const sizes = sizesOf(either);
  if (goal !== undefined && sizesOf(goal) !== sizes) {
    throw new Error(
      `Its position has ${counted(sizes, "size")}, and its goal has ${sizesOf(goal)}.`,
    );
  }
  if (!minimums.has(sizes)) {
    throw new Error(`There is no ${puzzle} table here for ${counted(sizes, "size")}.`);
  }
  return { puzzle, sizes, position, goal };
}
