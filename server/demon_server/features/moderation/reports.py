"""Reports about players, kept for the operator until they expire.

One index lists the reports, by ids and times alone. A report's words are in an index of their own,
in one part for each person, so erasing a player only ever deletes, and no race can bring them back.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Final, NamedTuple

from demon_protocol.moderating import Reason
from demon_protocol.operating import ChatLine, Complaint, ComplaintPage, Named
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.format import pack, unpack
from demon_server.process.batches import in_batches
from demon_server.profiles import Profile, read_profiles, shown_name
from demon_server.store.interface import Store
from demon_server.table.state import Table

KEPT_MS: Final = 30 * 24 * 3600 * 1000
#: Until it is dropped, an expired report is only hidden.
DROP_EVERY_MS: Final = 3600 * 1000
#: With `MAX_CHAT_BYTES`, reports take about 10 MB at most. Closed ones make way for new ones.
MAX_REPORTS: Final = 1000
MAX_OPEN_A_REPORTER: Final = 20
#: Fifty ordinary lines fit several times over.
MAX_CHAT_BYTES: Final = 8000
A_PAGE: Final = 20

_INDEX: Final = "reports"


class Line(NamedTuple):
    at: int
    player: str
    name: str
    text: str


class Heading(NamedTuple):
    at: int
    about: str
    #: `None` for a report that the server itself has filed.
    by: str | None
    reason: Reason
    table: str | None
    round: int | None
    #: Everyone who has a part in it.
    players: list[str]
    closed: bool = False
    #: Names the request that filed it, whose repeat may come with newer chat.
    request: str | None = None


def report_id(occasion: str) -> str:
    """The same for each try at filing one report."""
    return blake2b(occasion.encode(), digest_size=5).hexdigest()


class Reports:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    async def file(
        self,
        key: str,
        about: str,
        reason: Reason,
        *,
        by: str | None = None,
        note: str = "",
        table: Table | None = None,
        lines: Sequence[Line] = (),
        request: str | None = None,
    ) -> int:
        """Returns how many lines it holds. A repeat only finishes what was left undone."""
        headings, lines = await self._headings(), _fitted(lines, about)
        # A player who reports the same thing after it was closed must be heard again.
        while by and key in headings and headings[key].closed:
            key = report_id(key)
        key = next(
            (each for each in headings if request and headings[each].request == request), key
        )
        players = list(dict.fromkeys([about, by or about, *(line.player for line in lines)]))
        profiles = await read_profiles(self._store, players)
        if profiles[about].erased:
            raise Refusal("out_of_turn", Phrase("table-player-erased"))
        if (heading := headings.get(key)) is None:
            await self._make_room(headings, by)
            code, round_id = (table.code, latest_round(table)) if table else (None, None)
            now = self._clock.now()
            heading = Heading(now, about, by, reason, code, round_id, players, request=request)
            await self._store.set_in_index(_INDEX, key, pack(*heading))
        written = await self._store.index(_parts_index(key))
        for player in players:
            if player in heading.players and player not in written:
                part = pack(
                    shown_name(player, profiles[player], table.club if table else ""),
                    note if player == (by or about) else "",
                    [(i, *line) for i, line in enumerate(lines) if line.player == player],
                )
                await self._store.set_in_index(_parts_index(key), player, part)
        for player, profile in (await read_profiles(self._store, players)).items():
            if profile.erased:
                await forget_in_reports(self._store, player)
        parts = (await self._store.index(_parts_index(key))).values()
        return sum(len(unpack(part)[2]) for part in parts)

    async def count_open(self) -> int:
        return sum(not heading.closed for heading in (await self._headings()).values())

    async def read(self, *, closed: bool, page: int) -> ComplaintPage:
        """The latest come first, and pages count from 1."""
        headings = await self._headings()
        keys = [key for key in reversed(headings) if headings[key].closed == closed]
        pages = max(1, -(-len(keys) // A_PAGE))
        page = min(page, pages)
        shown = keys[(page - 1) * A_PAGE : page * A_PAGE]
        reports = await in_batches(shown, lambda key: self._complaint(key, headings[key]))
        return ComplaintPage(reports=reports, total=len(keys), page=page, pages=pages)

    async def close(self, key: str) -> None:
        if (heading := (await self._headings()).get(key)) is None:
            raise Refusal("malformed", "No report has that id. It may have expired.")
        await self._store.set_in_index(_INDEX, key, pack(*heading._replace(closed=True)))

    async def drop_expired(self) -> None:
        for key, heading in (await _read_headings(self._store)).items():
            if self._has_expired(heading):
                await _drop(self._store, key)

    def _has_expired(self, heading: Heading) -> bool:
        return self._clock.now() - heading.at >= KEPT_MS

    async def _headings(self) -> dict[str, Heading]:
        headings = await _read_headings(self._store)
        return {key: each for key, each in headings.items() if not self._has_expired(each)}

    async def _make_room(self, headings: dict[str, Heading], by: str | None) -> None:
        """An open report is never dropped, or a flood of new ones could hide it."""
        own = sum(each.by == by and not each.closed for each in headings.values())
        if by and own >= MAX_OPEN_A_REPORTER:
            raise Refusal("full", Phrase("table-reports-waiting", count=own))
        if len(headings) >= MAX_REPORTS:
            if not (closed := [key for key in headings if headings[key].closed]):
                raise Refusal("full", Phrase("table-reports-full"))
            await _drop(self._store, closed[0])

    async def _complaint(self, key: str, heading: Heading) -> Complaint:
        stored = await self._store.index(_parts_index(key))
        profiles = await read_profiles(self._store, heading.players)
        parts = {each: unpack(data) for each, data in stored.items() if not profiles[each].erased}
        about, writer = heading.about, heading.by or heading.about
        lines = sorted(line for _, _, lines in parts.values() for line in lines)
        complaint = Complaint(
            id=key,
            at=heading.at,
            reason=heading.reason,
            about=named(about, profiles[about], self._clock.now()),
            chat=[ChatLine(at=at, id=by, name=name, text=text) for _, at, by, name, text in lines],
            closed=heading.closed,
        )
        if about in parts and parts[about][0] != complaint["about"]["name"]:
            complaint["named_then"] = parts[about][0]
        if heading.by:
            complaint["by"] = named(heading.by, profiles[heading.by], self._clock.now())
        if writer in parts and parts[writer][1]:
            complaint["note"] = parts[writer][1]
        if heading.table:
            complaint["table"] = heading.table
        if heading.round:
            complaint["replay"] = f"/replay/{heading.table}/{heading.round}"
        return complaint


def named(player: str, profile: Profile, now: int) -> Named:
    """A player as the operator is shown them."""
    shown = Named(id=player, name=shown_name(player, profile))
    if profile.banned:
        shown["banned"] = True
    if profile.muted_until > now:
        shown["muted_until"] = profile.muted_until
    return shown


async def forget_in_reports(store: Store, player: str) -> None:
    """Drops a player's name, notes and chat. A report about them keeps what others wrote."""
    for key, heading in (await _read_headings(store)).items():
        if player in heading.players:
            await store.set_in_index(_parts_index(key), player, None)


async def _read_headings(store: Store) -> dict[str, Heading]:
    """Oldest first."""
    headings = [(key, Heading(*unpack(data))) for key, data in (await store.index(_INDEX)).items()]
    return dict(sorted(headings, key=lambda each: each[1].at))


async def _drop(store: Store, key: str) -> None:
    """The heading goes last, so that a failure leaves nothing that cannot be found again."""
    for player in await store.index(_parts_index(key)):
        await store.set_in_index(_parts_index(key), player, None)
    await store.set_in_index(_INDEX, key, None)


def latest_round(table: Table) -> int | None:
    """A round that has only been dealt cannot be what a report is about, if one came before it."""
    if table.round is None:
        return None
    unplayed = table.phase == "countdown" and not table.round.earlier_ms
    return max(1, table.round.id - unplayed)


def _fitted(lines: Sequence[Line], about: str) -> list[Line]:
    """The lines that there is room for: the reported player's first, and the latest first."""
    room, kept = MAX_CHAT_BYTES, set()
    for i in sorted(range(len(lines)), key=lambda i: (lines[i].player != about, -i)):
        room -= len(f"{lines[i].player}{lines[i].name}{lines[i].text}".encode())
        if room >= 0:
            kept.add(i)
    return [line for i, line in enumerate(lines) if i in kept]


def _parts_index(key: str) -> str:
    return f"report/{key}"
