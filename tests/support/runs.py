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


class RunCase(Case):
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
