/** The errors that the reader throws. */

const HEADINGS = {
  "bad-position": "bad position",
  "illegal-move": "illegal move",
  "not-covered": "position not covered",
  damaged: "damaged table",
  "newer-format": "newer format",
  "wrong-kind": "wrong kind of file",
  "out-of-range": "out of range",
  "out-of-reach": "out of reach",
  "not-shipped": "table not shipped",
};

/** What went wrong. */
export type ErrorKind =
  | "bad-position"
  | "illegal-move"
  | "not-covered"
  | "damaged"
  | "newer-format"
  | "wrong-kind"
  | "out-of-range"
  | "out-of-reach"
  | "not-shipped";

/** Why a call failed. Test `kind`; the message is for people. */
export class HanoiError extends Error {
  override readonly name = "HanoiError";
  readonly kind: ErrorKind;

  /** @internal */
  constructor(kind: ErrorKind, reason: string, heading = HEADINGS[kind]) {
    super(`${heading}: ${reason}`);
    this.kind = kind;
  }
}

/** No route leads to the goal, so there is no distance. Its `kind` is `out-of-reach`. */
export class DeadEndError extends HanoiError {
  /** @internal */
  constructor(reason: string) {
    super("out-of-reach", reason, "dead end");
  }
}

/** @internal */
export function fail(kind: ErrorKind, reason: string): never {
  throw new HanoiError(kind, reason);
}

/** @internal Outside text, cut short and escaped for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** @internal An argument of any type, for a message. */
export function shown(value: unknown): string {
  if (typeof value === "number") return String(value);
  return typeof value === "string" ? quote(value) : typeof value;
}
