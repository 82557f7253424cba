"""What an operator may learn and do about players."""

from typing import Final, cast

from demon_protocol.operating import Found, LeaderReport, Named
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.features.admin.earlier_players import BANS_INDEX, EarlierPlayers
from demon_server.features.challenges.storage import follow_ban
from demon_server.features.moderation.reports import named
from demon_server.features.moderation.sightings import Sighting, Sightings, is_match
from demon_server.features.ratings.careers import Career, read_career
from demon_server.features.ratings.leaderboard import BOARD, SHOWN, update_standing
from demon_server.process.batches import batches
from demon_server.profiles import (
    Profile,
    change_profile,
    is_player_id,
    read_names,
    read_profile,
    read_profiles,
    set_ban,
)
from demon_server.store.interface import Store

MAX_FOUND: Final = 50
#: An entry that is newer than this may be for a ban that is still being written.
_LISTED_AHEAD_MS: Final = 60_000


class Players:
    def __init__(self, store: Store, clock: Clock, sightings: Sightings) -> None:
        self._store, self._clock, self._sightings = store, clock, sightings
        self.earlier = EarlierPlayers(store, sightings)

    async def leaders(self) -> list[LeaderReport]:
        """The players on the leaderboard, whose names everyone sees though they are at no table."""
        ratings = await self._store.top_scores(BOARD, SHOWN)
        names = await read_names(self._store, list(ratings))
        return [LeaderReport(id=each, name=names[each], rating=ratings[each]) for each in ratings]

    async def find(self, text: str) -> list[Found]:
        """By id, or by a part of the name of someone lately seen, banned or on the leaderboard."""
        text = text.strip()
        if not text:
            raise Refusal("malformed", "Give a part of a player's name, or their id.")
        seen: dict[str, Sighting | None] = {}
        if is_player_id(player := text.lower()):
            if await self.is_known(player):
                seen[player] = await self._sightings.of(player)
        else:
            await self.earlier.list_once()
            seen |= await self._sightings.search(text, MAX_FOUND)
            for player, name in await self._always_findable():
                if is_match(text, name):
                    seen.setdefault(player, None)
        profiles = await read_profiles(self._store, list(seen)[:MAX_FOUND])
        return [self._found(each, profile, seen[each]) for each, profile in profiles.items()]

    async def bans(self) -> list[Named]:
        """Everyone who is banned or muted, the latest first."""
        await self.earlier.list_once()
        stored, listed = await self._store.index(BANS_INDEX), []
        for batch in batches(sorted(stored, key=lambda player: -int(stored[player]))):
            for player, profile in (await read_profiles(self._store, batch)).items():
                if profile.banned or profile.muted_until > self._clock.now():
                    listed.append(named(player, profile, self._clock.now()))
                elif self._clock.now() - int(stored[player]) > _LISTED_AHEAD_MS:
                    await self._store.set_in_index(BANS_INDEX, player, None)
        return listed

    async def is_known(self, player: str) -> bool:
        if await self._sightings.of(player):
            return True
        profile = await read_profile(self._store, player)
        return profile != Profile() or await read_career(self._store, player) != Career()

    async def remove_name(self, player: str) -> None:
        """They go back to a made-up name, on the leaderboard and in histories and replays."""

        def unname(profile: Profile) -> None:
            profile.name, profile.earlier_names, profile.club_names = None, [], {}

        await change_profile(self._store, player, unname)
        await self._sightings.forget_names(player)

    async def set_banned(self, player: str, banned: bool) -> None:
        """A banned player leaves every board. Their results are kept, in case it is lifted."""
        await self._list(player)
        await set_ban(self._store, player, banned)
        await update_standing(self._store, player)
        await follow_ban(self._store, player)
        await self._unlist_if_clear(player)

    async def mute(self, player: str, minutes: int) -> None:
        """With 0, lets them speak again."""

        def mark(profile: Profile) -> None:
            profile.muted_until = minutes and self._clock.now() + minutes * 60_000

        await self._list(player)
        await change_profile(self._store, player, mark)
        await self._unlist_if_clear(player)

    async def _always_findable(self) -> list[tuple[str, str]]:
        leaders = [(each["id"], each["name"]) for each in await self.leaders()]
        return leaders + [(each["id"], each["name"]) for each in await self.bans()]

    async def _list(self, player: str) -> None:
        """It comes before the change, so that a failure cannot leave a ban unlisted."""
        await self._store.set_in_index(BANS_INDEX, player, str(self._clock.now()).encode())

    async def _unlist_if_clear(self, player: str) -> None:
        profile = await read_profile(self._store, player)
        if not profile.banned and profile.muted_until <= self._clock.now():
            await self._store.set_in_index(BANS_INDEX, player, None)

    def _found(self, player: str, profile: Profile, sighting: Sighting | None) -> Found:
        shown = named(player, profile, self._clock.now())
        found = cast(Found, {**shown, "earlier_names": profile.earlier_names})
        if sighting and sighting.table is not None:
            found["seen_at"] = sighting.at
            if sighting.table:
                found["table"] = sighting.table
        return found
