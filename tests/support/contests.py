"""Two players with equal reactions, and unequal connections, going for the same piles."""

import asyncio
from random import SystemRandom

from demon_protocol import requests as rq
from demon_protocol.cards import RANKS, SUITS
from demon_protocol.refusal import Refusal
from demon_server.live.replica import Replica
from demon_server.table import events as ev

REACTION_S = (0.6, 0.14)
PONG_LATE_MS = 150
#: A third player founds the first of each pair, so that neither rival sees it early.
PAIRS = [(RANKS[i] + suit, RANKS[i + 1] + suit) for suit in SUITS for i in range(0, 12, 2)]


async def deal_stocks(store, code, stocks, foundations=()):
    """Appends an arranged deal to a table's log, as any node could. Returns the round's id."""
    replica = Replica(code, store, SystemRandom(), lambda events: None)
    await replica.load()
    while True:
        table = replica.table
        layouts = {
            team: {"r": ("KS",), "s": tuple(reversed(stock)), "w": (), "t1": ("KH",)}
            for team, stock in zip(table.seats, stocks, strict=True)
        }
        commit = ev.Commit(table.now, [ev.Dealt(layouts, foundations, 1, table.now), ev.Began()])
        outcomes = asyncio.Queue()
        replica.propose(commit, outcomes.put_nowait)
        if await replica.settle(await outcomes.get()):
            return table.dealt.id


def _one_a_turn(cards, draw):
    """A stock in which each turn shows the next of these cards."""
    return [each for card in cards for each in ["KD"] * (draw - 1) + [card]]


async def lands(answer):
    try:
        await answer
    except Refusal as refusal:
        if refusal.code not in ("beaten", "illegal"):
            raise
        return False
    return True


def equal_reactions(rng):
    return rng.gauss(*REACTION_S), rng.gauss(*REACTION_S)


def cheats_reactions(rng):
    """The second player is always 100 ms behind the first."""
    return 0.3, 0.4


async def nearer_wins(store, code, players, rng, reactions=equal_reactions):
    """For each of one deal's contests, whether the nearer won."""
    opener, near, far = players
    openings, contested = zip(*PAIRS, strict=True)
    stocks = [contested] * len(players)
    stocks[list(opener.view["seats"]).index(opener.view["you"]["seat"])] = openings
    draw = opener.view["table"]["rules"]["draw"]
    round_id = await deal_stocks(store, code, [_one_a_turn(stock, draw) for stock in stocks])

    def found(card):
        return rq.Move(round=round_id, card=card, source="w", target="f")

    async def react(player, opening, card, reaction_s):
        await player.until(lambda view: opening in {f["top"] for f in view["foundations"].values()})
        await asyncio.sleep(reaction_s)
        return await lands(player.send(found(card)))

    outcomes = []
    for opening, card in PAIRS:
        await asyncio.gather(*(player.send(rq.Turn(round=round_id)) for player in players))
        timed = zip((near, far), reactions(rng), strict=True)
        rivals = [react(player, opening, card, reaction_s) for player, reaction_s in timed]
        near_won, far_won, _ = await asyncio.gather(*rivals, opener.send(found(opening)))
        assert near_won != far_won
        outcomes.append(near_won)
    return outcomes
