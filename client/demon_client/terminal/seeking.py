"""Errands that lead from the first screen to a race."""

import asyncio
import contextlib
import re
import unicodedata
from typing import Final, cast

from demon_client.discovery import watch_parties
from demon_client.terminal.choosing import ask_number, choose_game, choose_level, list_key
from demon_client.terminal.desk import Desk, Errand
from demon_client.terminal.dialogs import Entry, Menu
from demon_client.terminal.table_menu import choose_name
from demon_client.terminal.words import counted
from demon_protocol import limits
from demon_protocol.party import PARTY_CODE
from demon_protocol.ranking import QuickMatch, Search, StopSearch
from demon_protocol.refusal import Refusal

QUICK_RACE_BOTS: Final = 2
_RETRY_S: Final = 1


async def introduce(desk: Desk) -> None:
    """Before meeting other people, a player who has no name yet is asked for one."""
    if not desk.client.named:
        await choose_name(desk)


async def return_to_table(desk: Desk) -> None:
    try:
        await desk.client.join(desk.last_table)
    except Refusal as refusal:
        if refusal.code == "no_table":
            desk.remember(None)
        raise


async def quick_race(desk: Desk) -> None:
    await desk.client.create(bots=QUICK_RACE_BOTS, start=True)


async def custom_race(desk: Desk) -> None:
    if (
        (game := await choose_game(desk, "race"))
        and (bots := await ask_number(desk, "How many bots?", 1, limits.MAX_SEATS - 1))
        and (level := await choose_level(desk))
    ):
        await desk.client.create(game["game"], bots=bots, level=level)


async def open_table(desk: Desk) -> None:
    await introduce(desk)
    await desk.client.create()


async def join_typed(desk: Desk) -> None:
    typed = await desk.ask(
        "Join a table", "Paste its link, or type the code of one on this server."
    )
    # A link has a dot, a colon or a slash within it.
    if typed and not re.search(r"[.:/]\w|://", unicodedata.normalize("NFKC", typed)):
        await introduce(desk)
        await desk.client.join(typed)
    elif typed:
        await desk.visit(typed)


async def join_public(desk: Desk) -> None:
    entries = [
        Entry(
            list_key(position),
            f"{table['title']} with {table['host']}",
            table["code"],
            f"{counted(table['people'] + table['bots'], 'player')}, {table['phase']}",
        )
        for position, table in enumerate(await desk.client.tables())
    ]
    if not entries:
        desk.tell("This server has no public table now.")
    elif code := await desk.choose("Public tables", entries):
        await introduce(desk)
        await desk.client.join(code)


async def join_party(desk: Desk) -> None:
    await introduce(desk)
    await desk.client.join(PARTY_CODE)


async def quick_match(desk: Desk) -> None:
    await introduce(desk)
    instead: Entry[Errand] = Entry("b", "Race the bots instead", quick_race)
    menu = Menu("Quick match", [instead], ["Looking for rivals of about your rating."])

    async def keep_searching() -> None:
        try:
            while "code" not in (search := await _search(desk)):
                pass  # The server takes up to a second over each answer.
            menu.action_answer(lambda desk: desk.client.join(search["code"]))
        except (Refusal, OSError) as error:
            menu.action_answer()
            desk.tell(str(error))

    errand = await desk.choose_while(menu, keep_searching)
    if errand in (None, quick_race):
        await desk.client.request(StopSearch())
    if errand:
        await errand(desk)


async def _search(desk: Desk) -> Search:
    """A search waits out an outage of the server's store."""
    while True:
        try:
            return cast(Search, await desk.client.request(QuickMatch()))
        except Refusal as refusal:
            if refusal.code != "unavailable":
                raise
        await asyncio.sleep(_RETRY_S)


async def find_party(desk: Desk) -> None:
    note = "Looking. A party shows here while `racing-demon party` runs on this network."
    menu: Menu[str] = Menu("Parties", [], [note])

    async def keep_listing() -> None:
        try:
            async with contextlib.aclosing(watch_parties(desk.look_from)) as changes:
                async for parties in changes:
                    menu.list.show(
                        [
                            Entry(list_key(position), party.name, party.link, party.link)
                            for position, party in enumerate(parties)
                        ]
                    )
        except (OSError, RuntimeError) as error:
            desk.tell(f"This network cannot be searched: {error}")

    if link := await desk.choose_while(menu, keep_listing):
        await desk.visit(link)
