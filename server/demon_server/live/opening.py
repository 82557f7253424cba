"""Opens a race table under a code that is not in use."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.live.codes import new_code
from demon_server.live.registry import Registry
from demon_server.rules.game import Game
from demon_server.store.interface import COMMIT_ID_BYTES, START, Store
from demon_server.table import seating
from demon_server.table.events import Events
from demon_server.table.race.styles import with_styles
from demon_server.table.state import Table

#: A client that has lost an answer asks again as soon as it has reconnected.
_REQUEST_REMEMBERED_MS: Final = 3600 * 1000


async def open_race(
    registry: Registry,
    game: Game,
    players: list[str],
    bots: list[int],
    *,
    public: bool = False,
    taught: bool = False,
    code: str | None = None,
) -> str:
    """Opens a table with seats kept for these players, under `code` unless another table has it."""

    def opening(code: str) -> Events:
        events = seating.open_table(code, game, players, bots, public=public, lesson=taught)
        return events if taught else with_styles(events)

    return await open_table(registry, opening, players, code)


async def open_table(
    registry: Registry,
    opening: Callable[[str], Events],
    players: Sequence[str] = (),
    code: str | None = None,
) -> str:
    """`opening` gives the events for a code. A table of these players under `code` is kept."""
    wanted = code or new_code(registry.rng)
    events = opening(wanted)

    def open_if_free(table: Table, now: int) -> Events:
        if not table.code:
            return events
        if code and table.founder in players:
            return []
        raise Refusal("full", Phrase("table-code-in-use"))

    try:
        await registry.table(wanted).perform(open_if_free)
    except Refusal as refusal:
        if refusal.code != "full":
            raise
        return await open_table(registry, opening)
    return wanted


async def code_for_request(store: Store, rng: Random, player: str, instance: str, n: int) -> str:
    """The same code each time that a request is sent, so that a repeat opens no second table."""
    code = new_code(rng)
    if not n:
        return code
    # It is kept as a log of one commit, since logs can expire and the first append wins.
    log = f"created/{player}/{instance.encode().hex()}/{n}"
    first, *_ = await store.append(log, START, rng.randbytes(COMMIT_ID_BYTES), code.encode())
    await store.expire(log, _REQUEST_REMEMBERED_MS)
    return first.data.decode()
