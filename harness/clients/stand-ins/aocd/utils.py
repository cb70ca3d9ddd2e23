"""The stand-in for `aocd.utils`."""


def blocker(*_until: object, **_options: object) -> None:
    """The puzzle is always unlocked."""
