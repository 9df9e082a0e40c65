/** Loads the npm package's own tables, and words their failures as those of a download. */

import { HanoiError, load, type Table } from "hanoi-tables";
import { STALL_MS, STALLED } from "../download.js";
import { PermanentError } from "../permanent-error.js";
import { capitalised, counted } from "../text.js";

function explained(cause: unknown, name: string, retried: boolean): Error {
  if (cause instanceof HanoiError)
    return new PermanentError(`${capitalised(cause.message)}.`, { cause });
  const fault = `${name} could not be downloaded. Check the connection`;
  // Some browsers remember a failed import for as long as the page lives.
  return retried ? new PermanentError(`${fault}, and reload the page.`) : new Error(`${fault}.`);
}

/** An import shows no progress and cannot be called off, so a retry waits for the same one. */
export function loadPackagedTable(puzzle: string, sizes: number, retried: boolean): Promise<Table> {
  const name = `The table of ${puzzle} at ${counted(sizes, "size")}`;
  return new Promise((resolve, reject) => {
    const watch = setTimeout(() => reject(new Error(`${name} ${STALLED}`)), STALL_MS);
    void load(puzzle, sizes)
      .then(resolve, (cause: unknown) => reject(explained(cause, name, retried)))
      .finally(() => clearTimeout(watch));
  });
}
