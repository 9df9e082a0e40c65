"""The package's errors. Catch by class; the text is for people."""


class HanoiError(ValueError):
    """The base of every error that the package raises."""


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
    """The file is a pairs table where an ordinary one is wanted, or the reverse."""


class OutOfRangeError(HanoiError, IndexError):
    """A distance, an index or another number is not one of those that there are."""


class OutOfReachError(HanoiError):
    """The job is past a stated limit, or the memory for it is not there."""


class NotShippedError(HanoiError):
    """The package does not hold that table."""


class BadPuzzleError(HanoiError):
    """The text does not state a puzzle, or its start or its goal is impossible at so many sizes."""


class BadInputError(HanoiError):
    """A name, a setting or a file's text cannot be read, or some settings disagree."""


class FileError(HanoiError, OSError):
    """A puzzle file or a log is missing, cannot be read, or is too long."""
