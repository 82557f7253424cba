"""Whom an organiser has silenced or sent away, at all of a club's tables, member or not."""

from typing import Final

from demon_protocol.moderating import Measure
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.model.state import Club

#: Of each list. Past this the earliest is let off, so a flood of strangers cannot swell the club.
MAX_LISTED: Final = 200


def is_protected(club: Club, player: str) -> bool:
    number = club.active_number_of(player)
    return bool(number and club.members[number].organiser)


def impose(club: Club, player: str, measure: Measure) -> None:
    number = club.number_of(player)
    if measure == "unsilence":
        same = [player, *(club.members[number].former if number else ())]
        club.silenced = [each for each in club.silenced if each not in same]
    elif is_protected(club, player):
        raise Refusal("not_host", Phrase("club-not-to-organiser"))
    elif measure == "silence":
        club.silenced = _with(club.silenced, player)
    else:
        club.barred = _with(club.barred, player)
        if number:
            club.members[number].removed, club.members[number].offer = True, None


def silenced(club: Club) -> set[str]:
    """A silence goes with a member's place. A party's removed guest may watch, but not speak."""
    listed = set(club.silenced)
    for member in club.members.values():
        if member.organiser:
            listed.discard(member.player)
        elif (member.removed and club.is_party) or not listed.isdisjoint(member.former):
            listed.add(member.player)
    return listed


def _with(players: list[str], player: str) -> list[str]:
    return [*dict.fromkeys([*players, player])][-MAX_LISTED:]
