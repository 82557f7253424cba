"""Flows for a player's standing: the leaderboard, their history, and moving to another device."""

import asyncio
from contextlib import suppress
from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry, Menu
from demon_client.terminal.flows.statistics import reset_statistics, show_past_games
from demon_client.terminal.text import date_and_time, fitted, joined, plain
from demon_client.terminal.words import t
from demon_protocol.ranking import PastMatch, Standing
from demon_protocol.refusal import Refusal

_CHECK_EVERY_S: Final = 1


async def standing_menu(context: AppContext) -> None:
    entries: list[Entry[Flow]] = [
        Entry("l", t("ranking-leaderboard"), _show_leaderboard, t("terminal-leaderboard-hint")),
        Entry("m", t("ranking-matches"), _show_history),
        Entry("g", t("terminal-past-games"), show_past_games),
        Entry("r", t("statistics-reset"), reset_statistics),
        Entry("o", t("terminal-offer"), _offer, t("terminal-offer-hint")),
        Entry("c", t("terminal-claim"), _claim, t("terminal-claim-hint")),
    ]
    await context.choose_flow(t("terminal-rank"), entries)


async def _show_leaderboard(context: AppContext) -> None:
    board = await context.client.leaderboard()
    lines = [*map(_standing_line, board["top"])]
    if "own" not in board:
        lines += [Content()] * bool(lines) + [plain(t("terminal-no-rank"))]
    elif not any(standing["you"] for standing in board["top"]):
        lines += [Content(), _standing_line(board["own"])]
    await context.read(t("terminal-leaderboard-of", players=board["players"]), lines)


def _standing_line(standing: Standing) -> Content:
    line = f"{standing['rank']:>6}  {fitted(standing['name'], 32)}{standing['rating']:>6}"
    return (
        Content.styled(f"{line}  {t('terminal-you')}", palette.BRASS)
        if standing["you"]
        else Content(line)
    )


async def _show_history(context: AppContext) -> None:
    page = None
    while True:
        history = await context.client.history(page)
        entries: list[Entry[PastMatch | int]] = [
            Entry("", date_and_time(match["ended_at"]), match, _outcome(match))
            for match in history["matches"]
        ]
        if "earlier" in history:
            entries.append(Entry("e", t("ranking-earlier"), history["earlier"]))
        totals = t("terminal-matches-won", won=history["all_won"], played=history["all_played"])
        rated = t(
            "terminal-rated-won",
            won=history["won"],
            played=history["played"],
            rating=str(history["rating"]),
        )
        chosen = await context.choose(t("ranking-matches"), entries, totals, rated)
        if chosen is None:
            return
        if isinstance(chosen, int):
            page = chosen
            continue
        lines = [
            Content(
                f"{one['place']:>3}  {fitted(one['name'], 32)}{one['total']:>6}"
                + f"  {t('terminal-seat-left')}" * one["left"]
            ).stylize(palette.BRASS if one["you"] else "")
            for one in chosen["placings"]
        ]
        await context.read(joined([chosen["title"], date_and_time(chosen["ended_at"])]), lines)


def _outcome(match: PastMatch) -> str:
    placings = match["placings"]
    facts = [
        t("terminal-match-place", place=one["place"], count=len(placings))
        for one in placings
        if one["you"]
    ]
    if "change" in match:
        facts.append(t("terminal-match-change", change=f"{match['change']:+}"))
    return joined([match["title"], *facts])


async def _offer(context: AppContext) -> None:
    transfer = await context.client.offer_identity()
    notes = [
        t("terminal-code", code=transfer["code"]),
        t("terminal-code-where"),
        t("terminal-code-terms", minutes=round(transfer["lasts_ms"] / 60_000)),
    ]
    menu: Menu[str] = Menu(t("terminal-offer"), [Entry("c", t("common-close"), "")], notes)

    async def keep_checking() -> None:
        while True:
            await asyncio.sleep(_CHECK_EVERY_S)
            with suppress(Refusal, OSError):
                state = await context.client.check_offer(transfer["id"])
                if not state["lasts_ms"]:
                    used = t("terminal-code-used")
                    menu.action_answer(used if state["used"] else t("terminal-code-expired"))
                    return

    if news := await context.choose_while(menu, keep_checking):
        context.toast(news)


async def _claim(context: AppContext) -> None:
    if context.on_own_server:
        context.toast(t("terminal-own-server"))
        return
    warning = t("terminal-claim-warning", name=context.client.name)
    if code := await context.ask(t("terminal-claim-question"), warning, max_length=32):
        # The code works once, so its token is saved even if another flow begins.
        await asyncio.shield(_become(context, code))


async def _become(context: AppContext, code: str) -> None:
    try:
        await context.client.claim_identity(code)
    finally:
        context.remember()
    context.toast(t("terminal-now-playing-as", name=context.client.name))
