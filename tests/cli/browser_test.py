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
  return {
    states: [...states, state()],
    overflow: root.scrollWidth - root.clientWidth,
    title: page.querySelector('h1').textContent,
    images: [...page.images].map(img => [img.naturalWidth, img.getBoundingClientRect().width]),
    animations: document.querySelector('object').contentDocument.getAnimations().length,
  };
}
onload = async () => {
  const found = await Promise.all([...document.querySelectorAll('iframe')].map(measure));
  document.body.textContent = 'FOUND' + JSON.stringify(found);
};
</script>"""
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom
    --virtual-time-budget=6000""".split() + [
    "--no-sandbox"
] * (
    os.geteuid() == 0
)


class Browser(RunCase):
    def look(self, *flags):
        page = (self.here / self.write("probe.html", PROBE)).as_uri()
        words = [BROWSER, *FLAGS, *flags, f"--user-data-dir={self.here / 'profile'}", page]
        dom = subprocess.run(words, capture_output=True, text=True, timeout=120).stdout
        widths = json.loads(re.search(r"FOUND(\[.*\])", dom)[1])
        self.assertEqual(len(widths), 2)
        return widths

    def test_the_page_fits_its_images_load_and_its_searches_play(self):
        self.bench("run", suite="title = <i>mine</i>\n" + SUITE + "picture = 21\n")
        self.mb("report", "run")
        self.mb("solve", EXAMPLE, "--animate", "three.svg")
        for seen in self.look():
            self.assertEqual((seen["overflow"], len(seen["images"])), (0, 3))
            self.assertEqual(seen["title"], "mazebench: &lt;i&gt;mine&lt;/i&gt;")
            self.assertTrue(all(natural > 0 and shown > 500 for natural, shown in seen["images"]))
            still, playing, rewound = seen["states"]
            self.assertEqual(
                (still[:2], playing[1], rewound), ([100, "Play"], "Pause", [0, "Play", 0])
            )
            self.assertTrue(0 < playing[0] < 100 and 0 < playing[2] < still[2])
            self.assertGreater(seen["animations"], 100)
        for seen in self.look("--force-prefers-reduced-motion"):
            self.assertEqual((seen["animations"], seen["states"][1][0] % 20), (0, 0))


unittest.main()
