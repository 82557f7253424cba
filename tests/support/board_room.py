"""The page's card table at a `Room`, where a test arranges the cards and carries messages."""

import re
from pathlib import Path

import msgpack

import demon_client
from demon_protocol.codec import decode_request
from demon_protocol.languages.encoding import worded
from demon_protocol.refusal import Refusal
from demon_server.net.assets import Asset, bundle
from demon_server.rules.dealing import numbered_deck
from demon_server.table import events as ev
from demon_server.table import solo
from demon_server.table.state import Origin
from tests.support.board_play import read_table
from tests.support.browser import LAN_HOST
from tests.support.layouts import random_record
from tests.support.room import Room

WEB = Path(demon_client.__file__).parent / "web"
_HEAD = re.findall(r'<(?:link rel="stylesheet"|meta)[^>]*>', (WEB / "index.html").read_text())
_PAGE = f"""<!doctype html><html lang="en"><title>Table</title>{"".join(_HEAD)}
<main class="table-screen"><div class="bar"></div>
<div class="board-view"><div></div></div></main>"""
_MOUNT = """async ([view, mode, chosen, now]) => {
  const { Board } = await import("/board/board.js");
  const usual = { largePrint: false, leftHanded: false, sound: true, vibration: true };
  let n = 1000;
  window.sent = [];
  window.reaches = [];
  const send = (request) =>
    request.type === "reach" ? reaches.push(request.pile) : (sent.push({ ...request, n: ++n }), n);
  window.board?.destroy();
  const options = { send, now: () => now, settings: { ...usual, ...chosen }, mode };
  window.board = new Board(document.querySelector(".board-view > div"), options);
  board.show(view, 0);
}"""
_NEXT_FRAME = "new Promise(requestAnimationFrame)"


def solo_room(rules, number=1, moves=0):
    """A numbered deal after some random moves."""
    room = Room(rules, "ann")
    origin = Origin(tuple(numbered_deck(number, room.table.game.packs)))
    wanted = solo.Deal(room.table.game, origin).after(random_record(rules, number, moves).moves)
    room.commit(solo.start(room.table, wanted, room.now, abandon=False))
    return room


def race_room(rules, teams, played_ms=0):
    """Ann against bots, who have been playing for a while."""
    room = Room(rules, "ann", bots=[4] * (teams - 1)).start()
    room.wait(played_ms)
    return room


async def open_bare_page(page):
    """A page with nothing but the board."""

    async def serve(route):
        path = route.request.url.removeprefix(f"http://{LAN_HOST}/")
        asset = bundle().find(f"/{path}")[0] if path else Asset(_PAGE.encode(), "text/html")
        await route.fulfill(body=asset.body, content_type=asset.content_type)

    await page.route(f"http://{LAN_HOST}/**", serve)
    await page.goto(f"http://{LAN_HOST}/")


async def show(page, view, *, mode="play", now=0, **settings):
    await page.evaluate(_MOUNT, [worded(view), mode, settings, now])
    await page.evaluate(_NEXT_FRAME)


class Seated:
    """`table = await Seated(page, room).sit()`. Nothing travels until the test says so."""

    def __init__(self, page, room, person="ann"):
        self.page, self.room, self.person = page, room, person
        self._updates = []
        room.watchers.append(
            lambda changes: self._updates.append([room.views[person], changes.happened])
        )

    async def sit(self, **settings):
        await show(self.page, self.room.views[self.person], now=self.room.now, **settings)
        return self

    async def read(self):
        """The table as the next frame shows it."""
        await self.page.evaluate(_NEXT_FRAME)
        return await read_table(self.page)

    async def unsent(self):
        return await self.page.evaluate("sent")

    async def hear(self, ack=None):
        """Gives the page what has happened at the table meanwhile."""
        updates, self._updates = self._updates, []
        for view, happened in updates:
            await self.page.evaluate(
                "(news) => board.update(...news)", [worded(view), happened, ack]
            )

    async def exchange(self):
        """Carries the page's requests to the table and the answers back, until none is left."""
        await self.hear()
        while request := await self.page.evaluate("sent.shift()"):
            try:
                events = self.room.send(self.person, decode_request(msgpack.packb(request)))
                refusals = [e.refusal for e in events if isinstance(e, ev.Answered) and e.refusal]
            except Refusal as refusal:
                refusals = [(refusal.code, refusal.reason)]
            await self.hear(None if refusals else request["n"])
            for code, reason in refusals:
                answer = [request["n"], {"code": code, "reason": str(reason)}]
                await self.page.evaluate("(answer) => board.answered(...answer)", answer)
        return await self.read()
