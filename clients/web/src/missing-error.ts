/** A file that its host does not have, as opposed to one that failed to arrive. */

export class MissingError extends Error {}
