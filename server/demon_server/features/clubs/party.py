"""The party, which is a club with a fixed code. It takes in any party that format 1 stored."""

from typing import Any, Final

from pydantic import TypeAdapter

from demon_protocol.party import PARTY_CODE
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.evening import standings
from demon_server.features.clubs.evening.state import Evening
from demon_server.features.clubs.model.state import Club, Member
from demon_server.features.clubs.storage import CLUBS, EVENINGS
from demon_server.format import NewerFormat, pack, unpack
from demon_server.live.registry import Registry
from demon_server.profiles import read_profiles
from demon_server.store.interface import Store
from demon_server.table.events import Events, Supervised
from demon_server.table.state import Table

#: Format 1 kept the whole party in this one document. It is emptied once it has been taken in.
_OLD_KEY: Final = "party"


async def open_party(store: Store, registry: Registry, name: str, now: int) -> None:
    def named(club: Club) -> Club:
        club.id = club.code = PARTY_CODE
        club.name, club.started_at, club.closed = name, club.started_at or now, False
        return club

    try:
        await _take_in_old(store, registry)
        await CLUBS.change(store, PARTY_CODE, named)
    except NewerFormat as error:
        raise Refusal("version", f"A newer version stored this party. {error}") from None


async def _take_in_old(store: Store, registry: Registry) -> None:
    """Nobody is let in until it has finished, so after a failure it can simply be done again."""
    (document,) = await store.get([_OLD_KEY])
    if document is None or (fields := unpack(document.data)[0]) is None:
        return
    fields = _from_format_1(fields)
    then = fields["changed_at"]
    evening = TypeAdapter(Evening).validate_python(fields | {"attended_at": then})
    numbers = evening.came
    profiles = await read_profiles(store, list(numbers))
    members = {
        number: Member(player, then, then, removed=player in evening.removed)
        for player, number in numbers.items()
        if not profiles[player].erased
    }
    if match := standings.as_match(evening, then):
        evening.uncounted.append(match)
    for code in (*evening.tables, *fields.get("old_tables", ())):
        await registry.table(code).perform(_supervise)
    club = Club(started_at=then, members=members, arrivals=fields["arrivals"])
    await EVENINGS.change(store, PARTY_CODE, lambda old: evening)
    await CLUBS.change(store, PARTY_CODE, lambda old: club)
    await store.put(_OLD_KEY, document.version, pack(None))


def _supervise(table: Table, now: int) -> Events:
    wanted = table.code and not (table.club or table.closed or table.log_is_full)
    return [Supervised(PARTY_CODE)] if wanted else []


def _from_format_1(fields: dict[str, Any]) -> dict[str, Any]:
    """Format 1 timed a party by the store's clock.

    It kept neither the numbers of removed guests nor who had a place when a tournament ended.
    """
    if (tournament := fields["tournament"]) and tournament["phase"] == "finished":
        played = {player for results in tournament["results"] for player in results}
        placed = [player for player in fields["guests"] if player in played]
        fields = fields | {"tournament": tournament | {"placed": placed}}
    removed = {player: n for n, player in enumerate(fields["removed"], fields["arrivals"] + 1)}
    arrivals = fields["arrivals"] + len(removed)
    return fields | {"now": fields["changed_at"], "removed": removed, "arrivals": arrivals}
