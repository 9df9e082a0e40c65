/** Loads the npm package's own tables, and words their failures as those of a download. */

import { HanoiError, load, loadPairs } from "hanoi-tables";
import { STALL_MS, STALLED } from "../download.js";
import { PermanentError } from "../permanent-error.js";
import { capitalised, counted } from "../text.js";
import type { Sources } from "./tables.js";

function explained(cause: unknown, name: string, retried: boolean): Error {
  if (cause instanceof HanoiError)
    return new PermanentError(`${capitalised(cause.message)}.`, { cause });
  const fault = `${name} could not be downloaded. Check the connection`;
  // Some browsers remember a failed import for as long as the page lives.
  return retried ? new PermanentError(`${fault}, and reload the page.`) : new Error(`${fault}.`);
}

/** An import shows no progress and cannot be called off, so a retry waits for the same one. */
function watched<Opened>(
  loading: Promise<Opened>,
  name: string,
  retried: boolean,
): Promise<Opened> {
  return new Promise((resolve, reject) => {
    const watch = setTimeout(() => reject(new Error(`${name} ${STALLED}`)), STALL_MS);
    void loading
      .then(resolve, (cause: unknown) => reject(explained(cause, name, retried)))
      .finally(() => clearTimeout(watch));
  });
}

function nameOf(kind: string, puzzle: string, sizes: number): string {
  return `The ${kind} of ${puzzle} at ${counted(sizes, "size")}`;
}

export const PACKAGED: Sources = {
  table: (puzzle, sizes, retried) =>
    watched(load(puzzle, sizes), nameOf("table", puzzle, sizes), retried),
  pairs: (puzzle, sizes, retried) =>
    watched(loadPairs(puzzle, sizes), nameOf("pairs table", puzzle, sizes), retried),
};
