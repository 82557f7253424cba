"""A club in the store: a document each for the club, its evening and its ledger of matches.

Any node may change any of them. Other documents lead to a club from a link or from a player.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from demon_server.features.clubs.evening.state import Evening
from demon_server.features.clubs.model.state import Club
from demon_server.features.clubs.seasons.state import Ledger, Page
from demon_server.process.batches import batches
from demon_server.profiles import Profile, read_profiles
from demon_server.store.documents import Copy, Documents
from demon_server.store.interface import Store


@dataclass(slots=True)
class Link:
    #: The club's id. A link that has been replaced still leads to it, for its members.
    club: str = ""


@dataclass(slots=True)
class PlayersClubs:
    #: The id of every club that may know the player. It is written before they join.
    clubs: list[str] = field(default_factory=list)


CLUBS: Final = Documents("club", Club)
EVENINGS: Final = Documents("club-evening", Evening)
LEDGERS: Final = Documents("club-ledger", Ledger)
#: By club and number, as in `ID/3`.
PAGES: Final = Documents("club-matches", Page)
LINKS: Final = Documents("club-link", Link)
PLAYERS_CLUBS: Final = Documents("clubs-of", PlayersClubs)
#: The board of every open club's id, by when somebody last came.
BOARD: Final = "clubs"


class StoredClub:
    """One node's copies of a club's documents."""

    def __init__(self, store: Store, club_id: str) -> None:
        self.id = club_id
        self.club = Copy(CLUBS, store, club_id)
        self.evening = Copy(EVENINGS, store, club_id)
        self.ledger = Copy(LEDGERS, store, club_id)

    @property
    def versions(self) -> tuple[int, int, int]:
        return self.club.version, self.evening.version, self.ledger.version

    async def refresh(self) -> None:
        await self.club.refresh(self.evening, self.ledger)


async def read_members(store: Store, players: Sequence[str]) -> dict[str, Profile]:
    """Their profiles, a batch at a time, so that a large club holds up no play."""
    profiles: dict[str, Profile] = {}
    for batch in batches(players):
        profiles |= await read_profiles(store, batch)
    return profiles
