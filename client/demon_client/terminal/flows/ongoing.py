"""What the player has going, as entries of the first screen."""

from functools import partial
from typing import Final

from demon_client.client import Client
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.clubs import club_facts, open_club
from demon_client.terminal.flows.game_setup import list_key
from demon_client.terminal.text import fitted
from demon_client.terminal.words import t
from demon_protocol.clubs import ClubListing
from demon_protocol.ongoing import OngoingMatch, OngoingSolo

#: With the usual entries, this many fit a terminal of 24 lines.
_SHOWN: Final = 3
_LABEL_WIDTH: Final = 32


async def ongoing_entries(client: Client) -> list[Entry[Flow]]:
    """Other people are waiting at some of them, so those come first."""
    ongoing = await client.ongoing()
    every = [
        *(_match(match) for match in ongoing["matches"] if match["others"]),
        *map(_club, await client.clubs()),
        *(_match(match) for match in ongoing["matches"] if not match["others"]),
        *map(_solo, ongoing["solo"]),
    ]
    every = [entry._replace(key=list_key(position)) for position, entry in enumerate(every)]
    if len(every) <= _SHOWN:
        return every
    more = t("ongoing-more-to-carry-on", count=len(every) - _SHOWN + 1)
    choose = partial(_choose, every)
    return [*every[: _SHOWN - 1], Entry(list_key(_SHOWN - 1), more, choose)]


async def _choose(entries: list[Entry[Flow]], context: AppContext) -> None:
    await context.choose_flow(t("ongoing-title"), entries)


def _club(club: ClubListing) -> Entry[Flow]:
    return Entry("", club["name"], partial(open_club, club), club_facts(club))


def _match(match: OngoingMatch) -> Entry[Flow]:
    return Entry(
        "",
        fitted(_label(match), _LABEL_WIDTH).rstrip(),
        lambda context: context.client.join(match["code"]),
        _stage(match),
    )


def _label(match: OngoingMatch) -> str:
    title, names, bots = match["title"], match["others"], match["bots"]
    if names:
        return t("ongoing-with-people", title=title, names=names)
    if bots:
        return t("ongoing-with-bots", title=title, bots=bots)
    return t("ongoing-alone", title=title)


def _stage(match: OngoingMatch) -> str:
    adjourned = match["adjourned"]
    if "round" in match:
        return t("ongoing-stage-round", adjourned=adjourned, round=match["round"])
    return t("ongoing-stage-waiting", adjourned=adjourned)


def _solo(solo: OngoingSolo) -> Entry[Flow]:
    made = t("ongoing-moves", count=solo["moves"])
    return Entry("", solo["title"], lambda context: context.client.solo(solo["game"]), made)
