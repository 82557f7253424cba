"""What an operator may do about clubs: find them, and close one."""

from typing import Final

from demon_protocol.operating import ClubReport, Named
from demon_protocol.refusal import Refusal
from demon_protocol.text import plain_code
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.membership import note_activity
from demon_server.features.clubs.model import succession
from demon_server.features.clubs.model.state import Club
from demon_server.features.clubs.storage import BOARD, CLUBS, LINKS, PLAYERS_CLUBS
from demon_server.process.batches import batches
from demon_server.profiles import is_player_id, read_names

#: More than an operator reads through before narrowing the search.
SHOWN: Final = 100


async def find_clubs(clubs: Clubs, text: str) -> list[ClubReport]:
    """The open clubs, last visited first, with this code, member's id or part of a name."""
    store, text = clubs.store, text.strip()
    if club_id := (await LINKS.read(store, _code_in(text))).club:
        ids, text = [club_id], ""
    elif is_player_id(text.lower()):
        ids, text = (await PLAYERS_CLUBS.read(store, text.lower())).clubs, ""
    else:
        ids = list(
            await store.top_scores(BOARD, await store.count_scores(BOARD) if text else SHOWN)
        )
    found: list[Club] = []
    for batch in batches(ids):
        read = (await CLUBS.read_each(store, batch)).values()
        found += [c for c in read if c.id and not c.closed and text.casefold() in c.name.casefold()]
        if len(found) >= SHOWN:
            break
    return [await _report(clubs, club) for club in found[:SHOWN]]


async def close_club(clubs: Clubs, text: str) -> str:
    """Its tables close, and its links lead nowhere."""

    def close(club: Club) -> None:
        club.closed = True

    stored = await clubs.read((await LINKS.read(clubs.store, _code_in(text))).club)
    if not stored.club.value.id:
        raise Refusal("no_table", "No club has that code. `admin clubs` shows them.")
    await stored.club.change(close)
    await note_activity(clubs, stored)
    await clubs.settle(stored.id)
    return f"Club {stored.club.value.code} is closed."


def _code_in(text: str) -> str:
    """From a code, or from a link such as `https://host/c/CODE/tv`."""
    return plain_code(text.lower().rpartition("/c/")[2].partition("/")[0].partition("?")[0])


async def _report(clubs: Clubs, club: Club) -> ClubReport:
    names = await read_names(clubs.store, [each.player for each in succession.organisers(club)])
    return ClubReport(
        code=club.code,
        name=club.name,
        members=len(club.active),
        seen_at=max((each.seen_at for each in club.members.values()), default=club.started_at),
        organisers=[Named(id=player, name=name) for player, name in names.items()],
    )
