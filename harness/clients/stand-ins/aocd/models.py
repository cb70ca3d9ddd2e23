"""The stand-in for `aocd.models`."""

from __future__ import annotations

from .examples import Example
from .get import current_day, get_data, most_recent_year
from .post import submit


class User:
    id = "mazebench"

    def __init__(self, token: str = "") -> None:
        self.token = token

    @classmethod
    def from_id(cls, id: str) -> User:
        return cls()


def default_user() -> User:
    return User()


class Puzzle:
    """It begins unanswered. Setting `answer_a`, `answer_b` or `answers` prints them."""

    answer_a: object
    answer_b: object
    title = "A maze from mazebench"

    def __init__(
        self, year: int | None = None, day: int | None = None, user: User | None = None
    ) -> None:
        self.year, self.day = year or most_recent_year(), day or current_day()
        self.user = user or default_user()
        self.url = f"https://adventofcode.com/{self.year}/day/{self.day}"
        self.input_data = get_data()
        self.examples: list[Example] = []  # they are on the puzzle's page

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("answer_a", "answer_b"):
            submit(value, name[-1])
        super().__setattr__(name, value)

    @property
    def answers(self) -> tuple[object, object]:
        return self.answer_a, self.answer_b

    @answers.setter
    def answers(self, both: tuple[object, object]) -> None:
        self.answer_a, self.answer_b = both

    def answered(self, part: str) -> bool:
        return hasattr(self, f"answer_{part}")

    @property
    def answered_a(self) -> bool:
        return self.answered("a")

    @property
    def answered_b(self) -> bool:
        return self.answered("b")

    def view(self) -> None:
        """It opens no browser."""
