/** Reads the `names` attribute. It only changes words, so a fault in it never stops a game. */

import { quoted } from "../text.js";
import { complaint } from "./settings.js";

const BUILT_IN_COLOURS = [
  "teal",
  "amber",
  "red",
  "blue",
  "white",
  "green",
  "black",
  "yellow",
  "purple",
  "disc",
];

export interface Names {
  /** The spoken name of each colour that has been given one. */
  names: Map<string, string>;
  /** What is wrong with the attribute, or nothing. */
  fault: string;
}

export function readNames(text: string, colours: readonly string[]): Names {
  const entries = text.split(/,|;(?=\s*\w+\s*:|\s*$)/).filter((entry) => entry.trim());
  const names = new Map<string, string>();
  const wanted = [];
  for (const entry of entries) {
    const [, colour, name] = /^([a-z]+)\s*:\s*([^:]+)$/i.exec(entry.trim()) ?? ["", "", ""];
    if (!name) wanted.push(`a list such as ${colours[0]}: navy, with commas between its entries`);
    else if (names.has(colour.toLowerCase())) wanted.push(`${colour} only once`);
    else names.set(colour.toLowerCase(), name);
  }
  // One list may serve a board that goes from one built-in puzzle to another.
  const spare = colours.some((colour) => names.has(colour)) ? BUILT_IN_COLOURS : [];
  const stranger = [...names.keys()].find((colour) => ![...colours, ...spare].includes(colour));
  if (stranger) wanted.push(`names for ${colours.join(" or ")}, and not for ${quoted(stranger)}`);

  const spoken = colours.map((colour) => (names.get(colour) ?? colour).toLowerCase());
  if (new Set(spoken).size < colours.length) {
    wanted.push("a different name for each colour");
    names.clear();
  }
  return { names, fault: wanted.length > 0 ? complaint("names", text, wanted[0]) : "" };
}
