"""The stand-in for `aocd.examples`."""

from __future__ import annotations


class Example:
    def __init__(
        self,
        input_data: str,
        answer_a: str | None = None,
        answer_b: str | None = None,
        extra: dict[str, object] | None = None,
    ) -> None:
        self.input_data, self.extra = input_data, extra
        self.answers = self.answer_a, self.answer_b = answer_a, answer_b
