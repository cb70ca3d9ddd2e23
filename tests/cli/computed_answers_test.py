"""An answer that a script computes may be any number, a point or a word, however it is printed."""

import unittest

from drive import Case, lines_of

# The answers follow from the sum of the digits, so that a line of awk is a solver.
SCRIPT = """
local function sum(maze)
  local total = 0
  for _, _, tile in maze:cells() do total = total + tile end
  return total
end
local function from(answer) return { answer = function(maze) return answer(sum(maze)) end } end
return {
  tiles = { 0, 9 },
  real_size = { 9, 9 },
  starts = function() return { { 0, 0 } } end,
  step = function() end,
  is_goal = function() return true end,
  generate = function(w, h) return grid(w, h, function() return math.random(0, 9) end) end,
  parts = { %s },
}
"""
SUM = "s"
POINT = "{ s % 7, s % 5 + 7 }"
X, Y = "s % 7", "s % 5 + 7"
YES_OR_NO = "s % 2 == 0"
WORD = "('DR'):rep(s % 3 + 1) .. ('U'):rep(s % 4)"
SPELT = 'substr("DRDRDR", 1, 2 * (s % 3 + 1)) substr("UUU", 1, s % 4)'


class ComputedCase(Case):
    def puzzle(self, *answers):
        parts = ", ".join(f"from(function(s) return {answer} end)" for answer in answers)
        self.rules = "--rules", self.write("sums.lua", SCRIPT % parts)

    def check(self, printed, *flags, status=0):
        """`printed` is what follows printf in awk."""
        adding = '{ gsub(/[^0-9]/, ""); for (i = 1; i <= length; i++) s += substr($0, i, 1) }'
        program = self.write("solve.awk", f"{adding}\nEND {{ printf {printed} }}\n")
        words = (
            "check",
            *self.rules,
            "--cmd",
            f"awk -f {program} {{}}",
            "--random",
            12,
            *flags,
        )
        return self.mb(*words, "--no-shrink", "--strict", status=status)

    def assert_right(self, printed):
        with self.subTest(printed):
            last = lines_of(self.check(printed, "--json"))[-1]
            self.assertEqual((last["checked"], last.get("unchecked")), (12, None))

    def assert_wrong(self, printed, shown):
        with self.subTest(printed):
            self.assertRegex(self.check(printed, status=1).stdout, shown)


class Numbers(ComputedCase):
    def test_zero_and_negative_numbers_are_answers(self):
        self.puzzle("s % 5 - 3")
        self.assert_right(r'"%d\n", s % 5 - 3')
        self.assert_wrong(r'"%d\n", s % 5 == 2 ? 0 : s % 5 - 3', "gave answer 0")
        self.assert_wrong(r'"%s\n", s % 5 == 3 ? "None" : s % 5 - 3', "gave no answer")

    def test_large_numbers_are_judged_to_the_last_digit(self):
        self.puzzle("9007199254740000 + s % 900", "'123456789012345678901' .. s")
        self.assert_right(r'"9007199254740%03d\n123456789012345678901%d\n", s % 900, s')
        self.assert_wrong(r'"Part 2: 123456789012345678901%d\n", s + 1', "gave answer 1234")

    def test_none_is_not_a_number_that_may_be_an_answer(self):
        self.puzzle("s % 4 < 3 and s % 4 or nil")
        for none in "-1", "None", "", "2147483647":
            self.assert_right(rf'"%s\n", s % 4 < 3 ? s % 4 : "{none}"')
        self.assert_wrong(r'"%d\n", s % 4 % 3', "gave answer 0, but the script computes no answer")


class Points(ComputedCase):
    def test_a_point_is_read_as_people_print_it(self):
        self.puzzle(SUM, POINT)
        for layout in (
            r"%d\n%d,%d",
            "%d %d %d",
            "(%d, '%d,%d')",
            r"Part 1: %d\nPart 2: Point { x: %d, y: %d } (took 0.1 seconds)",
            r"Silver: %d\n3,8\n1,9\n[ %d, %d ]",
        ):
            self.assert_right(rf'"{layout}\n", s, {X}, {Y}')

    def test_a_list_may_have_a_line_for_each_number(self):
        self.puzzle(SUM, POINT)
        self.assert_right(rf'"%d\n%d\n%d\n", s, {X}, {Y}')
        self.assert_wrong(rf'"%d\n%d\n%d\n", s, {X}, s % 5 ? {Y} : 0', r"answer \d,0")

    def test_a_wrong_point_is_shown(self):
        self.puzzle(SUM, POINT)
        self.assert_wrong(rf'"%d\n%d,%d\n", s, {Y}, {X}', r"gave answer \d+,\d, but")
        self.assert_wrong(rf'"Blocker: (%d, %d)\n", s % 6, {Y}', r"gave answer \d,\d+, but")

    def test_a_point_that_may_be_working_is_not_blamed(self):
        self.puzzle(SUM, POINT)
        told = self.check(r'"at (%d, %d)\n%d\n", s % 3, s % 4, s', status=3).stdout
        self.assertIn("may be meant as it", told)

    def test_no_point_of_a_path_is_taken_for_the_answer(self):
        self.puzzle(SUM, POINT)
        column = r'"%d\n", s; for (i = s % 9 + 3; i >= 0; i--) printf "%d,%d\n", i, i * s % 5'
        self.assertNotIn("FAILED", self.check(column, status=3).stdout)

    def test_a_comma_may_part_thousands_or_a_point(self):
        self.puzzle("1000 * (s % 900 + 1) + 345", "{ s, 345 }")
        self.assert_right(r'"Part 1: %d,345\nPart 2: %d,345\n", s % 900 + 1, s')


class Words(ComputedCase):
    def test_yes_and_no_have_many_spellings(self):
        self.puzzle(YES_OR_NO)
        for yes, no in (
            ("YES", "NO"),
            ("Answer: Yes", "Answer: impossible"),
            ("True", "None"),
            "10",
        ):
            self.assert_right(rf'"%s\n", {YES_OR_NO} ? "{yes}" : "{no}"')
        self.assert_wrong(r'"YES\n"', "gave answer true, but")

    def test_a_word_that_never_changes_is_wrong_beside_another_part(self):
        self.puzzle(SUM, f"{YES_OR_NO} and 'YES' or 'NO'")
        self.assert_right(rf'"%d\n%s\n", s, {YES_OR_NO} ? "yes" : "no"')
        self.assert_wrong(r'"%d\nyes\n", s', "gave answer YES, but")

    def test_a_yes_or_no_that_agrees_by_chance_is_not_taken_for_the_answer(self):
        self.puzzle(YES_OR_NO)
        words = f'{YES_OR_NO} ? "yes" : "no", s % 4 < 3 ? "yes" : "no"'
        told = self.check(rf'"%s\nleft edge: %s\n", {words}', status=3).stdout
        self.assertIn("Not checked: the value after 'left edge:'", told)

    def test_no_answer_stands_for_another(self):
        self.puzzle("({ 'YES', 'NO', 'IMPOSSIBLE' })[s % 3 + 1]")
        words = r'"%%s\n", s %% 3 == 0 ? "YES" : s %% 3 == 1 ? "%s" : "%s"'
        self.assert_right(words % ("no", "Impossible"))
        self.assert_wrong(words % ("IMPOSSIBLE", "NO"), "gave answer (NO|IMP)")
        told = self.check(words % (-1, -1), status=3).stdout
        self.assertIn("would have to mean both", told)
        self.puzzle("s % 4 == 0 and 'IMPOSSIBLE' or s % 3")
        self.assert_wrong(r'"%d\n", s % 4 ? s % 3 : 0', "gave answer 0, but")

    def test_words_are_no_distance_apart(self):
        self.puzzle(YES_OR_NO)
        self.assertNotIn("figure is", self.check(r'"%s\n", s % 4 ? "NO" : "YES"', status=1).stdout)

    def test_a_negated_word_is_not_that_word(self):
        self.puzzle(f"{YES_OR_NO} and 'YES' or 'NO'")
        words = r'"%s\n", s % 2 ? "NO" : s % 3 ? "YES" : "NOT YES"'
        self.assert_wrong(words, "gave answer NOT YES, but")

    def test_a_word_may_look_like_a_heading_or_a_sum(self):
        for layout in "%02d:%02d", "%d-%02d":
            self.puzzle(f"('{layout}'):format(s // 60, s % 60)")
            self.assert_right(rf'"{layout}\n", s / 60, s % 60')
            self.assert_right(rf'"Part 1: {layout}\n", s / 60, s % 60')
            self.assert_wrong(rf'"{layout}\n", s / 60, s % 59', r"answer \d+[:-]")

    def test_any_other_word_is_compared_exactly(self):
        self.puzzle(WORD, SUM)
        self.assert_right(rf'"Reading\nThe way is %s.\nThe sum is %d.\nDone\n", {SPELT}, s')
        self.assert_right(rf'"%s %d\n", {SPELT}, s')
        self.assert_wrong(rf'"%s\n%d\n", tolower({SPELT}), s', "gave answer dr")


class OtherForms(ComputedCase):
    TOTAL = "sum(int(digit) for digit in str(%s) if digit.isdigit())"

    def serve(self, answer, status=0):
        source = f"""import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    s = {self.TOTAL % 'asked["rows"]'} if "rows" in asked else globals().get("s", 0)
    print(json.dumps(dict(id=asked["id"], protocol=1, answer={answer})), flush=True)
"""
        server = "python3 " + self.write("server.py", source)
        words = (
            "check",
            *self.rules,
            "--serve",
            server,
            "--random",
            12,
            "--no-shrink",
            "--strict",
        )
        return self.mb(*words, status=status).stdout

    def test_a_server_replies_with_any_kind_of_value(self):
        for truth, reply in (
            (POINT, f"[{X}, {Y}]"),
            (f"{YES_OR_NO} and 'YES' or 'NO'", YES_OR_NO),
            ("s % 3 > 0 and -s or nil", "-s if s % 3 else None"),
        ):
            self.puzzle(truth)
            self.assertIn("Passed", self.serve(reply))
        self.assertIn("gave answer maybe", self.serve("'maybe'", status=1))
        self.assertIn("must be a number, a string", self.serve("{}", status=1))

    def test_a_function_returns_a_point_or_a_boolean(self):
        self.puzzle(POINT, YES_OR_NO)
        for returned in (
            f"({X}, {Y}), {YES_OR_NO}",
            f"f'{{{X}}},{{{Y}}}\\n{{{YES_OR_NO}}}'",
        ):
            source = f"def solve(text):\n    s = {self.TOTAL % 'text'}\n    return {returned}\n"
            solver = self.write("call.py", source) + ":solve"
            last = self.last("check", *self.rules, "--call", solver, "--random", 12, "--strict")
            self.assertEqual((last["checked"], last.get("unchecked")), (12, None))

    def test_verify_takes_a_point(self):
        self.puzzle(POINT)
        words = "verify", self.write("input.txt", "4 4\n0 0\n"), *self.rules, "--answer"
        self.assertIn("Right: answer 1,10", self.mb(*words, "(1, 10)").stdout)
        self.assertIn("it gives answer 1,10", self.mb(*words, "10,1", status=1).stdout)


unittest.main()
