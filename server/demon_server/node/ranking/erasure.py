"""Erasing a player. Logs and rivals' histories hold only an id, which then leads to nothing."""

from demon_server.node.node import Node
from demon_server.node.profiles import erase_profile, solo_code
from demon_server.node.ranking.careers import erase_career
from demon_server.node.ranking.leaderboard import update_standing
from demon_server.rules.catalogue import CATALOGUE


async def erase(node: Node, player: str) -> None:
    """The profile goes last, so after a failure the token still works, and can ask again."""
    store = node.store
    await _drop_solo_games(node, player)
    await erase_career(store, player)
    await update_standing(store, player)
    await erase_profile(store, player)
    await _drop_solo_games(node, player)  # Until then, another device could open one.
    await node.players.announce(player)


async def _drop_solo_games(node: Node, player: str) -> None:
    for game, listing in CATALOGUE.items():
        if listing.game.kind == "solo":
            code = solo_code(player, game)
            await node.store.expire(code, 0)
            if live := node.tables.get(code):
                live.grown(None)
