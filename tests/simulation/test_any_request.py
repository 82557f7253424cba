"""Every type of request, in any order, through real sessions: at a race, alone, and at a party.

`python -m tests.simulation.test_any_request FIRST COUNT` runs other seeds.
"""

import asyncio
import itertools
import json
import sys
from random import Random
from typing import get_args
from unittest.mock import patch

import msgpack

from demon_protocol import challenges, clubs, coaching, party, ranking
from demon_protocol import requests as rq
from demon_protocol.limits import VERSION
from demon_protocol.moderating import Supervise
from demon_protocol.operating import SignIn
from demon_protocol.reviewing import GetPublicRecord, GetReview
from demon_server.features.coaching import jobs
from demon_server.features.coaching.searches import Searches
from demon_server.profiles import player_id
from demon_server.table.race.visitors import alias
from tests.simulation.callers import RECORD, Caller, start_cluster
from tests.simulation.cluster import run_without_errors, until
from tests.support.requests import COMMANDS, KINDS, likely_command, random_request
from tests.support.solo_games import EASY_DECK, EASY_WIN

STEPS = 120
SEEDS = 60
PEOPLE = [("ann", 0.001), ("bob", 0.075), ("cy", 0.02), ("ann", 0.05)]
TABLE_CHANGES = [rq.Create, rq.Join, rq.Join, rq.Join, rq.Leave, rq.Solo, ranking.QuickMatch]
PARTY, COACHING = [*get_args(party.PartyRequest)], [*get_args(coaching.CoachingRequest)]
CLUBS = [*get_args(clubs.ClubRequest)]
#: The requests of clubs are tried in a simulation of their own.
OTHERS = [kind for kind in KINDS if kind not in CLUBS]
TRANSFERS = [ranking.OfferIdentity, ranking.ClaimIdentity]
SAME_CARDS = [challenges.RaceAgain, challenges.MakeChallenge]
SHORT_RACE = {"reserve": 1, "columns": 8, "build": "any", "rounds": 2}
NEARLY_WON = json.dumps({"game": "canfield", "deck": EASY_DECK, "moves": EASY_WIN[:-2]})
#: How each scene opens, and what is asked more often in it.
SCENES = {
    "race": (
        rq.Create(rules=SHORT_RACE, bots=1, level=5),
        [*COMMANDS, *[rq.GetReplay, GetReview, rq.Remove, rq.Adjourn, *SAME_CARDS] * 3],
    ),
    "solo": (
        rq.Solo(record=NEARLY_WON),
        [*COACHING, rq.Undo, rq.Undo, rq.Redo, rq.Redo, rq.Finish, *TRANSFERS],
    ),
    "party": (
        rq.Join(code=party.PARTY_CODE),
        [*PARTY, *[Supervise, party.StartTournament, party.HoldBreak] * 2],
    ),
}


class Witness(Caller):
    """It notes which requests were carried out and which refused, and the codes that it gets."""

    def __init__(self, *arguments):
        self.outcomes, self.transfers = set(), []
        super().__init__(*arguments)

    def received(self, data):
        notice = msgpack.unpackb(data)
        if request := self.owed.get(notice.get("n", notice.get("ack"))):
            self.outcomes.add((type(request), notice["type"] != "refused"))
            if isinstance(request, ranking.OfferIdentity) and "result" in notice:
                self.transfers.append(notice["result"]["code"])
        super().received(data)

    def disconnected(self):
        """A real socket delivers the answer after which the server hangs up."""
        if hasattr(self, "pipe"):
            for data in self.pipe._down:
                self.received(data)
        super().disconnected()


def next_request(caller, callers, favoured, rng):
    dice = rng.random()
    # The chance to call is rare, and soon gone.
    if caller.view and (dice < 0.35 or caller.view.get("hand", {}).get("can_call")):
        return likely_command(caller.view, rng)
    kind = rng.choice(TABLE_CHANGES if dice < 0.39 else favoured if dice < 0.65 else OTHERS)
    codes = [
        code
        for each in callers
        for code in (each.transfers if kind is ranking.ClaimIdentity else each.codes)[-1:]
    ]
    request = random_request(
        kind,
        caller.view,
        rng,
        code=[*codes, "NOSUCH"],
        token=[caller.token, "the token of nobody"],
        version=[VERSION],
        instance=["another tab"],
        name=["Ann", "<b>"],
        text=["hello"],
        emoji=["🐢"],
        pile=["r"],
        deal=["1", "daily", "x"],
        record=[RECORD, "{"],
        winnable=["any"],
        page=[1, 2**63],
        action=["tables", "tables", "close", "ban"],
        secret=["open sesame, please"],
        subject=codes or [""],
        phase=["break", "playing"],
        guest=[1, 2, 99],
        who=[alias(code, player_id(each.token)) for code in caller.codes[-1:] for each in callers]
        or ["nobody"],
        id=["0" * 32] if kind is ranking.CheckOffer else ["daily", "2001-01-01", "NOSUCH"],
        how=["muted", "blocked"],
        key=["a key that never signs in"],
        rounds=[1],
        finals=[1],
        table_size=[3],
        round_s=[1, 5],
        break_s=[0, 3],
    )
    return request.model_copy(update={"round": 1}) if kind is party.Hurry else request


async def search_without_solver(searches, player, job, cost, is_wanted):
    """Searches run in other processes, which keep real time."""
    await asyncio.sleep(0.1)
    if job.func is jobs.hints:
        return [(job.args[0], jobs.NO_WAY_ON)]
    return 1 if job.func is jobs.winnable_deal else {"text": "Turn.", "moves": ["turn"]}


async def stretch_at_once(stretch, code, *, dklen, **cost):
    return code.ljust(dklen)


async def converse(seed):
    rng, scene = Random(seed), list(SCENES)[seed % len(SCENES)]
    opening, favoured = SCENES[scene]
    cluster = await start_cluster(rng, rng.choice([0.0005, 0.02]))
    nodes = cluster.nodes[:1] if scene == "party" else cluster.nodes
    if scene == "party":
        await nodes[0].clubs.open_party("Party")
    callers = [
        Witness(f"{name} {i}", f"{name}'s secret token", rng.choice(nodes), one_way_s)
        for i, (name, one_way_s) in enumerate(PEOPLE)
    ]
    callers[0].send(opening)
    await until(lambda: callers[0].view, 10, "No table was opened.")
    for caller in callers[1:]:
        caller.send(rq.Join(code=callers[0].codes[0]) if scene == "race" else opening)
    for _ in range(STEPS):
        caller = rng.choice(callers)
        caller.send(next_request(caller, callers, favoured, rng))
        if rng.random() < 0.01:
            caller.pipe.close()
        await asyncio.sleep(rng.choice([0, 0, 0.02, 0.5]))
    await until(lambda: not any(each.owed for each in callers), 60, "A request has no answer.")
    for caller, other in itertools.permutations(callers, 2):
        # Whoever is given a transfer code is meant to get the token.
        if other.token != caller.token and (ranking.ClaimIdentity, True) not in caller.outcomes:
            assert other.token.encode() not in caller.heard
    for node in cluster.nodes:
        await node.stop()
    return set().union(*(caller.outcomes for caller in callers))


def run(seed):
    at_the_serving_machine = property(lambda pipe: pipe._player.tab.startswith("ann"))
    with (
        patch.multiple(Searches, run=search_without_solver, expect=lambda searches: None),
        patch("asyncio.to_thread", stretch_at_once),
        patch("tests.simulation.players.Pipe.opens_locally", at_the_serving_machine),
    ):
        return run_without_errors(converse(seed))


def test_every_request_has_one_answer_and_none_makes_a_node_fail():
    outcomes = set().union(*map(run, range(SEEDS)))
    numbered = {kind for kind in OTHERS if issubclass(kind, rq.Numbered)}
    # These listen on a network, so the tests of parties send them on one of their own.
    assert numbered - {kind for kind, done in outcomes if done} == {
        party.Share,
        party.Unshare,
        party.OpenParty,
        GetPublicRecord,  # It needs a finished rated match.
        SignIn,  # It needs a code from the operator.
    }
    assert {kind for kind, done in outcomes if not done} >= set(COMMANDS + PARTY + COACHING)


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for each in range(first, first + count):
        print(f"seed {each}", flush=True)
        run(each)
