"""A connection's HTTP requests, up to the one that makes it a WebSocket."""

import io
from http import HTTPStatus
from typing import Final, NamedTuple

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from demon_server.node import origins, web
from demon_server.node.addresses import Address
from demon_server.node.node import Node
from demon_server.node.request_reader import RequestReader, Unreadable, has_body, is_last

#: Drawing a QR code takes as long as serving this many files.
_COSTS: Final = {"/qr.svg": 50}
#: Requests answered from one read. Browsers send one at a time, and thousands would stall the node.
MAX_PIPELINED: Final = 16


class Upgrade(NamedTuple):
    address: Address
    local: bool
    #: Whatever came after the request in the same read.
    frames: bytes


class Answer(NamedTuple):
    data: bytes
    #: Whether the connection then ends.
    last: bool = False
    upgrade: Upgrade | None = None


class Reception:
    def __init__(self, node: Node, peer: origins.Ip) -> None:
        self._node, self._peer = node, peer
        self._reader = RequestReader()

    def receive(self, data: bytes, *, crowded: bool) -> Answer | None:
        """The answers to the requests that are now whole, if any is.

        A `crowded` server keeps no connection for another request.
        """
        stream, answers = io.BytesIO(data), list[Answer]()
        try:
            while request := self._reader.read(stream):
                self._reader = RequestReader()
                last = crowded or is_last(request) or len(answers) + 1 == MAX_PIPELINED
                answers.append(answer := self._answer(request, stream, last))
                if answer.last or answer.upgrade:
                    break
        except Unreadable as error:
            answers.append(_answer_with(web.plain(error.status, str(error)), last=True))
        if not answers:
            return None
        return answers[-1]._replace(data=b"".join(answer.data for answer in answers))

    def _answer(self, request: Request, rest: io.BytesIO, last: bool) -> Answer:
        node = self._node
        caller = origins.find_caller(self._peer, request.headers, node.settings.trusted_proxies)
        path, now_ms = request.path.partition("?")[0], node.clock.steady_ms()
        address = node.addresses.find(caller.ip, now_ms, forwarded=caller.forwarded)
        if not address.requests.spend(now_ms, _COSTS.get(path, 1)):
            address.report("requests")
            response = web.plain(429, "Your address has sent too many requests. Wait a little.")
            last = True
        elif path == "/ws":
            response, last = self._handshake(request, address), True
            if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
                upgrade = Upgrade(address, caller.local, rest.read())
                return Answer(response.serialize(), upgrade=upgrade)
        else:
            response = web.respond(node, request, caller)
        if request.method == "HEAD":
            response.body = b""
        return _answer_with(response, last=last)

    def _handshake(self, request: Request, address: Address) -> Response:
        settings = self._node.settings
        origins.report_proxy_faults(self._peer, request, settings)
        if not origins.is_ours(request.headers, settings.public_url):
            return web.plain(403, "A page from another site may not open this socket.")
        if has_body(request):
            return web.plain(400, "A request for a socket may have no body.")
        if address.sockets >= address.max_sockets:
            address.report("sockets")
            return web.plain(429, "Your address has too many connections to this server.")
        protocol = ServerProtocol()
        protocol.parser.close()  # It is not used, and would be a cycle.
        return protocol.accept(request)


def _answer_with(response: Response, *, last: bool) -> Answer:
    if last:
        response.headers.setdefault("Connection", "close")
    return Answer(response.serialize(), last)
