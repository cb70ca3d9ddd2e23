"""Drives Chromium and Firefox alike, by WebDriver BiDi. Input is real to the page."""

import base64
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import urllib.request
from pathlib import Path

import websocket
from drive import wait_until

KEYS = dict(
    Enter="\ue007",
    Shift="\ue008",
    Control="\ue009",
    Tab="\ue004",
    Left="\ue012",
    Up="\ue013",
    Right="\ue014",
    Down="\ue015",
)


class Browser:
    def __init__(self):
        self.temporary = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.folder = Path(self.temporary.name)
        self.downloads = self.folder / "downloads"
        self.downloads.mkdir()
        self.numbers = itertools.count(1)
        self.errors = []
        self.start()
        self.tab = self.ask("browsingContext.getTree")["contexts"][0]["context"]
        self.ask("session.subscribe", events=["log.entryAdded"])

    def launch(self, command, announcement):
        """Gives the first group of what it prints once it listens."""
        log = self.folder / "log"
        with log.open("w") as output:
            self.process = subprocess.Popen(
                command,
                stdout=output,
                stderr=output,
                env=dict(os.environ, HOME=str(self.folder), TMPDIR=str(self.folder)),
                start_new_session=True,
            )
        wait_until(lambda: re.search(announcement, log.read_text()))
        return re.search(announcement, log.read_text())[1]

    def connect(self, address):
        self.socket = websocket.create_connection(
            address, 120, suppress_origin=True, http_no_proxy=["*"]
        )

    def close(self):
        self.socket.close()
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.temporary.cleanup()

    def ask(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps(dict(id=number, method=method, params=params)))
        while (message := json.loads(self.socket.recv())).get("id") != number:
            if message.get("params", {}).get("type") == "javascript":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, url):
        self.ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def reload(self):
        self.ask("browsingContext.reload", context=self.tab, wait="complete")

    def resize(self, width, height, density=1):
        viewport = dict(width=width, height=height)
        self.ask(
            "browsingContext.setViewport",
            context=self.tab,
            viewport=viewport,
            devicePixelRatio=density,
        )

    def evaluate(self, expression):
        """In it, $ and $$ find elements."""
        whole = f"""(async ($, $$) => JSON.stringify(await ({expression}) ?? null))(
            s => document.querySelector(s), s => [...document.querySelectorAll(s)])"""
        reply = self.ask(
            "script.evaluate", expression=whole, target=dict(context=self.tab), awaitPromise=True
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def perform(self, **source):
        self.ask("input.performActions", context=self.tab, actions=[source])

    def point(self, *points, kind="mouse", is_pressed=True):
        moves = [dict(type="pointerMove", x=round(x), y=round(y)) for x, y in points]
        if is_pressed:
            moves.insert(1, dict(type="pointerDown", button=0))
            moves.append(dict(type="pointerUp", button=0))
        self.perform(type="pointer", id=kind, parameters=dict(pointerType=kind), actions=moves)

    def press(self, *chords):
        """Each is like "s", "Right" or "Control+z"."""
        actions = []
        for chord in chords:
            keys = [KEYS.get(key, key) for key in chord.split("+")]
            actions += [dict(type="keyDown", value=key) for key in keys]
            actions += [dict(type="keyUp", value=key) for key in reversed(keys)]
        self.perform(type="key", id="keyboard", actions=actions)

    def screenshot(self, origin="viewport"):
        taken = self.ask("browsingContext.captureScreenshot", context=self.tab, origin=origin)
        return base64.b64decode(taken["data"])


class Chromium(Browser):
    program = shutil.which("chromedriver") and shutil.which("chromium")

    def start(self):
        port = self.launch(["chromedriver", "--port=0"], r"successfully on port (\d+)")
        flags = ["--headless", "--disable-gpu", "--disable-quic", "--disable-component-update"]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)
        preferences = {
            "download.default_directory": str(self.downloads),
            "profile.default_content_setting_values.automatic_downloads": 1,
        }
        options = dict(binary=self.program, args=flags, prefs=preferences)
        wanted = {"webSocketUrl": True, "goog:chromeOptions": options}
        request = json.dumps(dict(capabilities=dict(alwaysMatch=wanted))).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{port}/session", request) as reply:
            self.connect(json.load(reply)["value"]["capabilities"]["webSocketUrl"])


class Firefox(Browser):
    program = shutil.which("firefox-esr") or shutil.which("firefox")

    def start(self):
        preferences = {
            "browser.download.folderList": 2,
            "browser.download.dir": str(self.downloads),
            "browser.download.alwaysOpenPanel": False,
        }
        lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items())
        (self.folder / "user.js").write_text("".join(lines))
        flags = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", self.folder]
        self.connect(self.launch([self.program, *flags], r"listening on (ws://\S+)\n") + "/session")
        self.ask("session.new", capabilities={})
