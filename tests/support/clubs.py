"""Clubs for tests: real sessions at real nodes, on a simulated clock and network."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps
from random import Random

import msgpack

from demon_protocol import clubs as pc
from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.model.state import DAY_MS
from demon_server.profiles import player_id
from tests.simulation.callers import Caller
from tests.simulation.cluster import Cluster, run_without_errors
from tests.simulation.network import Weather

#: Turning one card at a time, a player always comes to an ace.
ONE_ROUND = {"rounds": 1, "draw": 1, "reserve": 1}


async def soon(condition, within_s=10):
    for _ in range(within_s * 20):
        if found := condition():
            return found
        await asyncio.sleep(0.05)
    raise AssertionError("It did not happen.")


class Device(Caller):
    """It stays offline once it is cut off, until it is told to connect."""

    def __init__(self, name, node):
        self.page = self.party = self.lost = self.dismissed = None
        self.answers = {}
        super().__init__(name, f"the secret token of {name}", node, 0.001)
        self.player = player_id(self.token)

    def disconnected(self):
        if not hasattr(self, "pipe"):
            super().disconnected()

    def connect(self, node=None):
        self.pipe.close()
        self.node, self.page, self.party = node or self.node, None, None
        super().disconnected()

    def received(self, data):
        notice = msgpack.unpackb(data)
        number = notice.get("ack") if notice["type"] == "update" else notice.get("n")
        self.answers[number] = notice
        super().received(data)
        match notice["type"]:
            case "club":
                self.page = notice
            case "party":
                self.party = notice
            case "club_lost":
                self.lost = notice["reason"]
            case "dismissed":
                self.dismissed = notice["reason"]

    async def ask(self, request):
        self.send(request)
        number = max(self.owed)
        answer = await soon(lambda: self.answers.get(number), 30)
        if answer["type"] == "refused":
            raise Refusal(answer["code"], answer["reason"])
        return answer.get("result")

    async def refusal(self, request):
        try:
            await self.ask(request)
        except Refusal as refusal:
            return refusal.code
        return None

    @property
    def session(self):
        return self.pipe._session.session

    @property
    def table(self):
        return self.view["table"]

    @property
    def members(self):
        return {row["name"]: row for row in self.page["members"]}


class Town:
    """A server of several nodes. Each new device goes to the next of them."""

    def __init__(self, size, seed):
        self.cluster, self.devices = Cluster(Random(seed), size, Weather()), []

    @property
    def nodes(self):
        return self.cluster.nodes

    async def device(self, name, *, named=True):
        device = Device(name, self.nodes[len(self.devices) % len(self.nodes)])
        self.devices.append(device)
        await device.ask(rq.Rename(name=name) if named else rq.Ping())
        return device

    async def club(self, names, rules=ONE_ROUND):
        """Its code, and its members' devices. The first is its founder, and follows its page."""
        founder, *others = devices = [await self.device(name) for name in names]
        code = (await founder.ask(pc.StartClub(name="Tuesdays", rules=rules)))["code"]
        for device in others:
            await device.ask(pc.JoinClub(club=code))
        await founder.ask(pc.FollowClub(club=code))
        return code, devices

    async def crash(self, node):
        """Its devices go to the node that replaces it."""
        self.nodes.remove(node)
        node.store.cut = True
        stranded = [device for device in self.devices if device.node is node]
        for device in stranded:
            device.pipe.close()
        await node.stop()
        await self.cluster.start()
        for device in stranded:
            device.connect(self.nodes[-1])

    async def days_pass(self, days):
        """Everyone goes home, and comes back with nothing open."""
        for device in self.devices:
            device.pipe.close()
        await asyncio.sleep(45)
        self.cluster.hub.step_ms += round(days * DAY_MS)
        await asyncio.sleep(10)
        for device in self.devices:
            device.connect()

    def expires(self, code):
        query = "SELECT 1 FROM expiries WHERE log = ?"
        return bool(self.cluster.hub.database._sql.execute(query, (code,)).fetchone())

    def documents(self):
        """The bytes of every club's documents."""
        rows = self.cluster.hub.database._sql.execute("SELECT key, data FROM documents")
        return b"".join(data for key, data in rows if key.startswith("club"))


async def sit(code, devices):
    for device in devices:
        await device.ask(rq.Join(code=code))


async def deal(devices):
    """Everyone is at one table. The host deals."""
    await asyncio.sleep(1)
    host = next(each for each in devices if each.view["you"]["seat"] == each.table["host"])
    await host.ask(rq.Start())


async def play_round(devices, winner):
    """The winner plays what it can to the foundations, and the others play nothing."""
    await soon(lambda: all(device.table["phase"] == "playing" for device in devices))
    for _ in range(200):
        if winner.view["layouts"][winner.view["hand"]["team"]]["founded"]:
            break
        offers = winner.view["hand"]["offers"].items()
        aces = [(own[-1]["card"], pile) for pile, own in offers if own]
        aces = [(card, pile) for card, pile in aces if card[0] == "A"]
        number = winner.view["round"]["id"]
        if aces:
            await winner.ask(rq.Move(round=number, card=aces[0][0], source=aces[0][1], target="f"))
        else:
            await winner.ask(rq.Turn(round=number))
        await asyncio.sleep(0.1)
    for device in devices:
        device.send(rq.Vote(round=device.view["round"]["id"], choice="end"))


async def play(devices, winner):
    await deal(devices)
    await play_round(devices, winner)
    await soon(lambda: all(device.table["phase"] in ("scored", "finished") for device in devices))


@asynccontextmanager
async def town_of(size=2, seed=1):
    town = Town(size, seed)
    await town.cluster.start()
    yield town
    for node in town.nodes:
        await node.stop()
    await asyncio.sleep(1)  # For the calls to the store that are still on their way.


def simulated(test):
    @wraps(test)
    def run(**arguments):
        run_without_errors(test(**arguments))

    return run
