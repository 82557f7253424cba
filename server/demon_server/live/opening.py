"""Opens a race table under a code that is not in use."""

from demon_protocol.refusal import Refusal
from demon_server.live.codes import new_code
from demon_server.live.registry import Registry
from demon_server.rules.game import Game
from demon_server.table import seating
from demon_server.table.events import Events
from demon_server.table.state import Table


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
    wanted = code or new_code(registry.rng)
    events = seating.open_table(wanted, game, players, bots, public=public, lesson=taught)

    def open_if_free(table: Table, now: int) -> Events:
        if not table.code:
            return events
        if code and table.founder in players:
            return []
        raise Refusal("full", "That code is in use.")

    try:
        await registry.table(wanted).perform(open_if_free)
    except Refusal as refusal:
        if refusal.code != "full":
            raise
        return await open_race(registry, game, players, bots, public=public, taught=taught)
    return wanted
