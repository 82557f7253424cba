"""Every rated player in order. It follows careers and profiles, which hold the truth."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Final

from demon_protocol.ranking import Leaderboard, Standing
from demon_server.features.ratings.careers import read_career
from demon_server.profiles import read_names, read_profile
from demon_server.store.documents import Documents
from demon_server.store.interface import Store

BOARD: Final = "ratings"
#: A few screens. Everyone below them is shown their own rank.
SHOWN: Final = 50


@dataclass(slots=True)
class _Aliased:
    """Whose alias it is. It is empty once they are off the board."""

    player: str = ""


_ALIASES: Final = Documents("ratings:alias", _Aliased)


async def update_standing(store: Store, player: str) -> None:
    """Writes a player's rating, and reads it again in case another node has changed it."""
    rating = await _listed_rating(store, player)
    while True:
        await store.set_score(BOARD, player, rating)
        await _note_alias(store, player, listed=rating is not None)
        written, rating = rating, await _listed_rating(store, player)
        if rating == written:
            return


async def read_leaderboard(store: Store, player: str) -> Leaderboard:
    scores = await store.top_scores(BOARD, SHOWN)
    names = await read_names(store, [player, *scores])
    ratings = list(scores.values())
    top = [
        Standing(
            rank=ratings.index(rating) + 1,
            name=names[each],
            rating=rating,
            you=each == player,
            who=_alias_of(each),
        )
        for each, rating in scores.items()
    ]
    board = Leaderboard(players=await store.count_scores(BOARD), top=top)
    if (rating := await _listed_rating(store, player)) is not None:
        rank = 1 + await store.count_scores(BOARD, above=rating)
        board["own"] = Standing(
            rank=rank, name=names[player], rating=rating, you=True, who=_alias_of(player)
        )
    return board


async def find_listed(store: Store, who: str, viewer: str) -> tuple[str, Standing] | None:
    """The player whose alias this is, if they have a rank."""
    noted = (await _ALIASES.read(store, who)).player
    # Format 1 noted no aliases, so some of those on show may not have one yet.
    for player in [noted] if noted else [viewer, *await store.top_scores(BOARD, SHOWN)]:
        if _alias_of(player) == who:
            own = (await read_leaderboard(store, player)).get("own")
            return (player, {**own, "you": player == viewer}) if own else None
    return None


async def _note_alias(store: Store, player: str, *, listed: bool) -> None:
    alias, aliased = _alias_of(player), _Aliased(player if listed else "")
    if await _ALIASES.read(store, alias) != aliased:
        await _ALIASES.change(store, alias, lambda old: aliased)


def _alias_of(player: str) -> str:
    """It names a player in public, and their id cannot be worked out from it."""
    return blake2b(player.encode(), digest_size=8, person=b"public record").hexdigest()


async def _listed_rating(store: Store, player: str) -> int | None:
    career = await read_career(store, player)
    listed = career.played and not (await read_profile(store, player)).banned
    return career.skill.rating if listed else None
