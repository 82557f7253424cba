"""The requests that list race tables, take a client to one, or take it away from any."""

from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_protocol.results import Joined, TableListing
from demon_server.features.lobby.listings import Lobby
from demon_server.live.codes import read_code
from demon_server.live.live_table import Decision, LiveTable
from demon_server.live.opening import code_for_request, open_race
from demon_server.live.registry import Registry
from demon_server.session.session import Session
from demon_server.store.interface import Store, Unavailable
from demon_server.table import seating
from demon_server.table.events import Events
from demon_server.table.race import lesson, match
from demon_server.table.race.hosting import race_game
from demon_server.table.state import Table


async def create(store: Store, registry: Registry, session: Session, request: rq.Create) -> Joined:
    session.may_open_table()
    if request.lesson:
        game, bots, public = lesson.GAME, [lesson.BOT_LEVEL], False
    else:
        game = race_game(request.game, request.rules)
        bots, public = [request.level] * request.bots, request.public
    if public:
        session.switches.require("public-tables")
    await session.identify(session.player)  # If the store is down, it fails before any write.
    code = await code_for_request(store, registry.rng, session.player, session.instance, request.n)
    players = [session.player]
    code = await open_race(
        registry, game, players, bots, public=public, taught=request.lesson, code=code
    )
    await session.go_to(code)

    def deal_first(table: Table, now: int) -> Events:
        return [] if table.rounds_dealt else match.deal_round(table, now, registry.rng)

    if request.start or request.lesson:
        await _see_through(session.at_table(), deal_first)
    return Joined(code=code)


async def join(session: Session, request: rq.Join) -> Joined:
    code = read_code(request.code)

    def count_guess(table: Table, now: int) -> Events:
        # One's own seat is no guess, so a prankster cannot stop a household from reconnecting.
        if table.seat_of(session.player) is None:
            session.may_guess()
            if table.code:
                session.may_stay()
        return []

    try:
        await session.go_to(code, watch=request.watch, first=count_guess)
    except Refusal as refusal:
        if refusal.code == "no_table":
            session.limits.wrong_codes.charge()
        raise
    return Joined(code=code)


async def list_tables(lobby: Lobby, session: Session, request: rq.ListTables) -> list[TableListing]:
    session.switches.require("public-tables")
    return await lobby.listings()


async def leave(session: Session, request: rq.Leave) -> None:
    live, seated = session.at_table(), session.seat
    await session.wait_for_answers()
    session.leave_table()
    if seated:
        await _see_through(live, lambda table, now: seating.leave(table, session.player))


async def _see_through(live: LiveTable, decide: Decision) -> None:
    """For the last step of a request that it is too late to refuse. It waits out any outage."""
    try:
        await live.perform(decide)
    except Unavailable:
        live.note(decide)
