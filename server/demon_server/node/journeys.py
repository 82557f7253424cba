"""The requests that take a visitor to a race table, or away from any."""

from typing import Final

from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_protocol.results import Joined
from demon_server.node.codes import new_code, read_code
from demon_server.node.node import Node
from demon_server.node.visitor import Visitor
from demon_server.rules.game import Game
from demon_server.store.interface import COMMIT_ID_BYTES, START
from demon_server.table import lesson, match, seating
from demon_server.table.events import Events
from demon_server.table.hosting import race_game
from demon_server.table.state import Table

#: A client that has lost an answer asks again as soon as it has reconnected.
_CREATE_REMEMBERED_MS: Final = 3600 * 1000


async def create(visitor: Visitor, request: rq.Create) -> Joined:
    node = visitor.node
    visitor.may_create()
    if request.lesson:
        game, bots, public = lesson.GAME, [lesson.BOT_LEVEL], False
    else:
        game = race_game(request.game, request.rules)
        bots, public = [request.level] * request.bots, request.public
    code = await _code_for(visitor, request)
    players = [visitor.player]
    code = await open_race(
        node, game, players, bots, public=public, taught=request.lesson, code=code
    )
    await visitor.go_to(code)

    def deal_first(table: Table, now: int) -> Events:
        return [] if table.rounds_dealt else match.deal_round(table, now, node.rng)

    if request.start or request.lesson:
        await visitor.at_table().perform(deal_first)
    return Joined(code=code)


async def _code_for(visitor: Visitor, request: rq.Create) -> str:
    """The same code each time that a request is sent, so that a repeat opens no second table."""
    node = visitor.node
    code = new_code(node.rng)
    if not request.n:
        return code
    # It is kept as a log of one commit, since logs can expire and the first append wins.
    log = f"created/{visitor.player}/{visitor.instance.encode().hex()}/{request.n}"
    first, *_ = await node.store.append(
        log, START, node.rng.randbytes(COMMIT_ID_BYTES), code.encode()
    )
    await node.store.expire(log, _CREATE_REMEMBERED_MS)
    return first.data.decode()


async def open_race(
    node: Node,
    game: Game,
    players: list[str],
    bots: list[int],
    *,
    public: bool = False,
    taught: bool = False,
    code: str | None = None,
) -> str:
    """Opens a table with seats kept for these players, under `code` unless another table has it."""
    wanted = code or new_code(node.rng)
    events = seating.open_table(wanted, game, players, bots, public=public, lesson=taught)

    def open_if_free(table: Table, now: int) -> Events:
        if not table.code:
            return events
        if code and table.founder in players:
            return []
        raise Refusal("full", "That code is in use.")

    try:
        await node.table(wanted).perform(open_if_free)
    except Refusal as refusal:
        if refusal.code != "full":
            raise
        return await open_race(node, game, players, bots, public=public, taught=taught)
    return wanted


async def join(visitor: Visitor, request: rq.Join) -> Joined:
    code = read_code(request.code)

    def count_guess(table: Table, now: int) -> Events:
        # One's own seat is no guess, so a prankster cannot stop a household from reconnecting.
        if table.seat_of(visitor.player) is None:
            visitor.may_guess()
        return []

    try:
        await visitor.go_to(code, watch=request.watch, first=count_guess)
    except Refusal as refusal:
        if refusal.code == "no_table":
            visitor.address.wrong_codes.charge()
        raise
    return Joined(code=code)


async def leave(visitor: Visitor, request: rq.Leave) -> None:
    live, seated = visitor.at_table(), visitor.seat
    await visitor.hear_answers()
    visitor.leave_table()
    if seated:
        await live.perform(lambda table, now: seating.leave(table, visitor.player))
