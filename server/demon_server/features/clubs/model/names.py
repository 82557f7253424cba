"""What a club's members are called. Names are kept in players' profiles, and nowhere else."""

from collections.abc import Mapping

from demon_protocol.clubs import ClubPlayer
from demon_protocol.languages.erased import ERASED_NAME
from demon_server.features.clubs.model.state import Club
from demon_server.profiles import Profile, shown_name


class MemberNames:
    """`profiles` are by player, for every member who will be asked about."""

    def __init__(self, club: Club, profiles: Mapping[str, Profile]) -> None:
        self._club, self._merged, self._profiles = club, club.merged(), profiles

    def name(self, number: int) -> str:
        member = self._club.members.get(self._merged.get(number, number))
        if member is None:
            return ERASED_NAME
        return shown_name(member.player, self._profiles[member.player], self._club.id)

    def named(self, number: int) -> ClubPlayer:
        if (name := self.name(number)) == ERASED_NAME:
            return ClubPlayer(name=name)
        return ClubPlayer(member=number, name=name)

    def is_renamed(self, number: int) -> bool:
        return self._club.id in self._profiles[self._club.members[number].player].club_names
