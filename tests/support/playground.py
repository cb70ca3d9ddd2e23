"""What a visitor can do on the playground's page, and see there."""

import json

from drive import BUILD, wait_until

PAGE = BUILD / "playground.html"


class Visitor:
    def __init__(self, browser):
        self.browser = browser
        self.see = browser.evaluate

    def arrive(self, fragment=""):
        """As for the first time."""
        self.see("location.protocol === 'file:' && localStorage.clear()")
        self.browser.visit("about:blank")
        self.browser.visit(PAGE.as_uri() + fragment)
        self.settle()

    def until(self, condition):
        wait_until(lambda: self.see(f"!!({condition})"))

    def settle(self):
        self.until("$('#lanes[aria-busy=false]')")

    def text(self, selector):
        return self.see(f"$({selector!r}).innerText")

    def texts(self, selector):
        return self.see(f"$$({selector!r}).map(each => each.textContent)")

    def box(self, selector):
        self.see(f"$({selector!r}).scrollIntoView({{block: 'nearest'}})")
        return self.see(f"$({selector!r}).getBoundingClientRect()")

    def click(self, selector, kind="mouse"):
        box = self.box(selector)
        self.browser.point((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), kind=kind)

    def fill(self, selector, value):
        self.see(
            f"""[$({selector!r}).value = {json.dumps(value)}, ['input', 'change'].map(
                type => $({selector!r}).dispatchEvent(new Event(type, {{bubbles: true}})))]"""
        )

    @property
    def scene(self):
        """As it is kept for a reload."""
        return self.see("JSON.parse(localStorage['mazebench-scene'])")

    @property
    def maze(self):
        return self.scene["maze"]

    def wait_for_change(self, act):
        before = self.scene
        act()
        wait_until(lambda: self.scene != before)
        self.settle()

    def choose(self, selector, value):
        self.wait_for_change(lambda: self.fill(selector, value))

    def paste(self, text, **flags):
        """Gives the refusal, or ""."""
        self.click("#open")
        self.fill("#pasted", text)
        for name, value in flags.items():
            self.fill(f"#opening [name={name}]", value)
        self.click("#accept")
        self.until("!$('#opening').open || $('#refusal').textContent")
        refusal = self.see("$('#refusal').textContent")
        if refusal:
            self.click("#cancel")
        self.until("!$('#pasted').value")
        self.settle()
        return refusal

    def verdicts(self):
        self.settle()
        self.fill("#step", 10**9)
        return dict(zip(self.texts(".lane b"), self.texts(".verdict")))

    def stroke(self, *tiles, **manner):
        maze, box = self.maze, self.box(".featured canvas")
        side = min(box["width"] / maze["width"], box["height"] / maze["height"])
        left = box["x"] + (box["width"] - side * maze["width"]) / 2
        top = box["y"] + (box["height"] - side * maze["height"]) / 2
        points = [(left + side * (x + 0.5), top + side * (y + 0.5)) for x, y in tiles]
        self.browser.point(*points, **manner)
        self.settle()

    def save(self, button, name):
        self.click("#saving summary")
        self.click(button)
        path = self.browser.downloads / name
        wait_until(lambda: list(path.parent.iterdir()) == [path] and path.stat().st_size > 0)
        content = path.read_bytes()
        path.unlink()
        return content

    def begin_check(self, source=None, arguments=None, seconds=None):
        for field, value in ("#source", source), ("#arguments", arguments), ("#seconds", seconds):
            if value is not None:
                self.fill(field, value)
        self.click("#check")

    def end_check(self):
        self.until("$('#result[aria-busy=false] h3')")
        self.settle()
        return self.text("#result")

    def check(self, *fields, **named):
        self.begin_check(*fields, **named)
        return self.end_check()
