"""Which handler answers each request that is not a command to a table."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeAlias, TypeVar, TypeVarTuple

from demon_protocol.codec import Request
from demon_protocol.notices import Welcome
from demon_protocol.refusal import Refusal
from demon_protocol.requests import Hello, Numbered
from demon_server.session.session import Session

Kind = TypeVar("Kind", bound=Numbered)
Needs = TypeVarTuple("Needs")
#: It returns the result for the `ok`, or raises `Refusal`. The session's later requests wait for
#: it, unless it returns a future for its result.
Handler: TypeAlias = Callable[[Session, Kind], Awaitable[object]]


class Route(NamedTuple):
    kind: type[Numbered]
    handle: Callable[[Session, Request], Awaitable[object]]


def route(
    kind: type[Kind], handler: Callable[[*Needs, Session, Kind], Awaitable[object]], *needs: *Needs
) -> Route:
    """`needs` are the handler's first arguments. The type checker checks them, and its request."""

    def handle(session: Session, request: Request) -> Awaitable[object]:
        assert isinstance(request, kind)
        return handler(*needs, session, request)

    return Route(kind, handle)


def not_offered(request: Request) -> Refusal:
    return Refusal("out_of_turn", f"This server does not offer `{request.type}`.")


class Router:
    def __init__(
        self, greet: Callable[[Session, Hello], Awaitable[Welcome]], routes: list[Route]
    ) -> None:
        self.greet = greet
        self._handlers: dict[type, Callable[[Session, Request], Awaitable[object]]] = dict(routes)
        assert len(self._handlers) == len(routes), "A request has two handlers."
        self.kinds = frozenset(self._handlers)

    async def handle(self, session: Session, request: Request) -> object:
        if (handle := self._handlers.get(type(request))) is None:
            raise not_offered(request)
        return await handle(session, request)
