"""The requests for finding a game, and for a player's standing and identity."""

import asyncio
from functools import partial

from demon_protocol import ranking as rq
from demon_protocol.refusal import Refusal
from demon_server.node.node import Errand, Node
from demon_server.node.profiles import player_id, read_profile
from demon_server.node.ranking.erasure import erase
from demon_server.node.ranking.history import read_history
from demon_server.node.ranking.leaderboard import read_leaderboard
from demon_server.node.ranking.search import Matchmaker
from demon_server.node.ranking.transfer import NOT_OWN_TOKEN, Transfers
from demon_server.node.results import count_results
from demon_server.node.visitor import Visitor


def errands(node: Node) -> dict[type, Errand]:
    matchmaker, transfers = Matchmaker(node), Transfers(node)
    return {
        rq.QuickMatch: matchmaker.search,
        rq.StopSearch: matchmaker.stop,
        rq.GetLeaderboard: _leaderboard,
        rq.GetHistory: _history,
        rq.OfferIdentity: transfers.offer,
        rq.CheckOffer: transfers.check,
        rq.ClaimIdentity: partial(_claim, transfers),
        rq.EraseIdentity: _erase,
    }


async def _leaderboard(visitor: Visitor, request: rq.GetLeaderboard) -> rq.Leaderboard:
    await _count_own_table(visitor)
    return await read_leaderboard(visitor.node.store, visitor.player)


async def _history(visitor: Visitor, request: rq.GetHistory) -> rq.History:
    await _count_own_table(visitor)
    node = visitor.node
    return await read_history(node.store, visitor.player, request.page, node.clock.now())


async def _claim(transfers: Transfers, visitor: Visitor, request: rq.ClaimIdentity) -> rq.Identity:
    identity = await transfers.claim(visitor, request)
    _hang_up_after_answer(visitor)
    return identity


async def _erase(visitor: Visitor, request: rq.EraseIdentity) -> None:
    player = player_id(request.token)
    if player != visitor.player:
        # A repeat comes from the new player, and may have a cut-short erasure to finish.
        if not (await read_profile(visitor.node.store, player)).erased:
            raise Refusal("malformed", NOT_OWN_TOKEN)
        visitor.may_create()
        return await erase(visitor.node, player)
    visitor.may_create()
    # Unlike the player's other connections, this one must stay open for its answer.
    visitor.go_away()
    try:
        await erase(visitor.node, player)
    finally:
        _hang_up_after_answer(visitor)


async def _count_own_table(visitor: Visitor) -> None:
    """A match that has just ended must be in the figures that its score sheet asks for."""
    if visitor.live:
        await count_results(visitor.node.store, visitor.live.table)


def _hang_up_after_answer(visitor: Visitor) -> None:
    asyncio.get_running_loop().call_soon(visitor.reconnect)
