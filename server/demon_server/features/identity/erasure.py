"""Erasing a player. Logs and rivals' histories hold only an id, which then leads to nothing."""

from demon_server.features.challenges.storage import erase_entries
from demon_server.features.clubs import membership
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.moderation.reports import forget_in_reports
from demon_server.features.moderation.sightings import forget_sighting
from demon_server.features.ongoing.listings import erase_listings
from demon_server.features.progress.figures import erase_figures
from demon_server.features.ratings.careers import erase_career
from demon_server.features.ratings.leaderboard import update_standing
from demon_server.features.solo.diary import close_diary, erase_diary
from demon_server.features.solo.tables import erase_solo_games
from demon_server.live.profile_changes import ProfileChanges
from demon_server.live.registry import Registry
from demon_server.profiles import erase_profile
from demon_server.store.interface import Store


async def erase(
    store: Store, registry: Registry, changes: ProfileChanges, clubs: Clubs, player: str
) -> None:
    """Erases all about a player. The profile goes last, so after a failure they can ask again."""
    await close_diary(store, player)
    await erase_solo_games(store, registry, player)
    await erase_career(store, player)
    await erase_figures(store, player)
    await update_standing(store, player)
    await membership.forget(clubs, player)
    await erase_profile(store, player)
    await erase_solo_games(store, registry, player)  # Until then, another device could open one.
    await erase_diary(store, player)
    await membership.forget(clubs, player)  # Or join one.
    await erase_entries(store, player)
    await erase_listings(store, player)
    await forget_in_reports(store, player)
    await forget_sighting(store, player)
    await changes.announce(player)
