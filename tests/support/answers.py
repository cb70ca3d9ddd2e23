"""Asks for answers, for comparison with those from elsewhere."""

from drive import Case, lines_of

FIELDS = dict(
    reindeer=["cost", "tiles"], ice=["moves", "distance"], grid4=["cost"], octile=["length"]
)


def flags_for(settings):
    return [
        word
        for key, value in settings.items()
        for word in ((f"--{key}", value) if key in ("from", "to") else ("--set", f"{key}={value}"))
    ]


class AnswerCase(Case):
    def solve(self, rules, solvers, *more):
        tiles = ["--tiles"] if rules == "reindeer" else []
        return lines_of(
            self.mb("solve", "--rules", rules, "--solver", solvers, "--json", *tiles, *more)
        )
