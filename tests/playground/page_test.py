"""Drives the playground in Chromium and in Firefox, and holds it to what the program says."""

import base64
import gzip
import json
import re
import unittest
from xml.etree import ElementTree

from drive import ROOT, Case, lines_of, skip_all
from playground import PAGE, Visitor

if not PAGE.exists():
    skip_all(f"{PAGE} is not there; scripts/playground builds it for the release build")
try:
    from browsers import Chromium, Firefox
except ImportError as missing:
    skip_all(missing)

ROOM = "S....\n.....\n....E\n"
ENDS = "matrix,from-rc,to-rc"
SOUND = """function steps(grid, from, to) {
  const queue = [[...from, 0]], seen = new Set([`${from}`]);
  for (const [y, x, cost] of queue) {
    if (y === to[0] && x === to[1]) return cost;
    for (const [a, b] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]])
      if (grid[a]?.[b] === 0 && !seen.has(`${a},${b}`)) {
        seen.add(`${a},${b}`);
        queue.push([a, b, cost + 1]);
      }
  }
  return -1;
}"""


def words(text):
    return " ".join(text.split())


def link_to(scene):
    packed = base64.urlsafe_b64encode(gzip.compress(json.dumps(scene).encode()))
    return "#maze=" + packed.decode().rstrip("=")


class Page:
    @classmethod
    def setUpClass(cls):
        if not cls.kind.program:
            raise unittest.SkipTest(f"{cls.kind.__name__} or its driver is not installed")
        cls.browser = cls.kind()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        super().setUp()
        self.browser.resize(1280, 800)
        self.browser.errors.clear()
        self.page = Visitor(self.browser)
        self.page.arrive()

    def rows(self):
        maze = self.page.maze
        cells = [{0: "#", 1: "."}.get(tile, str(tile)) for tile in maze["tiles"]]
        cells[maze["start"]], cells[maze["goal"]] = "S", "E"
        return " ".join(re.findall("." * maze["width"], "".join(cells)))

    def test_a_race_plays_at_once_and_can_be_stepped_and_inspected(self):
        page = self.page
        page.until("$('#step').value > 0")
        self.assertEqual(page.see("performance.getEntriesByType('resource').length"), 0)
        self.assertRegex(page.verdicts()["greedy"], r"cost \d+, but the best is cost \d+")

        page.paste(ROOM, rules="grid4")
        page.fill("#step", 0)
        page.click("#forward")
        page.click("#forward")
        page.click("#back")
        self.assertEqual(page.texts(".count"), ["1 expanded"] * 4)
        picture = "$('canvas').toDataURL()"
        before = page.see(picture)
        page.stroke((3, 1), is_pressed=False)
        page.until("$('.tile').textContent === 'estimate 2'")
        page.click("#play")
        page.until("$('#play').textContent === 'Replay'")
        self.assertNotEqual(page.see(picture), before)
        page.stroke((3, 1), is_pressed=False)
        page.until("$('.tile').textContent === 'so far 4 · estimate 2'")
        self.assertEqual(self.browser.errors, [])

    def test_under_all_rules_the_counts_are_the_programs_on_the_saved_text(self):
        page = self.page
        page.choose("#add-solver", "fast")
        settings = dict(
            reindeer=("turn-cost", "7"), octile=("corners", "any"), weighted=("moves", "8")
        )
        for rules in "reindeer", "ice", "grid4", "octile", "weighted":
            page.choose("#rules", rules)
            if rules in settings:
                page.choose(f"#settings [name={settings[rules][0]}]", settings[rules][1])
            verdicts = page.verdicts()
            self.write("maze.txt", page.save("#save-text", "maze.txt"))
            command = page.text("#message").split("mazebench ")[1].split()
            command += ["--solvers", ",".join(verdicts)]
            counts = [int(text.split()[0].replace(",", "")) for text in page.texts(".count")]
            lines = lines_of(self.mb(*command, "--json"))
            self.assertEqual(counts, [line["expanded"] for line in lines], rules)
            said = re.search(r": (.*?) \(", self.mb(*command).stdout)[1]
            self.assertEqual(verdicts["fast"], f"{said}: proved best")

    def test_the_mouse_draws_and_drags_and_each_stroke_is_undone_whole(self):
        page = self.page
        page.paste(ROOM, rules="grid4")
        page.stroke((2, 0), (2, 1), (2, 2))
        self.assertEqual(self.rows(), "S.#.. ..#.. ..#.E")
        self.assertEqual(page.verdicts()["bfs"], "no path: proved")
        page.stroke((4, 2), (1, 2), (2, 2))
        self.assertEqual(self.rows(), "S.#.. ..#.. .E#..")
        self.assertEqual(page.verdicts()["bfs"], "cost 3: proved best")
        page.stroke((2, 1))
        self.assertEqual(self.rows(), "S.#.. ..... .E#..")
        for _ in range(3):
            page.click("#undo")
        self.assertEqual(self.rows(), "S.... ..... ....E")
        page.click("#redo")
        page.choose("#rules", "weighted")
        page.fill("#weight", 7)
        page.stroke((2, 0), (3, 0))
        self.assertEqual(self.rows(), "S.77. ..#.. ..#.E")
        page.choose("#add-solver", "flawed-right-and-down")
        page.stroke((4, 2), (3, 2))
        page.stroke((3, 1))
        verdicts = page.verdicts()
        self.assertEqual(verdicts["astar"], "cost 19: proved best")
        self.assertRegex(verdicts["flawed-right-and-down"], "^wrong: it gave cost 23")

    def test_the_keyboard_does_the_same(self):
        self.page.paste(ROOM, rules="grid4")
        self.page.see("$('canvas').focus()")
        self.browser.press("Right", " ", "Down", "Shift+Right", "Down", "e", "Left", "Left", "s")
        self.assertEqual(self.rows(), ".#... .##.. S.E..")
        self.page.until("$('#spoken').textContent.startsWith('tile 0,2: floor. bfs:')")
        self.browser.press("Control+z", "Control+z", "Control+z", "Control+y")
        self.assertEqual(self.rows(), "S#... .##.. ....E")

    def test_it_fits_a_phone_and_takes_a_finger(self):
        page = self.page
        self.browser.resize(500, 800)
        page.paste(ROOM, rules="grid4")
        page.click(".lane:nth-child(3) .board", kind="touch")
        page.until("$('.featured b').textContent === 'astar'")
        page.stroke((2, 0), (2, 1), kind="touch")
        page.stroke((0, 0), (1, 1), kind="touch")
        self.assertEqual(self.rows(), "..#.. .S#.. ....E")
        self.browser.resize(340, 640)
        page.until("innerWidth === 340 && document.documentElement.scrollWidth <= 340")

    def test_text_is_read_or_refused_as_the_program_does(self):
        before = self.page.maze
        for text in "S.#\n.?E\n.E.\n", "", "<b>S</b>\n", "type octile\nheight 9\n", "1,2\n3\n":
            refused = self.mb("solve", self.write("maze.txt", text), status=2)
            self.assertEqual(self.page.paste(text), refused.stderr.replace("mazebench: ", "")[:-1])
        self.assertIn("sides of up to 512", self.page.paste("S" + "." * 600 + "E\n"))
        self.assertEqual(self.page.maze, before)
        self.assertEqual(self.page.paste("\ufeffgrid = [[0, 1],\r\n [0, 0]]\r\n"), "")
        self.assertEqual(self.rows(), "S# .E")

    def test_work_survives_a_reload_and_a_link_holds_only_the_maze(self):
        page = self.page
        page.paste(ROOM, rules="octile")
        page.stroke((2, 1))
        page.fill("#source", "function secret() {}")
        page.click("#theme")
        scene, shade = page.scene, page.see("getComputedStyle(document.body).backgroundColor")
        page.click("#share")
        page.until("$('#sharing').open")
        fragment = "#" + page.see("$('#link').value").split("#")[1]
        packed = base64.urlsafe_b64decode(fragment.split("=")[1] + "==")
        self.assertEqual(json.loads(gzip.decompress(packed)), scene)

        self.browser.reload()
        page.settle()
        self.assertEqual(page.scene, scene)
        self.assertEqual(page.see("$('#source').value"), "function secret() {}")
        self.assertEqual(page.see("getComputedStyle(document.body).backgroundColor"), shade)

        page.arrive(fragment)
        self.assertEqual(page.scene, scene)
        self.assertNotEqual(page.see("getComputedStyle(document.body).backgroundColor"), shade)
        page.click("#undo")
        own = page.maze
        self.assertEqual(own["rules"], "grid4")
        changes = dict(start=15), dict(tiles=[9] * 15), dict(width=-1), dict(rules="a.lua")
        links = [link_to(dict(scene, maze=dict(scene["maze"], **change))) for change in changes]
        for bad in fragment[:-9], link_to([0] * 10**6), *links:
            page.see(f"($('#message').textContent = '', location.hash = {bad!r})")
            page.until("$('#message').textContent.startsWith('That link holds no maze')")
        self.assertEqual(page.maze, own)

    def test_a_link_of_release_1_2_opens(self):
        self.page.arrive((ROOT / "tests/stored/release-1.2/link.txt").read_text().strip())
        self.assertEqual(self.rows(), ".#E S7.")
        self.assertEqual(self.page.verdicts(), {"astar": "length 8.41421356: proved best"})

    def test_it_saves_pictures(self):
        self.page.paste(ROOM, rules="grid4")
        drawing = ElementTree.fromstring(self.page.save("#save-svg", "maze.svg"))
        self.assertIn("astar: cost 6", "".join(drawing.itertext()))
        png = self.page.save("#save-png", "maze.png")
        self.assertEqual(png[1:4], b"PNG")
        self.assertAlmostEqual(
            int.from_bytes(png[16:20], "big"), 2 * float(drawing.get("width")), -1
        )

    def test_a_function_is_checked_shrunk_and_diagnosed_as_the_program_does(self):
        source = (ROOT / "examples/ice.js").read_text().replace('"xE".includes', '"x".includes')
        self.page.click("#show-example-ice")
        told = words(self.page.check(source))
        self.write("solution.js", source)
        said = self.mb("check", "--call", "solution.js:solve", "--rules", "ice", status=1).stdout
        for start in "FAILED", "First failure", "Shr", "Likely cause", "  Of ":
            self.assertIn(words(re.search(f"^{start}.*", said, re.M)[0]), told)
        self.assertIn("(flawed-slide-over-end)", told)
        self.assertEqual(self.page.texts(".lane b")[0], "your function")
        self.assertEqual(
            self.page.save("#save-text", "maze.txt").decode().rstrip("\n"),
            self.read("mazebench-out/counterexample.txt").rstrip("\n"),
        )

    def test_a_right_function_passes_and_cannot_reach_the_page(self):
        spy = "if (self.origin !== 'null' || self.document) throw new Error('at large');\n"
        told = self.page.check(spy + SOUND, ENDS, 60)
        self.assertIn("Passed: every answer given to 300 mazes is proven right", told)

    def test_an_error_or_an_endless_loop_costs_only_its_run(self):
        page = self.page
        leak = "const seen = new Set();\n" + SOUND.replace(", seen = new Set([`${from}`])", "")
        for source, seconds, expected in (
            (SOUND.replace("return cost", "return cost cost"), 60, r"SyntaxError.* solution.js:4"),
            (SOUND.replace("?.", ""), 60, r"FAILED.*TypeError.* at solution.js:6:"),
            (leak, 60, "State leaks between calls"),
            ("function f() { throw '<i>odd</i>'; }", 60, "<i>odd</i>"),
            ("function f() { for (;;); }", 0.5, "Not checked .* look for an endless loop"),
            (SOUND + "\nfor (;;);", 0.5, "outside the function had not ended"),
            ("1 + 1", 60, "No function was found"),
        ):
            self.assertRegex(words(page.check(source, ENDS, seconds)), expected)
        page.begin_check("function f() { for (;;); }", ENDS, 60)
        page.wait_for_change(lambda: page.click("#generate"))
        page.click("#stop")
        self.assertIn("has no verdict", page.end_check())

    def test_the_function_is_found_however_it_is_written(self):
        body = "{ throw 'found'; }"
        for source in (
            f"class Solution {{\n  constructor() {{}}\n  solve(g) {body}\n}}",
            f"module.exports = function (g) {body}",
            f"export default async (g) => {body}",
            "(g) => {\n  const helper = () => 1;\n  throw 'found'; }",
            f"'use strict'; function f(g) {body}",
            f"const helper = () => {body}\nexport var main = function (g) {{\n  helper(1); }}",
        ):
            self.assertRegex(words(self.page.check(source)), "raised an error: found", source)

    def test_a_rare_endless_loop_is_explained_on_a_small_maze(self):
        told = self.page.check(SOUND.replace("return -1;", "for (;;);"), ENDS, 1)
        self.assertIn("Incomplete", told)
        self.assertIn("That is an endless loop", told)
        self.assertEqual(self.page.verdicts()["bfs"], "no path: proved")


class InChromium(Page, Case):
    kind = Chromium


class InFirefox(Page, Case):
    kind = Firefox


class File(unittest.TestCase):
    def test_it_is_under_two_megabytes(self):
        self.assertLess(PAGE.stat().st_size, 2_000_000)


unittest.main()
