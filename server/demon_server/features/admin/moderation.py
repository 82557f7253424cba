"""What an operator may do about a player. It needs only the store."""

from demon_protocol.operating import LeaderReport
from demon_server.features.ratings.careers import Career, read_career
from demon_server.features.ratings.leaderboard import BOARD, SHOWN, update_standing
from demon_server.profiles import Profile, change_profile, read_names, read_profile
from demon_server.store.interface import Store


async def read_leaders(store: Store) -> list[LeaderReport]:
    """The players on the leaderboard, whose names everyone sees though they may be at no table."""
    ratings = await store.top_scores(BOARD, SHOWN)
    names = await read_names(store, list(ratings))
    return [LeaderReport(id=each, name=names[each], rating=ratings[each]) for each in ratings]


async def has_record(store: Store, player: str) -> bool:
    profile, career = await read_profile(store, player), await read_career(store, player)
    return profile != Profile() or career != Career()


async def remove_name(store: Store, player: str) -> None:
    """The player goes back to a made-up name, on the leaderboard and in histories and replays."""

    def unname(profile: Profile) -> None:
        profile.name = None

    await change_profile(store, player, unname)


async def set_banned(store: Store, player: str, banned: bool) -> None:
    """A banned player leaves the leaderboard. Their rating is kept, in case the ban is lifted."""

    def mark(profile: Profile) -> None:
        profile.banned = banned

    await change_profile(store, player, mark)
    await update_standing(store, player)
