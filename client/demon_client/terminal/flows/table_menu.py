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
from demon_client.terminal.text import chat_line
from demon_protocol import limits
from demon_protocol.requests import Join, Prefer, React, Vote

#: The room for earlier chat above the line that is being typed, allowing for ragged ends.
_CHAT_ROWS: Final = 14
_CHAT_WIDTH: Final = 64
_PEOPLE: Final = "mute, block or report"
_PEOPLE_HOSTING: Final = "mute, block, report, silence or remove"


async def open_menu(context: AppContext) -> None:
    view = context.client.view
    entries = solo_entries(context) if "solo" in view else _race_entries(context)
    entries += [
        Entry("b", "Help on the board", _board_aids, "marked cards, foundations by suit"),
        Entry("?", "Keys and rules", show_help),
        *[Entry[Flow]("!", "The server's notice", show_about)] * bool(context.client.announcement),
        Entry("l", "Leave the table", _leave),
        Entry("q", "Quit", quit_game, "your place is kept"),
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
        await context.read(f"Standings of {party['name']}", standings_lines(party))
    else:
        await context.read("Score sheet", sheet_lines(context.client.view))


async def take_seat(context: AppContext) -> None:
    await context.client.request(Join(code=context.client.view["table"]["code"]))
    if "you" not in context.client.view and context.client.view["table"]["locked"]:
        context.toast("The table is locked, so you can only watch.")


async def chat(context: AppContext) -> None:
    recent = [chat_line(said) for said in context.chat]
    while sum(1 + cell_len(line) // _CHAT_WIDTH for line in recent) > _CHAT_ROWS:
        del recent[0]
    if text := await context.ask("Say", *recent, max_length=limits.MAX_CHAT_LENGTH):
        await context.client.chat(text)


async def vote(context: AppContext) -> None:
    choices: list[tuple[str, str, Literal["shift", "end"] | None]] = [
        ("s", "Shift the stocks by one card", "shift"),
        ("e", "End the round as it stands", "end"),
        ("n", "No vote", None),
    ]
    entries = [
        Entry(key, label, requesting(Vote(round=context.client.round, choice=choice)))
        for key, label, choice in choices
    ]
    if cast := await context.choose("Stuck?", entries, "Everyone who is still playing must agree."):
        await context.plays_answered()
        await cast(context)


async def choose_name(context: AppContext) -> None:
    note = f"Press enter alone to be {context.client.name}."
    if name := await context.ask("Your name", note, max_length=limits.MAX_NAME_LENGTH):
        await context.client.rename(name)


def _race_entries(context: AppContext) -> list[Entry[Flow]]:
    view = context.client.view
    entries: list[Entry[Flow]] = [
        Entry("t", "Score sheet", show_sheet),
        Entry("e", "React", _react),
        Entry("m", "Unmute the chat" if context.muted else "Mute the chat", _toggle_mute),
        Entry("p", "People", choose_person, _PEOPLE_HOSTING if is_host(view) else _PEOPLE),
        Entry("n", "Your name", choose_name, context.client.name),
    ]
    if context.client.party:
        entries.insert(1, Entry("s", "The season's standings", show_own_season))
    if view["table"]["phase"] == "finished" and view["sheet"] and "you" in view:
        entries.append(Entry("r", "Race these cards again", race_again, "against bots"))
        entries.append(Entry("c", "Challenge a friend", challenge_friend, "with these cards"))
    if "you" in view:
        auto_call = view["you"]["auto_call"]
        toggle = requesting(Prefer(auto_call=not auto_call))
        entries.append(Entry("a", "Call for me", toggle, "on" if auto_call else "off"))
    elif may_sit(view):
        entries.append(Entry("j", "Take a seat", take_seat))
    if is_host(view):
        entries.append(Entry("o", "Set up the table", set_up_table))
    return entries


async def _board_aids(context: AppContext) -> None:
    await context.choose_flow("Help on the board", aid_entries(context))


async def _react(context: AppContext) -> None:
    entries = [
        Entry(list_key(position), emoji, requesting(React(emoji=emoji)))
        for position, emoji in enumerate(get_args(React.model_fields["emoji"].annotation))
    ]
    await context.choose_flow("React", entries)


async def _toggle_mute(context: AppContext) -> None:
    context.muted = not context.muted
    context.chat.clear()


async def _leave(context: AppContext) -> None:
    view = context.client.view
    in_match = "solo" not in view and "you" in view and view["table"]["phase"] != "finished"
    in_match = in_match and not view["table"].get("adjourned")
    rated = view["table"].get("rated")
    notes = ["This match is rated, so leaving counts as a loss."] if rated else []
    if view["table"].get("attempt") in ("daily", "challenge"):
        notes = ["This attempt counts. The bots play on, and you are scored as your cards lie."]
    question = "Leave in the middle of a match?"
    if not (in_match and "round" in view) or await context.confirm(question, *notes):
        await context.leave()
