// The real command. scripts/test.sh builds it, and names it in HANOI_TABLES.

import { execSync } from "node:child_process";
import { dirname } from "node:path";
import { ROOT } from "./files.js";

const { HANOI_TABLES, PATH } = process.env;

/** The options of a test that runs it. */
export const NEEDS_COMMAND = { skip: !HANOI_TABLES && "HANOI_TABLES does not name the command" };

/** Runs a line of shell beside the data folder, and gives the lines that it prints. */
export function runLine(line, input) {
  const env = { PATH: `${dirname(HANOI_TABLES)}:${PATH}` };
  return String(execSync(line, { cwd: ROOT, env, input }))
    .trimEnd()
    .split("\n");
}
