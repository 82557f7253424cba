"""A party through outages and absences, with real sessions on a simulated clock."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps
from random import Random

import msgpack
import pytest

from demon_protocol import party as pt
from demon_protocol import requests as rq
from demon_server.features.clubs.evening.state import DOZE_MS
from demon_server.table.clock import TICK_MS
from demon_server.table.race.readiness import STEPPED_OUT_MS
from tests.simulation.callers import Caller
from tests.simulation.cluster import Cluster, run_without_errors, until
from tests.simulation.network import Weather

HOUR_S = 3600
GRACE_S = STEPPED_OUT_MS // 1000
#: Up to a tick is given back, a step's tolerance is lost, and the tests look once a second.
SLACK_S = 5
#: The stuck rule takes longer than this to end a deal in which nobody plays.
DEAL_S = 60


class Page(Caller):
    """A phone or a big screen. It comes back to the party when it is told to."""

    party = result = None

    def disconnected(self):
        self.view = None

    async def attend(self, node, *, watch=False):
        self.node, self.party = node, None
        super().disconnected()
        self.pipe.local = self.pipe._session.session.local = watch
        await self.ask(rq.Join(code=pt.PARTY_CODE, watch=watch))

    async def ask(self, request):
        self.send(request)
        await until(lambda: not self.owed, 10, "There was no answer.")
        return self.result

    def received(self, data):
        super().received(data)
        notice = msgpack.unpackb(data)
        assert notice["type"] != "refused", notice
        if notice["type"] == "party":
            self.party = notice
        elif notice["type"] == "ok":
            self.result = notice.get("result")


class Room:
    def __init__(self):
        self.cluster = Cluster(Random(1), 1, Weather())
        self.screen, self.guests = Page("screen", "the host's own token", None, 0.001), []

    async def open(self, count):
        await self.cluster.start()
        await self.node.clubs.open_party("Party")
        self.guests += [Page(f"g{n}", f"the token of guest {n}", None, 0.001) for n in range(count)]
        await self.screen.attend(self.node, watch=True)
        for guest in self.guests:  # In turn, so that the first is the table's host.
            await guest.attend(self.node)

    @property
    def node(self):
        return self.cluster.nodes[0]

    @property
    def tournament(self):
        return self.screen.party["tournament"]

    async def start(self, **plan):
        await self.screen.ask(pt.StartTournament(**{"round_s": DEAL_S, "table_size": 3} | plan))

    async def seconds_until(self, number, phase, within_s=2 * DEAL_S):
        def reached():
            return (self.tournament["round"], self.tournament["phase"]) == (number, phase)

        began_s = asyncio.get_running_loop().time()
        await until(reached, within_s, f"It stayed at {self.tournament}.")
        return asyncio.get_running_loop().time() - began_s

    async def crash(self, down_s):
        node = self.cluster.nodes.pop()
        node.store.cut = True
        for page in (self.screen, *self.guests):
            page.pipe.close()
        await node.stop()
        await asyncio.sleep(down_s)
        await self.open(0)

    async def lose_store(self, down_s):
        self.cluster.hub.down_until_s = asyncio.get_running_loop().time() + down_s
        await asyncio.sleep(down_s + 1)

    async def sleep_machine(self, down_s):
        """Nothing runs, and the steady clock counts the time, as it does on Windows."""
        asyncio.get_running_loop()._jumper.now_s += down_s
        await asyncio.sleep(1)

    async def step_clock(self, by_s):
        self.cluster.hub.step_ms += by_s * 1000
        await asyncio.sleep(1 + TICK_MS / 1000)  # A table notices at its next tick.

    async def lose_wifi(self, down_s):
        for guest in self.guests:
            guest.pipe.close()
        await asyncio.sleep(down_s)
        await asyncio.gather(*(guest.attend(self.node) for guest in self.guests))


@asynccontextmanager
async def party_of(count):
    room = Room()
    await room.open(count)
    yield room
    await room.node.stop()


def simulated(test):
    @wraps(test)
    def run(**arguments):
        run_without_errors(test(**arguments))

    return run


each_interruption = pytest.mark.parametrize(
    ("interruption", "seconds"),
    [
        (Room.crash, 30),
        (Room.crash, HOUR_S),
        (Room.lose_store, 30),
        (Room.lose_store, 600),
        (Room.sleep_machine, HOUR_S),
        (Room.step_clock, HOUR_S),
        (Room.step_clock, -HOUR_S),
        (Room.lose_wifi, 600),
    ],
)


@each_interruption
@simulated
@pytest.mark.long
async def test_a_deal_keeps_the_time_that_it_had_left(interruption, seconds):
    async with party_of(4) as room:
        await room.start(break_s=5)
        await room.seconds_until(1, "playing")
        await until(lambda: room.tournament["left_s"] <= 39, DEAL_S, "The time did not run.")
        await interruption(room, seconds)
        left_s = room.tournament["left_s"]
        assert left_s == pytest.approx(39, abs=SLACK_S)
        assert await room.seconds_until(2, "break") == pytest.approx(left_s, abs=2)
        for guest in room.guests:
            assert guest.view["sheet"][0]["duration_ms"] == pytest.approx(DEAL_S * 1000, abs=500)


@each_interruption
@simulated
@pytest.mark.long
async def test_a_break_keeps_the_time_that_it_had_left(interruption, seconds):
    async with party_of(2) as room:
        await room.start(break_s=60)
        await until(lambda: room.tournament["left_s"] <= 20, 60, "The time did not run.")
        await interruption(room, seconds)
        left_s = room.tournament["left_s"]
        assert left_s == pytest.approx(20, abs=SLACK_S)
        assert room.guests[0].party["tournament"]["left_s"] == left_s
        assert await room.seconds_until(1, "playing") == pytest.approx(left_s, abs=2)


@each_interruption
@simulated
@pytest.mark.long
async def test_a_dozing_guest_is_expected_for_as_long_as_before(interruption, seconds):
    async with party_of(3) as room:
        room.guests.pop().pipe.close()
        await asyncio.sleep(DOZE_MS / 1000 - 60)
        await interruption(room, seconds)
        await asyncio.sleep(60 - SLACK_S)
        assert len(room.screen.party["guests"]) == 3
        await asyncio.sleep(2 * SLACK_S)
        assert len(room.screen.party["guests"]) == 2


async def desert_a_table(room):
    """In the countdown of the first round. Returns those who went."""
    await room.start(break_s=5, round_s=20)
    await room.seconds_until(1, "playing")
    code = room.guests[0].codes[-1]
    gone = [guest for guest in room.guests if guest.codes[-1] == code]
    for guest in gone:
        guest.pipe.close()
    return gone


@simulated
async def test_a_deserted_table_is_waited_for_briefly_and_earns_nothing():
    async with party_of(4) as room:
        await desert_a_table(room)
        await asyncio.sleep(30)
        assert room.tournament["deserted"]
        left_s = room.tournament["left_s"]
        assert left_s == pytest.approx(GRACE_S - 30, abs=2)
        assert await room.seconds_until(2, "break") == pytest.approx(left_s, abs=2)
        assert [row["points"] for row in room.screen.party["guests"] if row["away"]] == [0, 0]


@simulated
async def test_a_table_whose_players_come_back_in_time_has_its_whole_deal():
    async with party_of(4) as room:
        guest, _ = await desert_a_table(room)
        await asyncio.sleep(GRACE_S - 10)
        await guest.attend(room.node)
        await room.seconds_until(2, "break")
        assert guest.view["sheet"][0]["duration_ms"] == pytest.approx(20_000, abs=500)


@simulated
async def test_the_host_can_end_a_round_whose_tables_have_halted():
    async with party_of(2) as room:
        await desert_a_table(room)
        await asyncio.sleep(HOUR_S / 6)
        await room.screen.ask(pt.Hurry(round=1, phase="playing"))
        await room.seconds_until(2, "break", within_s=2)


@simulated
async def test_a_tournament_lets_a_round_of_free_play_finish_before_its_first_break():
    async with party_of(2) as room:
        ada, _ = room.guests
        await ada.ask(rq.Start())
        await room.start(break_s=10)
        code = ada.view["table"]["code"]
        await asyncio.sleep(30)
        assert (ada.view["table"]["code"], ada.view["table"]["phase"]) == (code, "playing")
        assert room.tournament["finishing"] == [code]
        assert "left_s" not in room.tournament
        for guest in room.guests:
            guest.send(rq.Vote(round=1, choice="end"))
        assert await room.seconds_until(1, "playing") == pytest.approx(10, abs=2)


@pytest.mark.parametrize("hurried", [True, False])
@simulated
async def test_free_play_holds_up_neither_a_hurried_host_nor_others_once_it_is_deserted(hurried):
    async with party_of(2) as room:
        await room.guests[0].ask(rq.Start())
        await room.start(break_s=10)
        if hurried:
            await room.screen.ask(pt.Hurry(round=1, phase="break"))
        else:
            for guest in room.guests:
                guest.pipe.close()
            await Page("late", "the token of a latecomer", None, 0.001).attend(room.node)
            await until(lambda: "left_s" in room.tournament, HOUR_S, "It is still waiting.")
        await room.seconds_until(1, "playing", within_s=12)


@simulated
async def test_a_guest_who_is_elsewhere_is_called_until_they_come():
    async with party_of(3) as room:
        learner, leaver, _ = room.guests
        await learner.ask(rq.Create(lesson=True))
        assert await learner.ask(pt.GetCall()) == {"called": False}
        await room.start(break_s=60)
        await leaver.ask(rq.Leave())
        assert await leaver.ask(pt.GetCall()) == {"called": False}
        assert await learner.ask(pt.GetCall()) == {"called": True}
        await learner.ask(rq.Join(code=pt.PARTY_CODE))
        assert await learner.ask(pt.GetCall()) == {"called": False}


@simulated
async def test_the_big_screen_has_a_bots_win_in_free_play():
    async with party_of(1) as room:
        (ada,) = room.guests
        for command in (rq.Configure(rules={"rounds": 1, "reserve": 3}), rq.AddBot(level=5)):
            await ada.ask(command)
        await ada.ask(rq.Start())
        assert room.screen.party["bots"][0]["reserve"] == 3
        await until(lambda: "winners" in room.screen.party["tables"][0], HOUR_S, "Nobody won.")
        party, (first, second) = room.screen.party, ada.view["standings"]
        name = first["players"][0]["name"]
        assert party["tables"][0]["winners"] == [name]
        assert party["bots"] == [{"name": name, "table": 1, "score": first["total"], "place": 1}]
        assert [(row["place"], row["score"]) for row in party["guests"]] == [(2, second["total"])]


@simulated
async def test_a_tournament_waits_through_a_short_pause_and_not_through_a_long_one():
    async with party_of(2) as room:
        host = next(g for g in room.guests if g.view["you"]["seat"] == g.view["table"]["host"])
        await host.ask(rq.Start())
        await room.start(break_s=10)
        await host.ask(rq.Pause())
        await asyncio.sleep(GRACE_S - 10)
        assert room.tournament["paused"]
        assert room.tournament["left_s"] == pytest.approx(10, abs=2)
        await host.ask(rq.Pause(paused=False))
        await asyncio.sleep(20)
        assert room.tournament["finishing"]
        assert "left_s" not in room.tournament
        await host.ask(rq.Pause())
        assert await room.seconds_until(1, "playing") == pytest.approx(GRACE_S + 10, abs=2)


@pytest.mark.parametrize(("returns", "points"), [(True, 100), (False, 0)])
@simulated
async def test_leaving_costs_a_deals_points_unless_one_is_back_before_it_ends(returns, points):
    async with party_of(2) as room:
        await room.start(break_s=1, round_s=20)
        await room.seconds_until(1, "playing")
        await asyncio.sleep(5)
        leaver = room.guests[0]
        number = leaver.party["you"]
        await leaver.ask(rq.Turn(round=1))
        await leaver.ask(rq.Leave())
        await asyncio.sleep(5)
        if returns:
            await leaver.ask(rq.Join(code=pt.PARTY_CODE))
        await room.seconds_until(2, "break")
        earned = {row["guest"]: row["points"] for row in room.screen.party["guests"]}
        assert earned[number] == points
