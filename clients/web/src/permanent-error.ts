/** A failure that trying again cannot mend, so that no retry is offered. */

export class PermanentError extends Error {}
