"""Opens a report in a real browser, in frames as wide as a desktop and as a phone."""

import json
import os
import re
import shutil
import subprocess
import unittest

from drive import EXAMPLE, skip_all
from runs import SUITE, RunCase

BROWSER = os.environ.get("BROWSER") or shutil.which("chromium") or shutil.which("chromium-browser")
if not BROWSER:
    skip_all("there is no chromium in PATH, and BROWSER is not set")

PROBE = """<body>
<iframe src="run/report.html" width=1280></iframe><iframe src="run/report.html" width=360></iframe>
<object data="three.svg"></object>
<script>
const wait = time => new Promise(done => setTimeout(done, time));
async function measure(frame) {
  const page = frame.contentDocument, root = page.documentElement;
  page.querySelectorAll('details').forEach(part => part.open = true);
  const slider = page.querySelector('input'), button = page.querySelector('button');
  const state = () => [
    slider.valueAsNumber, button.textContent,
    page.querySelectorAll('[data-from][visibility=visible]').length,
  ];
  const states = [state()];
  button.click();
  await wait(2050);
  states.push(state());
  slider.value = 0;
  slider.dispatchEvent(new Event('input'));
  await wait(2050);
  states.push(state());
  const table = page.querySelector('details .wide'), name = table.querySelector('td');
  table.scrollLeft = 200;
  return {
    states,
    scrolled: table.scrollLeft,
    nameAt: name.getBoundingClientRect().left - table.getBoundingClientRect().left,
    links: [...page.links].map(link => [link.textContent, !!page.querySelector(link.hash)]),
    ranked: [...page.querySelectorAll('td a')].map(link => link.hash),
    width: root.clientWidth,
    overflow: root.scrollWidth - root.clientWidth,
    title: page.querySelector('h1').textContent,
    images: [...page.images].map(img => [img.naturalWidth, img.getBoundingClientRect().toJSON()]),
    animations: document.querySelector('object').contentDocument.getAnimations().length,
  };
}
onload = async () => {
  const found = await Promise.all([...document.querySelectorAll('iframe')].map(measure));
  document.body.textContent = 'FOUND' + JSON.stringify(found);
};
</script>"""
# Leaves the page with its slider rewound, and comes back to it.
BACK = """<body><iframe src="run/report.html"></iframe>
<script>
const frame = document.querySelector('iframe');
const after = step => new Promise(done => { frame.onload = () => setTimeout(done, 200); step(); });
onload = () => setTimeout(async () => {
  frame.contentDocument.querySelector('input').value = 0;
  await after(() => frame.contentWindow.location.assign('blank.html'));
  await after(() => history.back());
  const slider = frame.contentDocument.querySelector('input');
  const reading = slider.dataset.readings.split('|')[slider.valueAsNumber];
  const found = [reading, frame.contentDocument.querySelector('output').value];
  document.body.textContent = 'FOUND' + JSON.stringify(found);
}, 200);
</script>"""
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom
    --virtual-time-budget=6000""".split() + [
    "--no-sandbox"
] * (
    os.geteuid() == 0
)


class Browser(RunCase):
    def look(self, probe, *flags):
        page = (self.here / self.write("probe.html", probe)).as_uri()
        words = [BROWSER, *FLAGS, *flags, f"--user-data-dir={self.here / 'profile'}", page]
        dom = subprocess.run(words, capture_output=True, text=True, timeout=120).stdout
        found = json.loads(re.search(r"FOUND(\[.*\])", dom)[1])
        self.assertEqual(len(found), 2)
        return found

    def setUp(self):
        super().setUp()
        self.bench("run", suite="title = <i>mine</i>\n" + SUITE + "picture = 21\n")
        self.mb("report", "run")

    def test_the_slider_is_in_step_after_back(self):
        self.write("blank.html", "<body>")
        at_the_slider, shown = self.look(BACK)
        self.assertEqual(at_the_slider, shown)

    def test_the_page_fits_its_images_load_and_its_searches_play(self):
        self.mb("solve", EXAMPLE, "--animate", "three.svg")
        for seen in self.look(PROBE):
            self.assertEqual((seen["overflow"], len(seen["images"])), (0, 3))
            self.assertEqual(seen["title"], "mazebench: &lt;i&gt;mine&lt;/i&gt;")
            for natural, box in seen["images"]:
                self.assertLessEqual(box["right"], seen["width"])
                self.assertGreater(box["width"] / natural, 0.75)  # so its letters can be read
            self.assertEqual((seen["scrolled"] > 0, seen["nameAt"]), (seen["width"] < 400, 0))
            self.assertEqual(seen["ranked"], ["#study-1"])
            self.assertIn(["top", True], seen["links"])
            self.assertTrue(all(has_target for _, has_target in seen["links"]))
            still, playing, rewound = seen["states"]
            self.assertEqual(
                (still[:2], playing[1], rewound), ([100, "Play"], "Pause", [0, "Play", 0])
            )
            self.assertTrue(0 < playing[0] < 100 and 0 < playing[2] < still[2])
            self.assertGreater(seen["animations"], 100)
        for seen in self.look(PROBE, "--force-prefers-reduced-motion"):
            self.assertEqual((seen["animations"], seen["states"][1][0] % 20), (0, 0))


unittest.main()
