/** What every entry of the package exports, beside the loaders of its own tables. */

export { DeadEndError, HanoiError, type ErrorKind } from "./error.js";
export { Pairs } from "./pairs.js";
export type { Disc, Move, Position, Stacks } from "./position.js";
export { Table, type LegalMove } from "./table.js";
