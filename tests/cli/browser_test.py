"""Opens a report in a real browser, in frames as wide as a desktop and as a phone."""

import json
import os
import re
import shutil
import subprocess
import unittest

from drive import skip_all
from runs import SUITE, RunCase

BROWSER = os.environ.get("BROWSER") or shutil.which("chromium") or shutil.which("chromium-browser")
if not BROWSER:
    skip_all("there is no chromium in PATH, and BROWSER is not set")

PROBE = """<body>
<iframe src="run/report.html" width=1280></iframe><iframe src="run/report.html" width=360></iframe>
<script>
function measure(frame) {
  const page = frame.contentDocument, root = page.documentElement;
  page.querySelectorAll('details').forEach(part => part.open = true);
  return {
    overflow: root.scrollWidth - root.clientWidth,
    title: page.querySelector('h1').textContent,
    images: [...page.images].map(img => [img.naturalWidth, img.getBoundingClientRect().width]),
  };
}
onload = () => {
  const found = [...document.querySelectorAll('iframe')].map(measure);
  document.body.textContent = 'FOUND' + JSON.stringify(found);
};
</script>"""


class Browser(RunCase):
    def test_the_page_fits_and_its_images_load(self):
        self.bench("run", suite="title = <i>mine</i>\n" + SUITE + "picture = 9\n")
        self.mb("report", "run")
        flags = (
            "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
        )
        flags += (
            " --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom"
        )
        flags += " --no-sandbox" * (os.geteuid() == 0)
        page = (self.here / self.write("probe.html", PROBE)).as_uri()
        words = [BROWSER, *flags.split(), f"--user-data-dir={self.here / 'profile'}", page]
        dom = subprocess.run(words, capture_output=True, text=True, timeout=120).stdout
        widths = json.loads(re.search(r"FOUND(\[.*\])", dom)[1])
        self.assertEqual(len(widths), 2)
        for seen in widths:
            self.assertEqual((seen["overflow"], len(seen["images"])), (0, 4))
            self.assertEqual(seen["title"], "mazebench: &lt;i&gt;mine&lt;/i&gt;")
            self.assertTrue(all(natural > 0 and shown > 250 for natural, shown in seen["images"]))


unittest.main()
