"""Flows for a club: sitting down at it, reading its standings, and taking one's place back."""

from functools import partial
from typing import cast

from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.challenges import show_board
from demon_client.terminal.screens.club_standings import season_lines
from demon_client.terminal.text import counted
from demon_protocol.challenges import DAILY
from demon_protocol.clubs import CheckPlace, ClubListing, Place


def club_facts(club: ClubListing) -> str:
    people = f"{club['here']} here now" if club["here"] else counted(club["members"], "member")
    return f"{people}, unfinished match" if club["unfinished"] else people


async def open_club(club: ClubListing, context: AppContext) -> None:
    entries: list[Entry[Flow]] = [
        Entry("s", "Sit down", lambda context: context.client.join(club["code"])),
        Entry("t", "Standings", lambda context: _show_season(context, club["code"])),
        Entry("d", "Today's daily race", partial(show_board, DAILY, club=club["code"])),
    ]
    await context.choose_flow(club["name"], entries, club_facts(club))


async def show_own_season(context: AppContext) -> None:
    """The standings of the club at whose table the player is."""
    if party := context.client.party:
        await _show_season(context, party["club"], party.get("you"))


async def take_place(context: AppContext, secret: str) -> None:
    """Follows a one-time link."""
    client = context.client
    place = cast(Place, await client.request(CheckPlace(secret=secret)))
    notes = [f"It is that of {place['name']} in {place['club']}. The device that had it loses it."]
    if "joined_as" in place:
        notes.append(
            f"You have already joined as {place['joined_as']}. The two records become one."
        )
    if await context.confirm("Take this place?", *notes):
        code = await client.claim_place(secret)
        if not client.named:
            await client.rename(place["name"])
        await client.join(code)


async def _show_season(context: AppContext, code: str, you: int | None = None) -> None:
    season = await context.client.season(code)
    await context.read(f"Standings of {season['name']}", season_lines(season, you))
