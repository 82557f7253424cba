"""Drives the terminal client at 80 by 24, and reads what is on its screen."""

from contextlib import asynccontextmanager

from textual import events

from demon_client.terminal.app import connected_app
from demon_client.terminal.board.canvas import Spot
from demon_client.terminal.dialogs import Dialog
from demon_client.terminal.keyring import Keyring
from tests.support.announcer import LOOPBACK
from tests.support.waiting import eventually

_KEY_NAMES = {"?": "question_mark", "/": "slash"}


class Terminal:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def view(self):
        return self.app.client.view

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def shows(self, *texts):
        try:
            await eventually(lambda: all(text in self.text for text in texts))
        except TimeoutError:
            raise AssertionError(f"{texts} never showed on:\n{self.text}") from None

    async def until(self, predicate):
        return await self.app.client.until(predicate, timeout=30)

    def press(self, *keys):
        """As fast as a terminal can deliver them."""
        for key in keys:
            self.app.post_message(
                events.Key(_KEY_NAMES.get(key, key), key if len(key) == 1 else None)
            )

    async def answer(self, question, *keys):
        """Presses the keys once the question is on the screen."""
        await self.shows(question)
        await eventually(lambda: self.app.focused)
        self.press(*keys)

    async def at_table(self, *keys):
        """Presses the keys once no dialog is open. The table shows behind one that is closing."""
        await eventually(lambda: not isinstance(self.app.screen, Dialog))
        await self.answer("esc Menu", *keys)

    async def type(self, question, text):
        await self.answer(question)
        self.app.post_message(events.Paste(text))
        await eventually(lambda: self.app.focused.value == text)
        self.press("enter")

    def place_of(self, pile, card=None):
        """A screen position of that pile, or of a covered card in it."""
        x, y = next(
            at for at, spot in self.app.table.board.spots.items() if spot == Spot(pile, card)
        )
        return x, y + self.app.table.board.region.y


@asynccontextmanager
async def terminal(link, folder, name=None):
    app = await connected_app(link, Keyring(folder), name=name)
    app.look_from, app.NOTIFICATION_TIMEOUT = LOOPBACK, 60
    try:
        async with app.run_test(size=(80, 24), notifications=True) as pilot:
            yield Terminal(app, pilot)
    finally:
        await app.client.close()
