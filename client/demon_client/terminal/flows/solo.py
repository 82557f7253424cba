"""Flows for solo games: dealing, restarting and changing the rules."""

from functools import partial
from typing import Final

from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.agreement import agreed
from demon_client.terminal.flows.coaching import coach_entries
from demon_client.terminal.flows.daily import daily_games
from demon_client.terminal.flows.game_setup import choose_game, edit_rules, present_setup
from demon_client.terminal.flows.record_files import choose_record, export_record
from demon_client.terminal.flows.statistics import show_statistics
from demon_client.terminal.text import on_or_off
from demon_client.terminal.words import t
from demon_protocol.refusal import Refusal
from demon_protocol.requests import GetOwnRules, Prefer, Restart, Solo
from demon_protocol.views import View

_DEAL_DIGITS: Final = 20


async def play_solo(context: AppContext) -> None:
    if game := await choose_game(context, "solo"):
        await _deal(context, Solo(game=game["game"]))


async def new_deal(context: AppContext) -> None:
    view = context.client.view
    # A daily deal has its own table, so the game that would end is another one.
    stuck = view["solo"]["stuck"] and "daily" not in view["solo"]
    stuck_round = context.client.round if stuck else None
    await _deal(context, Solo(game=view["table"]["game"], fresh=True), stuck_round)


def solo_entries(context: AppContext) -> list[Entry[Flow]]:
    game = context.client.view["table"]["game"]
    auto_found = on_or_off(context.client.view["you"]["auto_found"])
    # The top line may have no room for the whole number.
    deal = context.client.view["solo"].get("deal")
    this_deal = t("terminal-fact-deal", deal=str(deal)) if deal else ""
    return [
        Entry("n", t("solo-new-deal"), new_deal),
        Entry("r", t("solo-restart-deal"), _restart),
        *coach_entries(context),
        Entry("d", t("terminal-deal-by-number"), _numbered_deal, this_deal),
        Entry("t", t("terminal-todays-deal"), _daily_deal),
        Entry(
            "y", t("terminal-daily"), partial(daily_games, game=game), t("terminal-more-days-hint")
        ),
        Entry("o", t("setup-house-rules"), _house_rules),
        Entry("a", t("terminal-auto-found"), _toggle_auto_found, auto_found),
        Entry("g", t("terminal-another-game"), play_solo, t("terminal-another-game-hint")),
        Entry("s", t("terminal-statistics"), show_statistics),
        Entry("x", t("solo-export"), export_record),
        Entry("f", t("solo-import"), _import_record, t("terminal-import-hint")),
    ]


def _restarting(view: View) -> list[str]:
    notes = [t("terminal-restart-text"), t("terminal-restart-redo")]
    if not view["solo"]["assisted"]:
        notes.append(t("terminal-restart-helped"))
    return [t("solo-restart-question"), *notes]


async def _restart(context: AppContext) -> None:
    if await agreed(context, _restarting):
        await context.client.request(Restart(round=context.client.round))


async def _numbered_deal(context: AppContext) -> None:
    table = context.client.view["table"]
    note = t("terminal-same-number")
    if number := await context.ask(t("terminal-which-deal"), note, max_length=_DEAL_DIGITS):
        await _deal(context, Solo(game=table["game"], rules=table["rules"], deal=number))


async def _daily_deal(context: AppContext) -> None:
    await _deal(context, Solo(game=context.client.view["table"]["game"], deal="daily"))


async def _import_record(context: AppContext) -> None:
    if (record := await choose_record(context)) is not None:
        await _deal(context, Solo(record=record))


async def _house_rules(context: AppContext) -> None:
    setup = await present_setup(context)
    own = await context.client.request(GetOwnRules(game=setup.game["game"]))
    rules = await edit_rules(context, setup._replace(rules=setup.game["rules"] | own))
    if rules is not None and rules != setup.rules:
        await _deal(context, Solo(game=setup.game["game"], rules=rules, fresh=True))


async def _toggle_auto_found(context: AppContext) -> None:
    await context.client.request(Prefer(auto_found=not context.client.view["you"]["auto_found"]))


async def _deal(context: AppContext, request: Solo, stuck_round: int | None = None) -> None:
    """Asks before it gives up a game, unless that is `stuck_round` and is still stuck."""
    client = context.client
    try:
        await client.request(request.model_copy(update={"winnable": context.winnable}))
    except Refusal as refusal:
        if refusal.code != "unfinished":
            raise
        stuck = stuck_round and stuck_round == client.round and client.view["solo"]["stuck"]
        question = t("solo-import-question") if request.record else t("terminal-give-up")
        if stuck or await context.confirm(question, refusal.reason):
            # The server refuses this anew if the game has changed since it gave that reason.
            await _deal(context, request.model_copy(update={"abandon": refusal.reason}))
