"""Commits and snapshots as the bytes that are stored. Each starts with its format's version."""

from functools import cache
from operator import attrgetter
from typing import Any, Final, cast

from pydantic import TypeAdapter

from demon_protocol.cards import CARDS
from demon_server.format import pack, unpack_with_version
from demon_server.table import migrations
from demon_server.table.apply import EFFECTS
from demon_server.table.events import Commit, Event
from demon_server.table.state import Table

_EVENT_TYPES: Final[dict[str, type[Event]]] = {kind.tag: kind for kind in EFFECTS}
#: For each kind of event, what reads its tag and then its fields.
_READERS: Final = {kind: attrgetter("tag", *kind.__match_args__) for kind in EFFECTS}
_CARDS: Final = {card: card for card in CARDS}
#: A play is smaller than this, and a deal or a snapshot is larger.
_HOLDS_PILES_BYTES: Final = 200


def encode_commit(commit: Commit) -> bytes:
    return pack(commit.at, *map(_encode_event, commit.events))


def decode_commit(data: bytes) -> Commit:
    version, (at, *events) = _unpack(data)
    commit = Commit(at, [_decode_event(*event) for event in events])
    if version == 1:
        migrations.commit_from_format_1(commit)
    return commit


def encode_snapshot(table: Table) -> bytes:
    return pack(_adapter(Table).dump_python(table))


def decode_snapshot(data: bytes) -> Table:
    version, (fields,) = _unpack(data)
    table: Table = _adapter(Table).validate_python(fields)
    if version == 1:
        migrations.from_format_1(table)
    return table


def _encode_event(event: Event) -> object:
    return _READERS[type(event)](event) if event.__match_args__ else (event.tag,)


def _decode_event(tag: str, *fields: object) -> Event:
    kind = _EVENT_TYPES[tag]
    event: Event = _adapter(cast(type, kind)).validate_python(
        dict(zip(kind.__match_args__, fields, strict=False))
    )
    return event


def _unpack(data: bytes) -> tuple[int, list[Any]]:
    return unpack_with_version(data, _intern_cards if len(data) > _HOLDS_PILES_BYTES else None)


def _intern_cards(items: list[Any]) -> list[Any]:
    """Interns cards, so that loaded tables do not each keep a string for every card."""
    return [_CARDS.get(item, item) if type(item) is str else item for item in items]


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
