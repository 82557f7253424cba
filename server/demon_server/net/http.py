"""A connection's HTTP requests, up to the one that makes it a WebSocket."""

import io
from http import HTTPStatus
from typing import Final, NamedTuple

from websockets.http11 import Request, Response

from demon_protocol.languages.encoding import worded
from demon_protocol.phrase import Phrase
from demon_server.limits.ip_limits import IpLimits
from demon_server.net import origins, round_trips, routes
from demon_server.net.context import ServerContext
from demon_server.net.frames import accept_handshake
from demon_server.net.languages import language_of
from demon_server.net.request_reader import RequestReader, Unreadable, has_body, is_last

#: Drawing a QR code takes as long as serving this many files.
_COSTS: Final = {"/qr.svg": 50}
#: Requests answered from one read. Browsers send one at a time, and thousands would stall the node.
MAX_PIPELINED: Final = 16


class Upgrade(NamedTuple):
    limits: IpLimits
    local: bool
    #: Whatever came after the request in the same read.
    frames: bytes
    #: The round trip between a proxy and the client, if the proxy is trusted to say.
    proxied_ms: int


class Answer(NamedTuple):
    data: bytes
    #: Whether the connection then ends.
    last: bool = False
    upgrade: Upgrade | None = None


class HttpHandler:
    def __init__(self, context: ServerContext, peer: origins.Ip) -> None:
        self._context, self._peer = context, peer
        self._reader = RequestReader()

    @property
    def between_requests(self) -> bool:
        return not self._reader.has_begun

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
            answers.append(_answer_with(routes.plain(error.status, str(error)), last=True))
        if not answers:
            return None
        return answers[-1]._replace(data=b"".join(answer.data for answer in answers))

    def _answer(self, request: Request, rest: io.BytesIO, last: bool) -> Answer:
        context = self._context
        caller = origins.find_caller(self._peer, request.headers, context.settings.trusted_proxies)
        path, now_ms = request.path.partition("?")[0], context.clock.steady_ms()
        limits = context.ip_limits.find(caller.ip, now_ms, forwarded=caller.forwarded)
        if not limits.requests.spend(now_ms, _COSTS.get(path, 1)):
            limits.report("requests")
            reason = worded(Phrase("http-too-many-requests"), language_of(request.headers))
            response = routes.plain(429, str(reason))
            last = True
        elif path == "/ws":
            response, last = self._handshake(request, limits), True
            if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
                upgrade = Upgrade(limits, caller.local, rest.read(), self._proxied_ms(request))
                return Answer(response.serialize(), upgrade=upgrade)
        else:
            response = routes.respond(context, request, caller)
        if request.method == "HEAD":
            response.body = b""
        return _answer_with(response, last=last)

    def _proxied_ms(self, request: Request) -> int:
        settings = self._context.settings
        trusted = settings.proxy_round_trip and origins.within(self._peer, settings.trusted_proxies)
        return round_trips.from_proxy_ms(request.headers) if trusted else 0

    def _handshake(self, request: Request, limits: IpLimits) -> Response:
        public_url, proxies = self._context.public_url.value, self._context.settings.trusted_proxies
        origins.report_proxy_faults(self._peer, request, public_url, proxies)
        if not origins.is_ours(request.headers, public_url):
            return routes.plain(403, "A page from another site may not open this socket.")
        if has_body(request):
            return routes.plain(400, "A request for a socket may have no body.")
        if limits.sockets >= limits.max_sockets:
            limits.report("sockets")
            return routes.plain(429, "Your address has too many connections to this server.")
        return accept_handshake(request)


def _answer_with(response: Response, *, last: bool) -> Answer:
    if last:
        response.headers.setdefault("Connection", "close")
    return Answer(response.serialize(), last)
