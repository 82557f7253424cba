"""Commits and snapshots as the bytes that are stored. Each starts with its format's version."""

from collections.abc import Callable
from functools import cache
from typing import Any, Final, cast

import msgspec
from pydantic import TypeAdapter

from demon_protocol.cards import CARDS
from demon_protocol.phrase import Phrase, stored
from demon_server.format import FORMAT, shrink, unpack_with_version
from demon_server.table import migrations
from demon_server.table.apply import EFFECTS
from demon_server.table.events import Commit, Event
from demon_server.table.state import Table
from demon_server.value import Value

_EVENT_TYPES: Final[dict[str, type[Event]]] = {kind.tag: kind for kind in EFFECTS}
_CARDS: Final = {card: card for card in CARDS}
#: A play is smaller than this, and a deal or a snapshot is larger.
_HOLDS_PILES_BYTES: Final = 200


def encode_commit(commit: Commit) -> bytes:
    fields: list[object] = [FORMAT, commit.at]
    for event in commit.events:
        fields.append((event.tag,) + event.fields())  # noqa: RUF005
    return shrink(_encode(fields))


def decode_commit(data: bytes) -> Commit:
    version, (at, *events) = _unpack(data)
    commit = Commit(at, [_decode_event(event) for event in events])
    if version == 1:
        migrations.commit_from_format_1(commit)
    return commit


def encode_snapshot(table: Table) -> bytes:
    return shrink(_encode((FORMAT, table)))


def decode_snapshot(data: bytes) -> Table:
    version, (fields,) = _unpack(data)
    table: Table = _reader(Table)(fields)
    if version == 1:
        migrations.from_format_1(table)
    return table


def _plain(value: object) -> object:
    """What is stored for a value that msgpack has no form for."""
    if isinstance(value, Value):
        return value.fields()
    if isinstance(value, Phrase):
        return stored(value)
    raise TypeError(f"A {type(value).__name__} cannot be stored.")


_encode: Final = msgspec.msgpack.Encoder(enc_hook=_plain).encode


def _decode_event(fields: list[Any]) -> Event:
    event: Event = _reader(cast(type, _EVENT_TYPES[fields[0]]))(fields[1:])
    return event


def _unpack(data: bytes) -> tuple[int, list[Any]]:
    return unpack_with_version(data, _intern_cards if len(data) > _HOLDS_PILES_BYTES else None)


def _intern_cards(items: list[Any]) -> list[Any]:
    """Interns cards, so that loaded tables do not each keep a string for every card."""
    return [_CARDS.get(item, item) if type(item) is str else item for item in items]


@cache
def _reader(kind: type) -> Callable[[object], Any]:
    return TypeAdapter(kind).validator.validate_python
