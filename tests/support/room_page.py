"""The whole page at a `Room`. A real server answers whatever is not about the table."""

import msgpack

from demon_protocol import requests as rq
from demon_protocol.codec import decode_request
from demon_protocol.languages.catalogue import ENGLISH
from demon_protocol.languages.encoding import encoder
from demon_protocol.refusal import Refusal
from demon_server.table import seating
from tests.support.room import NODE


class RoomPage:
    """`await RoomPage(page, room, "ann").open()`. The page is sent each change as a snapshot."""

    def __init__(self, page, room, person):
        self._page, self._room, self._person = page, room, person
        self._socket = None
        self._watching = False
        self._language = ENGLISH

    async def open(self, path="/t/TABLE"):
        await self._page.route_web_socket("**/ws", self._connect)
        self._room.watchers.append(lambda changes: self._show())
        await self._page.goto(path)
        return self

    def tell(self, **notice):
        if self._socket:
            self._socket.send(encoder(self._language)(notice))

    def _show(self):
        room, player = self._room, None if self._watching else self._person
        view = room.tracker.view(room.table, player)
        self.tell(type="snapshot", seq=room.table.commits, now=room.now, ack=0, view=view)

    def _connect(self, page_end):
        server_end = page_end.connect_to_server()

        def request(data):
            message = decode_request(data)
            if isinstance(message, rq.Hello):
                self._language = message.language or ENGLISH
            if isinstance(message, rq.Join | rq.Command):
                self._socket = page_end
                self._answer(message)
            else:
                server_end.send(data)

        def notice(data):
            message = msgpack.unpackb(data)
            named = {"named": True} if message["type"] == "welcome" else {}
            page_end.send(msgpack.packb(message | named))

        page_end.on_message(request)
        server_end.on_message(notice)

    def _answer(self, message):
        room = self._room
        try:
            if isinstance(message, rq.Join):
                self._watching = message.watch
                room.commit(
                    seating.arrive(room.table, self._person, NODE, room.now, watch=message.watch)
                )
                self._show()
            else:
                room.send(self._person, message, instance="page")
                room.wait()
        except Refusal as refusal:
            self.tell(type="refused", n=message.n, code=refusal.code, reason=refusal.text)
        else:
            self.tell(type="ok", n=message.n, result={"code": room.table.code})
