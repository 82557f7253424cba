"""A page that is driven by WebDriver's commands, with the few methods that `board_play` needs.

Playwright drives only its own builds of Firefox and WebKit, and players have the real ones.
"""

import asyncio
import math
import os
import signal
from contextlib import contextmanager

from tests.support.waiting import eventually

#: Two clicks on one spot within this are a double click, which a solo game takes for one play.
_DOUBLE_CLICK_S = 0.35
_SAME_SPOT_PX = 20
_FIND = """([selector, text]) => [...document.querySelectorAll(selector)].findLast((each) =>
  each.getClientRects().length && !each.disabled &&
  (each.getAttribute("aria-label") ?? each.textContent).includes(text))"""
_NOTE_FAULTS = """() => {
  const faults = (window.faults = []);
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(blockedURI));
}"""


class WebDriverError(Exception):
    pass


class Mouse:
    def __init__(self, command):
        self._command = command
        self._at = self._pressed_at = (math.inf, math.inf)

    async def click(self, x, y):
        # WebKit counts the press that began a drag as a first click too.
        if math.dist((x, y), self._pressed_at) < _SAME_SPOT_PX:
            await asyncio.sleep(_DOUBLE_CLICK_S)
        self._at = self._pressed_at = (x, y)
        await self._act(_move(x, y), _press("pointerDown"), _press("pointerUp"))

    async def move(self, x, y):
        self._at = (x, y)
        await self._act(_move(x, y))

    async def down(self):
        self._pressed_at = self._at
        await self._act(_press("pointerDown"))

    async def up(self):
        await self._act(_press("pointerUp"))

    async def _act(self, *actions):
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        await self._command("PerformActions", actions=[mouse | {"actions": actions}])


def _move(x, y):
    return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}


def _press(kind):
    return {"type": kind, "button": 0}


class Page:
    """`command(name, **fields)` sends one command. `group` holds all the browser's processes."""

    def __init__(self, command, group):
        self._command, self._group = command, group
        self.mouse = Mouse(command)

    async def goto(self, url):
        await self.assert_no_faults()
        await self._command("Navigate", url=url)
        await self.evaluate(_NOTE_FAULTS)

    async def reload(self):
        await self.assert_no_faults()
        await self._command("Refresh")
        await self.evaluate(_NOTE_FAULTS)

    async def assert_no_faults(self):
        """Since the page loaded, no error has gone uncaught and no policy has been broken."""
        assert await self.evaluate("window.faults?.splice(0) ?? []") == []

    async def evaluate(self, source, argument=None):
        """An expression's value or, if that is a function, its result."""
        script = f"const it = ({source}); return typeof it == 'function' ? it(arguments[0]) : it"
        return await self._command("ExecuteScript", script=script, args=[argument])

    async def wait_for(self, source, argument=None):
        """The first true result of `evaluate`, even if the page loads again meanwhile."""

        async def result():
            try:
                return await self.evaluate(source, argument)
            except WebDriverError as error:
                failures.append(error)

        failures = []
        try:
            return await eventually(result)
        except TimeoutError:
            shown = await self.evaluate("document.body.innerText")
            raise AssertionError(f"No {argument or source} in: {shown} {failures[-1:]}") from None

    async def wait_for_selector(self, selector):
        await self.wait_for("(selector) => !!document.querySelector(selector)", selector)

    async def sees(self, text):
        await self.wait_for("(text) => document.body.innerText.includes(text)", text)

    async def press(self, name):
        """Clicks the last button or link that has these words in its name."""
        await self._command("ElementClick", id=await self._find("button, a", name))

    async def fill(self, selector, text):
        """Types into a field. For a file's field, the text is the path of the file to pick."""
        await self._command("ElementSendKeys", id=await self._find(selector), text=text)

    async def _find(self, selector, text=""):
        (element,) = (await self.wait_for(_FIND, [selector, text])).values()
        return element

    @contextmanager
    def asleep(self):
        """Stops the whole browser without a word to the page, as a phone's sleep may."""
        os.killpg(self._group, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self._group, signal.SIGCONT)
