/** Reads exact distance tables for the coloured Towers of Hanoi. */

export { DeadEndError, HanoiError, type ErrorKind } from "./error.js";
export { load } from "./load.js";
export type { Disc, Move, Position, Stacks } from "./position.js";
export { Table, type LegalMove } from "./table.js";
