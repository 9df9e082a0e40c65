"""The reader's errors. Catch by class; the text is for people."""


class HanoiError(ValueError):
    """The base of every error that the reader raises."""


class BadPositionError(HanoiError):
    """The text or the stacks are not a position, or it breaks one of the puzzle's rules."""


class IllegalMoveError(HanoiError):
    """The move is not two different pegs, or the rules forbid it here."""


class DeadEndError(HanoiError):
    """No goal can be reached from the position, so it has no distance and no best move."""


class NotCoveredError(HanoiError):
    """The position is sound, but belongs to another table."""


class DamagedError(HanoiError):
    """The bytes are not a whole, well-formed table, or its distances were caught out."""


class NewerFormatError(HanoiError):
    """The table was written in a later format than this reader knows."""


class WrongKindError(HanoiError):
    """The file is a pairs table, which this reader does not open."""


class OutOfRangeError(HanoiError, IndexError):
    """A distance or an index is not a whole number from 0, or the index is past the count."""


class OutOfReachError(HanoiError):
    """The table has too many positions to number."""


class NotShippedError(HanoiError):
    """The package does not hold that table."""
