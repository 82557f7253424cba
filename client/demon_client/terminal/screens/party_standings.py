"""A party's tournament, as lines of text."""

from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.columns import Columns
from demon_client.terminal.dialogs import DIALOG_ROOM
from demon_client.terminal.players import folded
from demon_client.terminal.text import clock, fitted, joined
from demon_client.terminal.words import t
from demon_protocol.party import GuestView, PartyNotice, TournamentView

_NAME_WIDTH: Final = 32


def _tag(party: PartyNotice, guest: GuestView) -> str:
    """The guest's number, such as ` #7`, if another guest, even a removed one, has their name."""
    names = {one["guest"]: folded(one["name"]) for one in party["guests"]}
    names |= {one["guest"]: folded(one["name"]) for one in party.get("removed", [])}
    return f" #{guest['guest']}" if [*names.values()].count(folded(guest["name"])) > 1 else ""


def _placed(party: PartyNotice) -> list[GuestView]:
    """Whoever came too late to be dealt in has no place in the tournament."""
    return [guest for guest in party["guests"] if "place" in guest]


def tournament_step(party: PartyNotice) -> str:
    """Where the player stands, and what happens next."""
    tournament = party["tournament"]
    placed = _placed(party)
    own = next((guest for guest in placed if guest["guest"] == party.get("you")), None)
    place = ""
    if own and tournament["round"] > 1:
        place = t("terminal-your-place", place=own["place"], count=len(placed))
    if tournament["phase"] == "finished":
        winners = [one["name"] + _tag(party, one) for one in placed if one["place"] == 1]
        won = t("terminal-won-tournament", names=winners, count=len(winners))
        note = t("terminal-too-few-played") if tournament.get("uncounted") else ""
        return joined([place, won, note], " ")
    if tournament["phase"] == "playing":
        return joined([place, t("terminal-other-tables")], " ")
    number, rounds, when = tournament["round"], tournament["rounds"], _start(tournament)
    time = clock(tournament.get("left_s", 0) * 1000)
    coming = (
        t("terminal-round-starts", round=number, rounds=rounds, when=when, time=time)
        if number <= rounds
        else t("terminal-final-starts", when=when, time=time)
    )
    return coming if when in ("paused", "finishing") else joined([place, coming], " ")


def _start(tournament: TournamentView) -> str:
    """What the next deal waits for."""
    if tournament.get("paused"):
        return "paused"
    if "left_s" in tournament:
        return "timed"
    return "held" if tournament["held"] else "finishing" if tournament["finishing"] else "guests"


def standings_lines(party: PartyNotice) -> list[Content]:
    headings = t("terminal-column-points"), t("terminal-column-score"), t("terminal-column-final")
    indent = 4 + _NAME_WIDTH
    columns = Columns(headings, 8, DIALOG_ROOM - indent)
    lines = [Content.styled(" " * indent + columns.headings, palette.BRASS)]
    for guest in _placed(party):
        figures = (guest.get("points", ""), guest["score"], guest.get("final", ""))
        # A long name is cut before the number that tells it from another.
        tag = _tag(party, guest)
        name = fitted(guest["name"], _NAME_WIDTH - len(tag)).rstrip() + tag
        line = Content(f"{guest['place']:>2}  {fitted(name, _NAME_WIDTH)}" + columns.row(figures))
        lines.append(line.stylize("bold") if guest["guest"] == party.get("you") else line)
    return lines
