"""Flows at any table: its menu, chat, the vote and leaving."""

from typing import Final, Literal, get_args

from rich.cells import cell_len

from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.about import show_about
from demon_client.terminal.flows.aids import aid_entries
from demon_client.terminal.flows.challenges import challenge_friend, race_again
from demon_client.terminal.flows.clubs import show_own_season
from demon_client.terminal.flows.game_setup import list_key
from demon_client.terminal.flows.help import show_help
from demon_client.terminal.flows.hosting import requesting, set_up_table
from demon_client.terminal.flows.people import choose_person
from demon_client.terminal.flows.solo import solo_entries
from demon_client.terminal.players import is_host, may_sit
from demon_client.terminal.screens.party_standings import standings_lines
from demon_client.terminal.screens.score_sheet import sheet_lines
from demon_client.terminal.text import chat_line, on_or_off
from demon_client.terminal.words import t
from demon_protocol import limits
from demon_protocol.requests import Join, Prefer, React, Vote

#: The room for earlier chat above the line that is being typed, allowing for ragged ends.
_CHAT_ROWS: Final = 14
_CHAT_WIDTH: Final = 64


async def open_menu(context: AppContext) -> None:
    view = context.client.view
    entries = solo_entries(context) if "solo" in view else _race_entries(context)
    entries += [
        Entry("b", t("terminal-aids"), _board_aids, t("terminal-aids-hint")),
        Entry("?", t("terminal-keys-and-rules"), show_help),
        *[Entry[Flow]("!", t("terminal-server-notice"), show_about)]
        * bool(context.client.announcement),
        Entry("l", t("race-leave-table"), _leave),
        Entry("q", t("terminal-quit"), quit_game, t("terminal-quit-hint")),
    ]
    if flow := await context.choose(view["table"]["title"], entries):
        # Help and quitting must work without a connection.
        if flow not in (show_help, quit_game):
            await context.plays_answered()
        await flow(context)


async def quit_game(context: AppContext) -> None:
    context.exit()


async def show_sheet(context: AppContext) -> None:
    if party := context.tournament:
        await context.read(t("terminal-standings-of", name=party["name"]), standings_lines(party))
    else:
        await context.read(t("race-score-sheet"), sheet_lines(context.client.view))


async def take_seat(context: AppContext) -> None:
    await context.client.request(Join(code=context.client.view["table"]["code"]))
    if "you" not in context.client.view and context.client.view["table"]["locked"]:
        context.toast(t("race-watching-locked"))


async def chat(context: AppContext) -> None:
    recent = [chat_line(said) for said in context.chat]
    while sum(1 + cell_len(line) // _CHAT_WIDTH for line in recent) > _CHAT_ROWS:
        del recent[0]
    if text := await context.ask(t("terminal-say"), *recent, max_length=limits.MAX_CHAT_LENGTH):
        await context.client.chat(text)


async def vote(context: AppContext) -> None:
    choices: list[tuple[str, str, Literal["shift", "end"] | None]] = [
        ("s", t("terminal-vote-shift"), "shift"),
        ("e", t("terminal-vote-end"), "end"),
        ("n", t("terminal-no-vote"), None),
    ]
    entries = [
        Entry(key, label, requesting(Vote(round=context.client.round, choice=choice)))
        for key, label, choice in choices
    ]
    if cast := await context.choose(t("race-stuck"), entries, t("terminal-vote-explained")):
        await context.plays_answered()
        await cast(context)


async def choose_name(context: AppContext) -> None:
    note = t("terminal-keep-name", name=context.client.name)
    if name := await context.ask(t("terminal-name"), note, max_length=limits.MAX_NAME_LENGTH):
        await context.client.rename(name)


def _race_entries(context: AppContext) -> list[Entry[Flow]]:
    view = context.client.view
    entries: list[Entry[Flow]] = [
        Entry("t", t("race-score-sheet"), show_sheet),
        Entry("e", t("terminal-react"), _react),
        Entry(
            "m",
            t("terminal-unmute-chat") if context.muted else t("terminal-mute-chat"),
            _toggle_mute,
        ),
        Entry("p", t("people-title"), choose_person, t("terminal-people-hint", host=is_host(view))),
        Entry("n", t("terminal-name"), choose_name, context.client.name),
    ]
    if context.client.party:
        entries.insert(1, Entry("s", t("season-standings-title"), show_own_season))
    if view["table"]["phase"] == "finished" and view["sheet"] and "you" in view:
        entries.append(Entry("r", t("sheet-race-again"), race_again, t("terminal-again-hint")))
        entries.append(
            Entry("c", t("sheet-challenge"), challenge_friend, t("terminal-challenge-hint"))
        )
    if "you" in view:
        auto_call = view["you"]["auto_call"]
        toggle = requesting(Prefer(auto_call=not auto_call))
        entries.append(Entry("a", t("settings-auto-call"), toggle, on_or_off(auto_call)))
    elif may_sit(view):
        entries.append(Entry("j", t("race-take-seat"), take_seat))
    if is_host(view):
        entries.append(Entry("o", t("terminal-set-up-table"), set_up_table))
    return entries


async def _board_aids(context: AppContext) -> None:
    await context.choose_flow(t("terminal-aids"), aid_entries(context))


async def _react(context: AppContext) -> None:
    entries = [
        Entry(list_key(position), emoji, requesting(React(emoji=emoji)))
        for position, emoji in enumerate(get_args(React.model_fields["emoji"].annotation))
    ]
    await context.choose_flow(t("terminal-react"), entries)


async def _toggle_mute(context: AppContext) -> None:
    context.muted = not context.muted
    context.chat.clear()


async def _leave(context: AppContext) -> None:
    view = context.client.view
    in_match = "solo" not in view and "you" in view and view["table"]["phase"] != "finished"
    in_match = in_match and not view["table"].get("adjourned")
    rated = view["table"].get("rated")
    notes = [t("race-leaving-rated")] if rated else []
    if view["table"].get("attempt") in ("daily", "challenge"):
        notes = [t("race-leaving-attempt")]
    question = t("terminal-leave-question")
    if not (in_match and "round" in view) or await context.confirm(question, *notes):
        await context.leave()
