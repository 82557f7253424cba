"""What a regular player asks for: their calendar, past and unfinished games, and challenges."""

import time
from contextlib import suppress
from datetime import date
from functools import partial
from random import Random
from typing import Final

from bench.wide.crowds import LONG_ROUND
from bench.wide.measuring import STORES, UNLIMITED, rig_on
from bench.wide.report import Rows
from bench.wide.requests import COLUMNS, Ask, costs
from demon_client import Client
from demon_protocol.diary import PAST_DAYS
from demon_protocol.refusal import Refusal
from demon_server.features.challenges import daily, storage
from demon_server.features.challenges.attempts import MAX_DAILY_ENTRANTS, MAX_ENTRANTS
from demon_server.features.challenges.storage import Entry, Result, Terms
from demon_server.features.ongoing.listings import MAX_ALONE
from demon_server.features.solo.diary import ONE_DAY, Diary, change_diary, day_at
from demon_server.process.batches import in_batches
from demon_server.profiles import player_id
from demon_server.rules.catalogue import CATALOGUE
from demon_server.settings import DAY_MS
from demon_server.store.interface import Store
from demon_server.table.state import SoloResult

SOLO_GAMES: Final = [name for name, each in CATALOGUE.items() if each.game.kind != "race"]
#: For how many days the player has won the daily deal, and of how many games.
HABITS: Final = ((36, 1), (PAST_DAYS, len(SOLO_GAMES)))
#: The entrants in today's race, the player's challenges by link, and the entrants in each.
ENTRANTS: Final = ((MAX_DAILY_ENTRANTS // 100, 2, 20), (MAX_DAILY_ENTRANTS // 10, 20, MAX_ENTRANTS))


async def measure() -> Rows:
    yield "store", "days won", "of games", "request", *COLUMNS
    for store in STORES:
        for days, games in HABITS:
            with rig_on(store, *UNLIMITED) as rig:
                async with Client(rig.server.url) as player:
                    await leave_unfinished(player, SOLO_GAMES[:games])
                async with rig.filling() as stored:
                    wins = partial(win_dailies, days, SOLO_GAMES[:games])
                    await change_diary(stored, player_id(player.token), wins)
                async with (
                    Client(rig.server.url, player.token) as player,
                    Client(rig.server.url) as other,
                ):
                    await player.games()  # A node's first words are timed with the languages.
                    asks: dict[str, Ask] = {
                        "ongoing": player.ongoing,
                        "calendar": player.calendar,
                        "calendar, today": partial(player.calendar, days=1),
                        "past games": player.past_games,
                        "the daily deal": partial(player.solo, deal="daily"),
                    }
                    for name, ask in asks.items():
                        yield store, days, games, name, *await costs(rig, other, ask)


async def leave_unfinished(player: Client, games: list[str]) -> None:
    for game in games:
        await player.solo(game)
        with suppress(Refusal):  # In some games, the first move is to choose the base rank.
            await player.turn()
    for _ in range(min(len(games), MAX_ALONE)):
        await player.create(rules=LONG_ROUND, bots=1)
        await player.start()


def win_dailies(days: int, games: list[str], diary: Diary) -> None:
    rng, now_ms = Random(0), int(1000 * time.time())
    for ago in range(days, 0, -1):
        day: date = day_at(now_ms) - ago * ONE_DAY
        for game in games:
            diary.of(game).note_opening(day, str(ago), day)
            won = SoloResult(f"{game}{ago}", "", game, True, False, 52, rng.randrange(900_000), 0)
            ended_at, moves = now_ms - ago * DAY_MS, rng.randrange(80, 200)
            diary.note_result(won._replace(ended_at=ended_at, moves=moves, daily=str(day)))


async def challenges() -> Rows:
    yield "store", "in the daily race", "challenges", "in each", "request", *COLUMNS
    for store in STORES:
        for size in ENTRANTS:
            with rig_on(store, *UNLIMITED) as rig:
                async with Client(rig.server.url) as player:
                    pass
                async with rig.filling() as stored:
                    await fill_boards(stored, player_id(player.token), *size)
                async with (
                    Client(rig.server.url, player.token) as player,
                    Client(rig.server.url) as other,
                ):
                    await player.games()
                    asks: dict[str, Ask] = {
                        "the daily board": player.challenge,
                        "own challenges": player.challenges,
                        "start the daily race": player.race_challenge,
                    }
                    for name, ask in asks.items():
                        yield store, *size, name, *await costs(rig, other, ask)


async def fill_boards(store: Store, own: str, in_daily: int, count: int, in_each: int) -> None:
    rng, today = Random(0), daily.at(int(1000 * time.time()))

    async def enter(terms: Terms, player: str) -> None:
        result = Result(rng.randrange(40), 20, 3, rng.randrange(200_000), went_out=False)
        await storage.enter(store, terms.id, player, Entry(None, result=result))

    players = [player_id(str(number)) for number in range(max(in_daily, in_each))]
    await in_batches(players[:in_daily], partial(enter, today))
    for number in range(count):
        terms = today._replace(id=f"CHALLENGE{number:02}", by=own)
        await storage.enlist(store, terms, own)
        await storage.save_challenge(store, terms, daily.UNDEALT)
        await in_batches([own, *players[: in_each - 1]], partial(enter, terms))
