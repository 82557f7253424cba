"""What the player has going, as entries of the first screen."""

from functools import partial
from typing import Final

from demon_client.client import Client
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.clubs import club_facts, open_club
from demon_client.terminal.flows.game_setup import list_key
from demon_client.terminal.text import counted, fitted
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
    more = f"{len(every) - _SHOWN + 1} more to carry on"
    choose = partial(_choose, every)
    return [*every[: _SHOWN - 1], Entry(list_key(_SHOWN - 1), more, choose)]


async def _choose(entries: list[Entry[Flow]], context: AppContext) -> None:
    await context.choose_flow("Carry on", entries)


def _club(club: ClubListing) -> Entry[Flow]:
    return Entry("", club["name"], partial(open_club, club), club_facts(club))


def _match(match: OngoingMatch) -> Entry[Flow]:
    title, bots = match["title"], match["bots"]
    company = ", ".join(match["others"]) or (counted(bots, "bot") if bots else "")
    label = f"{title} with {company}" if company else f"Your {title} table"
    stage = f"round {match['round']}" if "round" in match else "waiting to start"
    return Entry(
        "",
        fitted(label, _LABEL_WIDTH).rstrip(),
        lambda context: context.client.join(match["code"]),
        f"adjourned, {stage}" if match["adjourned"] else stage,
    )


def _solo(solo: OngoingSolo) -> Entry[Flow]:
    made = f"{counted(solo['moves'], 'move')} made"
    return Entry("", solo["title"], lambda context: context.client.solo(solo["game"]), made)
