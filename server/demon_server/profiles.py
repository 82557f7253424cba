"""What is kept about a player, under an id from which their token cannot be recovered."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from demon_protocol.languages.encoding import wordings
from demon_protocol.languages.erased import ERASED_NAME, ERASED_PHRASE
from demon_protocol.moderating import Ignoring
from demon_protocol.results import Statistics
from demon_server.store.documents import Documents
from demon_server.store.interface import Store

_MOODS: Final = (
    "Swift",
    "Sly",
    "Bold",
    "Merry",
    "Lucky",
    "Quiet",
    "Fiery",
    "Nimble",
    "Keen",
    "Wry",
)
_ANIMALS: Final = ("Fox", "Hare", "Owl", "Otter", "Lynx", "Wren", "Stoat", "Moth", "Newt", "Rook")
#: Digits, and Cyrillic and Greek letters, that pass for its letters.
_LOOK_ALIKES: Final = str.maketrans(
    "01i\u0430\u0435\u0456\u043c\u043e\u0440\u0443\u03b1\u03b5\u03b9\u03bf\u03c1",
    "ollaelmopyaelop",
)
_ID_BYTES: Final = 12
#: The start of a daily game's code. Its last letter is no hexadecimal digit, as in other codes.
DAILY_PREFIX: Final = "SOLODAY"


@dataclass(slots=True)
class Profile:
    name: str | None = None
    balance: int = 0
    statistics: dict[str, Statistics] = field(default_factory=dict)
    #: The ids of the latest results that it includes, so that none is counted twice.
    filed: list[str] = field(default_factory=list)
    banned: bool = False
    #: An erased profile stays, empty, so that nothing can be added to it later.
    erased: bool = False
    #: As `statistics`, for games under house rules.
    house_statistics: dict[str, Statistics] = field(default_factory=dict)
    #: The players whom this one has muted or blocked.
    ignoring: dict[str, Ignoring] = field(default_factory=dict)
    #: Until this date, the operator keeps them from chatting and reacting.
    muted_until: int = 0
    #: The last few, latest first, so that a new name does not hide a player from the operator.
    earlier_names: list[str] = field(default_factory=list)
    #: By a club's id, the name that an organiser has given the player there.
    club_names: dict[str, str] = field(default_factory=dict)
    #: The number of the guest list that an invitation link put them on, or 0.
    guest_list: int = 0
    #: How many times the player has reset their solo statistics.
    resets: int = 0


_PROFILES: Final = Documents("profile", Profile)
#: With a player's id, it is their profile's name in the store.
PROFILE_PREFIX: Final = "profile:"


def player_id(token: str) -> str:
    return _digest(token)


def is_player_id(text: str) -> bool:
    return bool(re.fullmatch(f"[0-9a-f]{{{2 * _ID_BYTES}}}", text))


def solo_code(player: str, game: str) -> str:
    """Each player has one table for each solo game."""
    return f"SOLO{_digest(f'{player}/{game}')}".upper()


def daily_code(player: str, game: str, day: str) -> str:
    """And one for each daily deal."""
    return f"{DAILY_PREFIX}{_digest(f'{player}/{game}/{day}')}".upper()


def shown_name(player: str, profile: Profile, club: str = "") -> str:
    if profile.erased:
        return ERASED_NAME
    number = int(player, 16)
    made_up = f"{_MOODS[number % len(_MOODS)]} {_ANIMALS[number // len(_MOODS) % len(_ANIMALS)]}"
    return profile.club_names.get(club) or profile.name or made_up


def looks_erased(name: str) -> bool:
    """Whether it reads as `ERASED_NAME` in any language, however it is dressed up."""
    return name_letters(name) in map(name_letters, wordings(ERASED_PHRASE))


def name_letters(name: str) -> str:
    """What is left of a name without its case, width, accents, spaces, signs and look-alikes."""
    plain = unicodedata.normalize("NFKD", name).casefold().translate(_LOOK_ALIKES)
    # The Hangul fillers count as letters, and show nothing.
    return "".join(one for one in plain if one.isalnum() and one not in "\u115f\u1160")


async def living_token(store: Store, token: str) -> str:
    """The token to use from now on: the same one, unless it has been erased.

    An erased token always leads to the same new one, since a data folder goes on presenting its
    own. Without the old token, nobody can tell that the two players are one person.
    """
    while (await read_profile(store, player_id(token))).erased:
        token = _digest(f"after/{token}")
    return token


async def read_profile(store: Store, player: str) -> Profile:
    return await _PROFILES.read(store, player)


async def read_profiles(store: Store, players: Sequence[str]) -> dict[str, Profile]:
    return await _PROFILES.read_each(store, players)


async def read_names(store: Store, players: Sequence[str], club: str = "") -> dict[str, str]:
    profiles = await read_profiles(store, players)
    return {player: shown_name(player, profile, club) for player, profile in profiles.items()}


async def change_profile(store: Store, player: str, change: Callable[[Profile], None]) -> None:
    """Changes a profile, unless it is erased. `change` may run again, so it must be idempotent."""

    def changed(profile: Profile) -> Profile:
        if not profile.erased:
            change(profile)
        return profile

    await _PROFILES.change(store, player, changed)


async def set_ban(store: Store, player: str, banned: bool) -> None:
    """A ban outlasts erasure, so it can be lifted from an erased player too."""
    await _PROFILES.change(store, player, lambda old: replace(old, banned=banned))


async def erase_profile(store: Store, player: str) -> None:
    await _PROFILES.change(store, player, lambda old: Profile(banned=old.banned, erased=True))


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=_ID_BYTES).hexdigest()
