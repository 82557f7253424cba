"""The daily deal: which cards a day has, and each player's own table for that day."""

from dataclasses import dataclass, field
from datetime import date
from typing import Final

from demon_protocol import requests as rq
from demon_protocol.diary import PAST_DAYS
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.solo.diary import ONE_DAY, Diary, change_diary, day_at, read_diary
from demon_server.features.solo.tables import drop_old_dailies
from demon_server.live.registry import Registry
from demon_server.profiles import daily_code, solo_code
from demon_server.rules.dealing import numbered_deck
from demon_server.rules.game import Game
from demon_server.rules.options import configure_solo
from demon_server.session.session import Session
from demon_server.solver.winnable import daily_number
from demon_server.store.documents import Documents
from demon_server.store.interface import Store
from demon_server.table import events as ev
from demon_server.table import seating, solo
from demon_server.table.state import Origin, Table


@dataclass(slots=True)
class _Year:
    """The deal of each day that anyone has played, which no later list of deals can change."""

    numbers: dict[str, int] = field(default_factory=dict)


_YEARS: Final = Documents("daily-deals", _Year)


def is_asked_for(request: rq.Solo) -> bool:
    by_name = (request.deal or "").strip().lower() == "daily"
    return request.record is None and (by_name or request.day is not None)


async def go_to_daily(
    store: Store, registry: Registry, session: Session, request: rq.Solo, date_ms: int
) -> str:
    """Resumes or deals a day's game, and returns its table's code."""
    player, today = session.player, day_at(date_ms)
    game, day = configure_solo(request.game, request.rules or {}), _day_of(request, today)
    await session.identify(player)
    session.may_stay()
    number, key = await _number_of(store, game, day), day.isoformat()
    origin = Origin(tuple(numbered_deck(number, game.packs)), str(number), key)
    code = daily_code(player, game.name, key)
    before = await read_diary(store, player)
    own = (await registry.loaded(solo_code(player, game.name))).table
    if solo.under_way(own) and own.solo.origin.daily == key and own.solo.counts and own.solo.seen:
        # Format 1 dealt it at the game's own table, and it is played out there.
        await session.go_to(own.code)
        return own.code
    if code not in before.saved:
        session.may_keep()
    earlier = before.of(game.name).days.get(key)
    decided = bool(earlier and (earlier.win or earlier.shown))
    # A game that has been dropped may have been played.
    known = solo.has_seen(own, origin) or bool(earlier and code not in before.saved)

    def note_opening(diary: Diary) -> None:
        diary.of(game.name).note_opening(day, str(number), today)
        diary.saved = [*(other for other in diary.saved if other != code), code]

    def deal_if_needed(table: Table, now: int) -> ev.Events:
        fits = request.rules is None or game == table.game
        if table.patience and fits and (solo.under_way(table) or not request.fresh):
            return solo.helped(table, now) if known and solo.under_way(table) else []
        opening = [] if table.code else seating.open_table(code, game, [player])
        dealing = solo.start(table, solo.Deal(game, origin), now, abandon=request.abandon)
        marks: ev.Events = [ev.Conceded(None)] if decided else [ev.Helped()] if known else []
        return opening + dealing + marks

    diary = await change_diary(store, player, note_opening)
    if diary.erased:
        raise Refusal("locked", Phrase("daily-being-erased"))
    await session.go_to(code, first=deal_if_needed)
    await drop_old_dailies(store, registry, player, diary)
    return code


async def seen_as_daily(store: Store, registry: Registry, player: str, deal: solo.Deal) -> bool:
    """Whether the player has played these cards as a daily deal."""
    diary, game = await read_diary(store, player), deal.game.name
    for key, day in diary.of(game).days.items():
        if day.number == deal.origin.number:
            code = daily_code(player, game, key)
            if day.win or day.shown or code not in diary.saved:
                return True
            if solo.has_seen((await registry.loaded(code)).table, deal.origin):
                return True
    return False


def _day_of(request: rq.Solo, today: date) -> date:
    if request.day is None:
        return today
    if request.deal is not None and request.deal.strip().lower() != "daily":
        raise Refusal("bad_rules", Phrase("daily-number-and-day"))
    try:
        day = date.fromisoformat(request.day.strip())
    except ValueError:
        raise Refusal("bad_rules", Phrase("daily-not-a-day", today=str(today))) from None
    if day > today:
        raise Refusal("bad_rules", Phrase("daily-too-soon", today=str(today)))
    if day < (first := today - PAST_DAYS * ONE_DAY):
        raise Refusal("bad_rules", Phrase("daily-too-old", first=str(first)))
    return day


async def _number_of(store: Store, game: Game, day: date) -> int:
    """The first player to open a day fixes its deal."""
    listed, key = daily_number(game, day), day.isoformat()
    year = await _YEARS.change(
        store,
        f"{game.name}/{day.year}",
        lambda old: _Year(old.numbers | {key: old.numbers.get(key, listed)}),
    )
    return year.numbers[key]
