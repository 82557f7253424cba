"""The requests that take a visitor to a table, or away from one."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Final

from demon_protocol import requests as rq
from demon_protocol.limits import CODE_ALPHABET, CODE_LENGTH
from demon_protocol.refusal import Refusal
from demon_protocol.results import Joined
from demon_protocol.views import Winnable
from demon_server.node.node import Node
from demon_server.node.profiles import solo_code
from demon_server.node.visitor import Visitor
from demon_server.rules.dealing import numbered_deck, read_deal_number
from demon_server.rules.game import Game
from demon_server.rules.options import configure_solo
from demon_server.rules.records import play_through, read_record
from demon_server.solver.winnable import daily_number
from demon_server.table import lesson, match, seating, solo
from demon_server.table.events import Events
from demon_server.table.hosting import race_game
from demon_server.table.state import Origin, Table

#: The numbers of random deals: short enough to read out, and too many to meet twice.
RANDOM_DEALS: Final = range(1, 10**10)


async def create(visitor: Visitor, request: rq.Create) -> Joined:
    node = visitor.node
    visitor.may_create()
    if request.lesson:
        game, bots, public = lesson.GAME, [lesson.BOT_LEVEL], False
    else:
        game = race_game(request.game, request.rules)
        bots, public = [request.level] * request.bots, request.public
    code = await open_race(node, game, [visitor.player], bots, public=public, taught=request.lesson)
    await visitor.go_to(code)
    if request.start or request.lesson:
        await visitor.at_table().perform(lambda table, now: match.deal_round(table, now, node.rng))
    return Joined(code=code)


async def open_race(
    node: Node,
    game: Game,
    players: list[str],
    bots: list[int],
    *,
    public: bool = False,
    taught: bool = False,
) -> str:
    """Opens a table under a code that is not in use, with seats kept for these players."""
    code = "".join(node.rng.choices(CODE_ALPHABET, k=CODE_LENGTH))
    events = seating.open_table(code, game, players, bots, public=public, lesson=taught)

    def open_if_free(table: Table, now: int) -> Events:
        if table.code:
            raise Refusal("full", "That code is in use.")
        return events

    try:
        await node.table(code).perform(open_if_free)
    except Refusal as refusal:
        if refusal.code != "full":
            raise
        return await open_race(node, game, players, bots, public=public, taught=taught)
    return code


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


async def play_solo(
    visitor: Visitor, request: rq.Solo, find_winnable: Callable[[Game], Awaitable[int]]
) -> Joined:
    node, player = visitor.node, visitor.player
    named = _named_deal(visitor, request)
    game = named.game if named else configure_solo(request.game, request.rules or {})
    code = solo_code(player, game.name)

    def rules_to_deal(table: Table) -> Game | None:
        rules = table.game if table.code and request.rules is None else game
        resumes = not (named or request.fresh) and solo.under_way(table) and rules == table.game
        return None if resumes else rules

    chosen = named
    if request.winnable and not named:
        await visitor.hear_answers()
        live = node.table(code)
        await live.perform(lambda table, now: [])
        if rules := rules_to_deal(live.table):
            chosen = _numbered_deal(rules, await find_winnable(rules), winnable=request.winnable)
    number = node.rng.choice(RANDOM_DEALS)

    def deal_if_needed(table: Table, now: int) -> Events:
        opening = []
        if not table.code:
            visitor.may_create()
            opening = seating.open_table(code, game, [player])
        if (rules := rules_to_deal(table)) is None:
            return []
        wanted = chosen or _numbered_deal(rules, number)
        return opening + solo.start(table, wanted, now, abandon=request.abandon)

    await visitor.go_to(code, first=deal_if_needed)
    return Joined(code=code)


def read_code(text: str) -> str:
    """A table's code as people type it: in either case, and with spaces or dashes."""
    code = "".join(letter for letter in text.upper() if letter.isascii() and letter.isalnum())
    if len(code) < CODE_LENGTH:
        raise Refusal("no_table", f"A table's code has {CODE_LENGTH} letters and digits.")
    return code


def _named_deal(visitor: Visitor, request: rq.Solo) -> solo.Deal | None:
    clock, address = visitor.node.clock, visitor.address
    if request.record is not None:
        record = read_record(request.record)
        if not address.replayed_commits.spend(clock.steady_ms(), len(record.moves)):
            address.report("records")
            raise Refusal("too_fast", "That is too many long records at once. Wait a little.")
        play_through(record)  # Names the first illegal move, before any game is given up for it.
        return solo.Deal(record.game, Origin(tuple(record.deck)), record.moves)
    if request.deal is None:
        return None
    game = configure_solo(request.game, request.rules or {})
    if request.deal.strip().lower() != "daily":
        return _numbered_deal(game, read_deal_number(request.deal))
    day = datetime.fromtimestamp(clock.now() / 1000, UTC).date()
    return _numbered_deal(game, daily_number(game, day), day.isoformat())


def _numbered_deal(
    game: Game, number: int, daily: str | None = None, winnable: Winnable | None = None
) -> solo.Deal:
    deck = tuple(numbered_deck(number, game.packs))
    return solo.Deal(game, Origin(deck, str(number), daily, winnable))
