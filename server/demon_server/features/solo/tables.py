"""Dropping a player's solo tables: the daily games past their limit, or all of them."""

from collections.abc import Iterable

from demon_server.features.solo.diary import SAVED_DAILIES, Diary, change_diary, read_diary
from demon_server.live.registry import Registry
from demon_server.profiles import solo_code
from demon_server.rules.catalogue import CATALOGUE
from demon_server.store.interface import Store


async def drop_old_dailies(store: Store, registry: Registry, player: str, diary: Diary) -> None:
    """A table is dropped before it is struck from the diary, so that none is ever lost track of."""
    if old := diary.saved[:-SAVED_DAILIES]:
        await drop_tables(store, registry, old)

        def strike(diary: Diary) -> None:
            diary.saved = [code for code in diary.saved if code not in old]

        await change_diary(store, player, strike)


async def erase_solo_games(store: Store, registry: Registry, player: str) -> None:
    games = [game for game, listing in CATALOGUE.items() if listing.game.kind == "solo"]
    saved = (await read_diary(store, player)).saved
    await drop_tables(store, registry, [*(solo_code(player, game) for game in games), *saved])


async def drop_tables(store: Store, registry: Registry, codes: Iterable[str]) -> None:
    for code in codes:
        await store.expire(code, 0)
        if live := registry.tables.get(code):
            live.on_commit(None)
