"""The requests for a solo game, for its record, and for a player's statistics."""

import asyncio
from functools import partial
from random import Random
from typing import Final

from demon_protocol import requests as rq
from demon_protocol.diary import Calendar, GetCalendar, GetPastGames, PastGame, ResetStatistics
from demon_protocol.languages.encoding import worded
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.results import Joined, ProfileInfo
from demon_protocol.views import RuleValues, Winnable
from demon_server.cluster.clock import Clock
from demon_server.features.coaching import jobs
from demon_server.features.coaching.searches import Cost, Searches
from demon_server.features.solo import daily, statistics, views
from demon_server.features.solo.diary import read_diary
from demon_server.live.registry import Registry
from demon_server.live.results import Results
from demon_server.process.batches import list_in_batches
from demon_server.profiles import read_profile, shown_name, solo_code
from demon_server.rules.dealing import numbered_deck, read_deal_number
from demon_server.rules.game import Game
from demon_server.rules.options import changed_values, configure_solo, with_values
from demon_server.rules.records import Record, read_record
from demon_server.session.session import Session
from demon_server.solver.winnable import has_list, winnable_number
from demon_server.store.interface import Store
from demon_server.table import seating, solo
from demon_server.table.events import Conceded, Events
from demon_server.table.state import Origin, Table

#: The numbers of random deals: short enough to read out, and too many to meet twice.
_RANDOM_DEALS: Final = range(1, 10**10)
#: This many of a record's moves take about a millisecond, and then other work may run.
_MOVES_AT_ONCE: Final = 250


async def play_solo(
    store: Store,
    clock: Clock,
    registry: Registry,
    searches: Searches,
    session: Session,
    request: rq.Solo,
) -> Joined:
    searches.expect()
    if daily.is_asked_for(request):
        code = await daily.go_to_daily(store, registry, session, request, clock.now())
    else:
        code = await _go_to_own_table(store, clock, registry, searches, session, request)
    # Another device may have erased the player meanwhile, and then would have missed this log.
    if (await read_profile(store, session.player)).erased:
        await store.expire(code, 0)
        session.reconnect()
    return Joined(code=code)


async def _go_to_own_table(
    store: Store,
    clock: Clock,
    registry: Registry,
    searches: Searches,
    session: Session,
    request: rq.Solo,
) -> str:
    player, rng = session.player, registry.rng
    named = await _named_deal(clock, session, request)
    game = named.game if named else configure_solo(request.game, request.rules or {})
    code = solo_code(player, game.name)

    def rules_to_deal(table: Table) -> Game | None:
        fits = request.rules is None or game == table.game
        if fits and solo.under_way(table) and not (named or request.fresh):
            return None
        return with_values(game.name, _own_rules(table)) if request.rules is None else game

    chosen = named
    if request.winnable and not named:
        await session.wait_for_answers()
        live = await registry.loaded(code)
        if rules := rules_to_deal(live.table):
            chosen = await _winnable_deal(searches, rng, session, rules, request.winnable)
    number = rng.choice(_RANDOM_DEALS)
    known = chosen is not None and await daily.seen_as_daily(store, registry, player, chosen)

    def deal_if_needed(table: Table, now: int) -> Events:
        opening = []
        if not table.code:
            session.may_keep()
            opening = seating.open_table(code, game, [player])
        if (rules := rules_to_deal(table)) is None:
            return []
        wanted = chosen or _numbered_deal(rules, number)
        if named or not request.keep_rules:
            wanted = wanted._replace(origin=wanted.origin._replace(own_rules=_own_rules(table)))
        dealing = solo.start(table, wanted, now, abandon=request.abandon)
        return opening + dealing + ([Conceded(None)] if known and dealing else [])

    await session.go_to(code, first=deal_if_needed)
    return code


async def export(session: Session, request: rq.Export) -> str:
    live, record = session.seated_at(), ""
    await session.wait_for_answers()

    def note_export(table: Table, now: int) -> Events:
        nonlocal record
        if not table.patience:
            raise Refusal("out_of_turn", Phrase("solo-cannot-export"))
        record = solo.export(table)
        return solo.exported(table)

    await live.perform(note_export)
    return record


async def get_profile(
    store: Store, results: Results, session: Session, request: rq.GetProfile
) -> ProfileInfo:
    await _count_latest(results, session)
    profile = await read_profile(store, session.player)
    name = shown_name(session.player, profile)
    return ProfileInfo(
        name=name,
        balance=profile.balance,
        statistics=profile.statistics,
        house_statistics=profile.house_statistics,
        resets=profile.resets,
    )


async def get_calendar(
    store: Store, clock: Clock, results: Results, session: Session, request: GetCalendar
) -> Calendar:
    game = configure_solo(request.game, {}).name
    await _count_latest(results, session)
    diary = await read_diary(store, session.player)
    calendar = views.calendar(game, diary.of(game), clock.now(), request.days)
    # Each win has a line to share, and wording a year of them at once would hold up every table.
    days = ((key, worded(day, session.language)) for key, day in calendar["days"].items())
    calendar["days"] = dict(await list_in_batches(days))
    return calendar


async def get_past_games(
    store: Store, results: Results, session: Session, request: GetPastGames
) -> list[PastGame]:
    await _count_latest(results, session)
    return [*map(views.past_game, reversed((await read_diary(store, session.player)).games))]


async def reset_statistics(
    store: Store, results: Results, session: Session, request: ResetStatistics
) -> None:
    await session.identify(session.player)
    session.may_stay()
    await _count_latest(results, session)
    await statistics.reset(store, session.player, request.resets)


async def _count_latest(results: Results, session: Session) -> None:
    """A game that has just been won must be in the figures that its win screen asks for."""
    if session.live and session.live.table.patience:
        await results.count(session.live.table)


async def get_own_rules(
    registry: Registry, session: Session, request: rq.GetOwnRules
) -> RuleValues:
    live = await registry.loaded(solo_code(session.player, configure_solo(request.game, {}).name))
    return _own_rules(live.table)


def _own_rules(table: Table) -> RuleValues:
    """The house rules of the last random deal. Any other deal's rules are for that deal alone."""
    if table.patience is None:
        return {}
    set_aside = table.solo.origin.own_rules
    return changed_values(table.game) if set_aside is None else set_aside


async def _named_deal(clock: Clock, session: Session, request: rq.Solo) -> solo.Deal | None:
    if request.record is not None:
        record = read_record(request.record)
        if not session.limits.replayed_commits.spend(clock.steady_ms(), len(record.moves)):
            session.limits.report("records")
            raise Refusal("too_fast", Phrase("solo-too-many-records"))
        deal = await _recorded_deal(record)
        session.may_import(len(record.moves))
        return deal
    if request.deal is None:
        return None
    game = configure_solo(request.game, request.rules or {})
    return _numbered_deal(game, read_deal_number(request.deal))


async def _recorded_deal(record: Record) -> solo.Deal:
    """Names the first illegal move, before any game is given up for it."""
    wanted = solo.Deal(record.game, Origin(tuple(record.deck)))
    for start in range(0, len(record.moves), _MOVES_AT_ONCE):
        wanted = wanted.after(record.moves[start : start + _MOVES_AT_ONCE])
        await asyncio.sleep(0)
    return wanted


def _numbered_deal(game: Game, number: int, winnable: Winnable | None = None) -> solo.Deal:
    deck = tuple(numbered_deck(number, game.packs))
    return solo.Deal(game, Origin(deck, str(number), winnable=winnable))


async def _winnable_deal(
    searches: Searches, rng: Random, session: Session, game: Game, wanted: Winnable
) -> solo.Deal:
    difficulty = None if wanted == "any" else wanted
    if has_list(game):
        return _numbered_deal(game, winnable_number(game, difficulty, rng), winnable=wanted)
    job = partial(jobs.winnable_deal, game, difficulty, _RANDOM_DEALS, rng.getrandbits(64))
    gone: list[Session] = []
    session.on_close.append(cleanup := gone.append)
    try:
        number = await searches.run(session.player, job, Cost.DEAL, lambda: not gone)
    finally:
        if not gone:
            session.on_close.remove(cleanup)
    if number is None:
        raise Refusal("bad_rules", Phrase("solo-none-winnable"))
    return _numbered_deal(game, number, winnable=wanted)
