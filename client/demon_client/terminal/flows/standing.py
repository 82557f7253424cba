"""Flows for a player's standing: the leaderboard, their history, and moving to another device."""

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry, Menu
from demon_client.terminal.flows.statistics import reset_statistics, show_past_games
from demon_client.terminal.text import fitted, plain
from demon_protocol.ranking import PastMatch, Standing
from demon_protocol.refusal import Refusal

_CHECK_EVERY_S: Final = 1


async def standing_menu(context: AppContext) -> None:
    entries: list[Entry[Flow]] = [
        Entry("l", "Leaderboard", _show_leaderboard, "the best players here, and your rank"),
        Entry("m", "Your matches", _show_history),
        Entry("g", "Your past solo games", show_past_games),
        Entry("r", "Reset solo statistics", reset_statistics),
        Entry("o", "Play on another device", _offer, "gives a code to type there"),
        Entry("c", "Enter a code", _claim, "from the device that you played on"),
    ]
    await context.choose_flow("Rank and history", entries)


async def _show_leaderboard(context: AppContext) -> None:
    board = await context.client.leaderboard()
    lines = [*map(_standing_line, board["top"])]
    if "own" not in board:
        lines += [Content()] * bool(lines) + [plain("Finish a quick match to get a rank.")]
    elif not any(standing["you"] for standing in board["top"]):
        lines += [Content(), _standing_line(board["own"])]
    await context.read(f"Leaderboard of {board['players']:,}", lines)


def _standing_line(standing: Standing) -> Content:
    line = f"{standing['rank']:>6}  {fitted(standing['name'], 32)}{standing['rating']:>6}"
    return Content.styled(f"{line}  you", palette.BRASS) if standing["you"] else Content(line)


async def _show_history(context: AppContext) -> None:
    page = None
    while True:
        history = await context.client.history(page)
        entries: list[Entry[PastMatch | int]] = [
            Entry("", _when(match), match, _outcome(match)) for match in history["matches"]
        ]
        if "earlier" in history:
            entries.append(Entry("e", "Earlier matches", history["earlier"]))
        totals = f"You have won {history['all_won']} of {history['all_played']} matches."
        rated = f"Rated: {history['won']} of {history['played']}. Rating {history['rating']}."
        chosen = await context.choose("Your matches", entries, totals, rated)
        if chosen is None:
            return
        if isinstance(chosen, int):
            page = chosen
            continue
        lines = [
            Content(
                f"{one['place']:>3}  {fitted(one['name'], 32)}{one['total']:>6}"
                + "  left" * one["left"]
            ).stylize(palette.BRASS if one["you"] else "")
            for one in chosen["placings"]
        ]
        await context.read(f"{chosen['title']}, {_when(chosen)}", lines)


def _when(match: PastMatch) -> str:
    return f"{datetime.fromtimestamp(match['ended_at'] / 1000).astimezone():%d %b %Y %H:%M}"


def _outcome(match: PastMatch) -> str:
    placings = match["placings"]
    facts = [f"place {one['place']} of {len(placings)}" for one in placings if one["you"]]
    facts += [f"rating {match['change']:+}"] if "change" in match else []
    return ", ".join([match["title"], *facts])


async def _offer(context: AppContext) -> None:
    transfer = await context.client.offer_identity()
    notes = [
        f"Your code is {transfer['code']}",
        "On the other device, open this server and enter it: in a browser under “Your matches”, "
        "or in a terminal under “Rank and history”.",
        f"It works once, for {round(transfer['lasts_ms'] / 60_000)} minutes. "
        "Whoever has it can play as you.",
    ]
    menu: Menu[str] = Menu("Play on another device", [Entry("c", "Close", "")], notes)

    async def keep_checking() -> None:
        while True:
            await asyncio.sleep(_CHECK_EVERY_S)
            with suppress(Refusal, OSError):
                state = await context.client.check_offer(transfer["id"])
                if not state["lasts_ms"]:
                    used = "The other device now plays as you too."
                    menu.action_answer(used if state["used"] else "The code has run out.")
                    return

    if news := await context.choose_while(menu, keep_checking):
        context.toast(news)


async def _claim(context: AppContext) -> None:
    if context.on_own_server:
        context.toast("On your own server you are always the player of its data folder.")
        return
    warning = (
        f"This terminal will stop being {context.client.name}. To keep that player's rating and "
        "games, first give them to another device."
    )
    if code := await context.ask("The code from your other device", warning, max_length=32):
        # The code works once, so its token is saved even if another flow begins.
        await asyncio.shield(_become(context, code))


async def _become(context: AppContext, code: str) -> None:
    try:
        await context.client.claim_identity(code)
    finally:
        context.remember()
    context.toast(f"You are now {context.client.name}.")
