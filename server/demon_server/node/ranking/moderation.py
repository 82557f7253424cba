"""What an operator may do about a player. It needs only the store."""

from demon_server.node.profiles import Profile, change_profile
from demon_server.node.ranking.leaderboard import update_standing
from demon_server.store.interface import Store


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
