"""Small suites, and ways to alter the results that they leave."""

import json

from drive import Case

SUITE = """[suite]
seconds = 0.001
mazes = 2
solvers = dijkstra fast
[small]
family = puzzle
sizes = 7 9 11 13
"""


def timed(solver, **fields):
    return {"solver": solver, "role": "solver", "status": "ok", "peak_bytes": 1024, **fields}


def case_of(name, *rows, **fields):
    facts = dict(record="case", id=f"files/{name}", study="files", kind="solve", rules="octile")
    return {**facts, "mazes": 2, "timeout": 1, "rows": rows, **fields}


class RunCase(Case):
    def store(self, *cases):
        """Makes them the run in the folder `run`."""
        head = dict(record="run", format=1, title="made up", cases=[each["id"] for each in cases])
        self.write("run/results.jsonl", "".join(json.dumps(each) + "\n" for each in [head, *cases]))
        return "run"

    def bench(self, out, *flags, suite=SUITE, **options):
        return self.mb("bench", self.write("s.ini", suite), "--out", out, *flags, **options)

    def ids(self, folder):
        return [record["id"] for record in self.records(folder)[1:]]

    def altered(self, folder, name, change, header={}):
        records = self.records(folder)
        records[0].update(header)
        for record in records[1:]:
            change(record)
        self.write(
            f"{name}/results.jsonl", "".join(json.dumps(record) + "\n" for record in records)
        )
        return name
