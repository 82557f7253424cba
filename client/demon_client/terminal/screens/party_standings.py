"""A party's tournament, as lines of text."""

from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.players import folded
from demon_client.terminal.text import clock, fitted
from demon_protocol.party import GuestView, PartyNotice

_NAME_WIDTH: Final = 32


def _tag(party: PartyNotice, guest: GuestView) -> str:
    """The guest's number, such as ` #7`, if another guest, even a removed one, has their name."""
    names = {one["guest"]: folded(one["name"]) for one in party["guests"]}
    names |= {one["guest"]: folded(one["name"]) for one in party.get("removed", [])}
    return f" #{guest['guest']}" if [*names.values()].count(folded(guest["name"])) > 1 else ""


def _placed(party: PartyNotice) -> list[GuestView]:
    """Whoever came after the tournament had ended has no place in it."""
    return [guest for guest in party["guests"] if "place" in guest]


def tournament_step(party: PartyNotice) -> str:
    """Where the player stands, and what happens next."""
    tournament = party["tournament"]
    placed = _placed(party)
    own = next((guest for guest in placed if guest["guest"] == party.get("you")), None)
    begun = tournament["round"] > 1
    place = f"You are number {own['place']} of {len(placed)}. " if own and begun else ""
    if tournament["phase"] == "finished":
        winners = [one["name"] + _tag(party, one) for one in placed if one["place"] == 1]
        note = " Too few played for it to count." if tournament.get("uncounted") else ""
        return f"{place}{' and '.join(winners) or 'Nobody'} won the tournament!{note}"
    if tournament["phase"] == "playing":
        return f"{place}Other tables are still playing."
    number, rounds = tournament["round"], tournament["rounds"]
    coming = f"Round {number} of {rounds}" if number <= rounds else "The final"
    if tournament.get("paused"):
        return f"{coming} waits {clock(tournament['left_s'] * 1000)} for a paused game."
    if "left_s" in tournament:
        return f"{place}{coming} starts in {clock(tournament['left_s'] * 1000)}."
    if tournament["held"]:
        return f"{place}{coming} starts when the host says."
    if tournament["finishing"]:
        return f"{coming} starts after the cards in play."
    return f"{place}{coming} starts when two guests are here."


def standings_lines(party: PartyNotice) -> list[Content]:
    lines = [Content.styled(f"{'':{4 + _NAME_WIDTH}}  points   score   final", palette.BRASS)]
    for guest in _placed(party):
        figures = (guest.get("points", ""), guest["score"], guest.get("final", ""))
        # A long name is cut before the number that tells it from another.
        tag = _tag(party, guest)
        name = fitted(guest["name"], _NAME_WIDTH - len(tag)).rstrip() + tag
        line = Content(
            f"{guest['place']:>2}  {fitted(name, _NAME_WIDTH)}"
            + "".join(f"{figure:>8}" for figure in figures)
        )
        lines.append(line.stylize("bold") if guest["guest"] == party.get("you") else line)
    return lines
