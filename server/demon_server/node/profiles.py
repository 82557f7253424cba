"""What is kept about a player, under an id from which their token cannot be recovered."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

from pydantic import TypeAdapter

from demon_protocol.results import Statistics
from demon_server.store.interface import Document, Store
from demon_server.table.encoding import pack, unpack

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


@dataclass(slots=True)
class Profile:
    name: str | None = None
    balance: int = 0
    statistics: dict[str, Statistics] = field(default_factory=dict)
    #: The ids of the latest results that it includes, so that none is counted twice.
    filed: list[str] = field(default_factory=list)


_PROFILE: Final = TypeAdapter(Profile)


def player_id(token: str) -> str:
    return _digest(token)


def solo_code(player: str, game: str) -> str:
    """Each player has one table for each solo game."""
    return f"SOLO{_digest(f'{player}/{game}')}".upper()


def shown_name(player: str, profile: Profile) -> str:
    number = int(player, 16)
    made_up = f"{_MOODS[number % len(_MOODS)]} {_ANIMALS[number // len(_MOODS) % len(_ANIMALS)]}"
    return profile.name or made_up


async def read_profile(store: Store, player: str) -> Profile:
    return _decode((await store.get([_key(player)]))[0])


async def read_names(store: Store, players: Sequence[str]) -> dict[str, str]:
    documents = await store.get([_key(player) for player in players]) if players else []
    return {
        player: shown_name(player, _decode(document))
        for player, document in zip(players, documents, strict=True)
    }


async def change_profile(store: Store, player: str, change: Callable[[Profile], None]) -> None:
    """`change` may run again, on a profile that already has its effect."""
    while True:
        (document,) = await store.get([_key(player)])
        profile = _decode(document)
        change(profile)
        data = pack(_PROFILE.dump_python(profile))
        if await store.put(_key(player), document.version if document else 0, data):
            return


def _decode(document: Document | None) -> Profile:
    return _PROFILE.validate_python(unpack(document.data)[0]) if document else Profile()


def _key(player: str) -> str:
    return f"profile:{player}"


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=12).hexdigest()
