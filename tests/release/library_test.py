"""Programs that were compiled against the header of a release link and run with today's library."""

import hashlib
import re
import unittest

from drive import BUILD, IS_MAC, SHARED_LIBRARY, symbols
from release import SOURCES, TODAYS_HEADERS, ReleaseCase, cc, compiled, output_of

SHARED = BUILD / SHARED_LIBRARY
WARNINGS = """-Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef -Wstrict-prototypes
    -Wno-missing-field-initializers""".split()

MAY_RISE = "MB_SOLVER_INTERFACE", "MB_VERSION"
# Private members that no inline function reads, so that no compiled program knows their places.
UNSEEN = "blocks", "offset", "next_block_size", "workspace", "deadline", "timed_out", "draw"


def members_of(body):
    for declaration in body.split(";")[:-1]:
        function = re.search(r"\(\*(\w+)\)", declaration)
        if function:
            yield function[1]
        else:
            yield from re.findall(r"(\w+)(?:\[\w+\])?\s*(?:,|$)", declaration)


def layout_expressions(code):
    """Every number that a header compiles into a program."""
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", code, re.S):
        for member in members_of(body):
            if member not in UNSEEN:
                yield f"offsetof({name}, {member})"
                yield f"sizeof((({name} *)0)->{member})"
    for name in re.findall(r"(?:\}|typedef uint\w+)\s+(mb_\w+);", code):
        yield f"sizeof({name})"
        yield f"_Alignof({name})"
    for body in re.findall(r"enum (?:\w+ )?\{(.*?)\}", code, re.S):
        yield from re.findall(r"MB_\w+", body)
    yield from set(re.findall(r"#define (MB_\w+) ", code)) - {"MB_API", *MAY_RISE}
    yield "MB_UNDER(MB_OCTILE)"


class Header(ReleaseCase):
    digest = "cdfa38b25b9691e1705dddb8799e872fc12b142612f4d1dba0931fa33ffa5ca5"
    numbers, functions = 403, 53

    def setUp(self):
        super().setUp()
        self.code = re.sub(r"/\*.*?\*/", "", self.read("mazebench.h"), flags=re.S)
        self.exported = re.findall(r"^MB_API [^(;]*?(mb_\w+)\(", self.code, re.M)

    def values(self, expressions, headers):
        lines = "".join(f'printf("%ju\\n", (uintmax_t)({each}));\n' for each in expressions)
        self.write("a.c", f"#include <stdio.h>\n#include <mazebench.h>\nint main(void){{{lines}}}")
        cc(self.here / "a.c", "-o", self.here / "a", headers=headers)
        return dict(zip(expressions, map(int, output_of(self.here / "a").split())))

    def test_the_stored_header_is_the_one_that_was_released(self):
        digest = hashlib.sha256((self.stored / "mazebench.h").read_bytes()).hexdigest()
        self.assertEqual(digest, self.digest)

    def test_sizes_offsets_and_constants_are_unchanged(self):
        expressions = [*layout_expressions(self.code), "MB_SOLVER_INTERFACE"]
        was, now = (self.values(expressions, headers) for headers in (self.stored, TODAYS_HEADERS))
        self.assertEqual(len(was), self.numbers)
        self.assertGreaterEqual(now.pop("MB_SOLVER_INTERFACE"), was.pop("MB_SOLVER_INTERFACE"))
        changed = {name: (was[name], now[name]) for name in was if was[name] != now[name]}
        self.assertEqual(changed, {})

    def test_every_function_is_still_declared_with_its_type(self):
        """A second declaration compiles only if it agrees with the first."""
        found = re.findall(r"^(?:MB_API|static inline) ([^(;]*?(mb_\w+)\([^;{]*)", self.code, re.M)
        self.assertEqual(len(found), len(self.exported) + self.code.count("static inline"))
        uses = "".join(f"(void){name};\n" for _, name in found)
        declarations = "".join(f"{declaration};\n" for declaration, _ in found)
        self.write("a.c", f"#include <mazebench.h>\nvoid use(void) {{{uses}}}\n{declarations}")
        cc("-fsyntax-only", "-Werror", self.here / "a.c", headers=TODAYS_HEADERS)

    def test_old_sources_compile_against_todays_header_without_warnings(self):
        cc("-fsyntax-only", *WARNINGS, *SOURCES.glob("*.c"), headers=TODAYS_HEADERS)

    def test_the_soname_is_unchanged(self):
        tool = ["otool", "-D"] if IS_MAC else ["readelf", "-d"]
        self.assertIn(SHARED_LIBRARY, output_of(*tool, SHARED.resolve()))

    def test_every_function_is_exported_to_programs_and_to_plugins(self):
        self.assertEqual(len(self.exported), self.functions)
        for name in SHARED_LIBRARY, "libmazebench.a", "mazebench":
            self.assertEqual(set(self.exported) - symbols(BUILD / name, "T"), set(), name)


class HeaderOf11(Header):
    release = "1.1"
    digest = "cc001cb0da1fe4d367602bcddde73ab50c61b1c6f2feefedb9cfd0c602c302be"
    numbers, functions = 405, 65


class HeaderOf12(Header):
    release = "1.2"
    digest = "8dd29ed0585c28f12e4257e496a6f01465d31e1bb7f80139af7ed313bfb0f29a"
    numbers, functions = 408, 78


class Programs(ReleaseCase):
    def run_part(self, part, expected=""):
        code = compiled(self.stored, "library.c", "library.o", "-c")
        for program in (
            compiled(self.stored, code, "shared", SHARED, f"-Wl,-rpath,{BUILD.resolve()}"),
            compiled(self.stored, code, "static", BUILD / "libmazebench.a", "-lm"),
        ):
            self.assertEqual(output_of(program, part, cwd=self.here, env=self.env), expected)

    def test_errors_arenas_and_heaps_keep_their_contracts(self):
        self.run_part("arenas")

    def test_mazes_maps_and_scenarios_are_read_alike(self):
        self.run_part("readers")

    def test_a_canvas_and_a_maze_turn_into_each_other(self):
        self.run_part("canvas")

    def test_the_rule_sets_by_id_are_the_same_four(self):
        self.run_part("rules")

    def test_the_referee_gives_the_same_proofs_prices_and_verdicts(self):
        self.run_part("referee")

    def test_solvers_answer_rightly_and_heed_their_requests(self):
        self.run_part("solvers")

    def test_a_maze_that_the_caller_builds_is_solved_and_proved(self):
        self.run_part("own-maze")

    def test_a_callers_copy_of_the_rules_is_heeded_and_not_read_past_its_end(self):
        self.run_part("copied-rules")

    def test_a_recipe_names_the_same_maze_with_the_same_answers(self):
        self.run_part("generators", self.read("generated.txt"))


class ProgramsOf11(Programs):
    release = "1.1"

    def test_a_proof_heeds_its_limit_and_stops_when_told(self):
        self.run_part("proof-limits")

    def test_waypoints_become_a_path_with_its_cost(self):
        self.run_part("waypoints")

    def test_an_index_is_saved_and_loaded_and_the_stored_one_answers(self):
        self.run_part("index")


unittest.main()
