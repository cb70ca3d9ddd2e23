"""The stand-in for `aocd.exceptions`. A program may catch these, and none is ever raised."""


class AocdError(Exception):
    pass


class CoercionError(AocdError):
    pass


class DeadTokenError(AocdError):
    pass


class ExampleParserError(AocdError):
    pass


class PuzzleLockedError(AocdError):
    pass


class PuzzleUnsolvedError(AocdError):
    pass


class UnknownUserError(AocdError):
    pass
