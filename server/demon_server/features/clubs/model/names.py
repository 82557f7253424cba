"""What a club's members are called."""

from collections.abc import Mapping

from demon_protocol.clubs import ClubPlayer
from demon_server.features.clubs.model.state import Club
from demon_server.profiles import ERASED_NAME


class MemberNames:
    """`own` has the players' own names, for every member who will be asked about."""

    def __init__(self, club: Club, own: Mapping[str, str]) -> None:
        self._members, self._merged, self._own = club.members, club.merged(), own

    def name(self, number: int) -> str:
        member = self._members.get(self._merged.get(number, number))
        if member is None or self._own[member.player] == ERASED_NAME:
            return ERASED_NAME
        return member.name or self._own[member.player]

    def named(self, number: int) -> ClubPlayer:
        name = self.name(number)
        return (
            ClubPlayer(name=name) if name == ERASED_NAME else ClubPlayer(member=number, name=name)
        )
