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
    auto_found = "on" if context.client.view["you"]["auto_found"] else "off"
    return [
        Entry("n", "New deal", new_deal),
        Entry("r", "Restart this deal", _restart),
        *coach_entries(context),
        Entry("d", "Deal by number", _numbered_deal),
        Entry("t", "Today's deal", _daily_deal),
        Entry("y", "Daily games", partial(daily_games, game=game), "the calendar and past days"),
        Entry("o", "House rules", _house_rules),
        Entry("a", "Found safe cards by themselves", _toggle_auto_found, auto_found),
        Entry("g", "Another game", play_solo, "this one waits for you"),
        Entry("s", "Statistics", show_statistics),
        Entry("x", "Export this game", export_record),
        Entry("f", "Import a game", _import_record, "from a record's file"),
    ]


def _restarting(view: View) -> list[str]:
    notes = ["Your moves are taken back and the clock starts again.", "One redo brings both back."]
    if not view["solo"]["assisted"]:
        notes.append("A win will count as helped.")
    return ["Restart this deal?", *notes]


async def _restart(context: AppContext) -> None:
    if await agreed(context, _restarting):
        await context.client.request(Restart(round=context.client.round))


async def _numbered_deal(context: AppContext) -> None:
    table = context.client.view["table"]
    note = "The same number gives everyone the same cards."
    if number := await context.ask("Which deal?", note, max_length=_DEAL_DIGITS):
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
        question = "Import this record?" if request.record else "Give up this game?"
        if stuck or await context.confirm(question, refusal.reason):
            # The server refuses this anew if the game has changed since it gave that reason.
            await _deal(context, request.model_copy(update={"abandon": refusal.reason}))
