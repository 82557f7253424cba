"""Flows for a club: sitting down at it, reading its standings, and taking one's place back."""

from functools import partial
from typing import cast

from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.challenges import show_board
from demon_client.terminal.screens.club_standings import season_lines
from demon_client.terminal.text import joined
from demon_client.terminal.words import rich, t
from demon_protocol.challenges import DAILY
from demon_protocol.clubs import CheckPlace, ClubListing, Place


def club_facts(club: ClubListing) -> str:
    here, members = club["here"], club["members"]
    people = t("ongoing-here", count=here) if here else t("ongoing-members", count=members)
    return joined([people, t("ongoing-unfinished") if club["unfinished"] else ""])


async def open_club(club: ClubListing, context: AppContext) -> None:
    entries: list[Entry[Flow]] = [
        Entry("s", t("race-sit-down"), lambda context: context.client.join(club["code"])),
        Entry("t", t("season-standings"), lambda context: _show_season(context, club["code"])),
        Entry("d", t("terminal-todays-race"), partial(show_board, DAILY, club=club["code"])),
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
    notes = [t("terminal-place-offer", name=place["name"], club=place["club"])]
    if "joined_as" in place:
        notes.append(rich("club-place-joined-as", name=place["joined_as"], bdi="").plain)
    if await context.confirm(t("terminal-place-question"), *notes):
        code = await client.claim_place(secret)
        if not client.named:
            await client.rename(place["name"])
        await client.join(code)


async def _show_season(context: AppContext, code: str, you: int | None = None) -> None:
    season = await context.client.season(code)
    await context.read(t("terminal-standings-of", name=season["name"]), season_lines(season, you))
