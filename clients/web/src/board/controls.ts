/** Reads the `controls` and `hints` attributes. A fault hides, since a slip must not spoil a trial. */

import { listed, quoted } from "../text.js";
import { complaint } from "./settings.js";

const CONTROLS = [
  "stepper",
  "hint",
  "auto-solve",
  "undo",
  "restart",
  "random",
  "level",
  "back",
  "usual-start",
  "moves-left",
  "minimum",
  "dead-end",
  "moves",
  "time",
] as const;

export type Control = (typeof CONTROLS)[number];

const HINTS: readonly Control[] = ["hint", "auto-solve", "moves-left"];

export interface Controls {
  shown: ReadonlySet<Control>;
  /** What is wrong with the attributes. */
  faults: string[];
}

/** Null stands for an attribute that is absent. */
export function readControls(list: string | null, hints: string | null): Controls {
  const names: readonly string[] =
    list === null ? CONTROLS : (list.toLowerCase().match(/[^\s,]+/g) ?? []);
  const shown = new Set(CONTROLS.filter((control) => names.includes(control)));
  // The level is only a setting of Random.
  if (!shown.has("random")) shown.delete("level");

  const faults = [];
  const stranger = names.find((name) => !CONTROLS.some((control) => control === name));
  if (stranger) {
    const expected = `names from ${listed(CONTROLS)}, and not ${quoted(stranger)}`;
    faults.push(complaint("controls", list ?? "", expected));
  }
  if (hints && hints.toLowerCase() !== "on") {
    for (const control of HINTS) shown.delete(control);
    if (hints.toLowerCase() !== "off") faults.push(complaint("hints", hints, "on or off"));
  }
  return { shown, faults };
}
