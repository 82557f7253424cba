"""Clients that may send any request at all."""

import itertools

import msgpack

from demon_protocol import ranking
from demon_protocol import requests as rq
from demon_protocol.codec import encode_request
from demon_protocol.limits import VERSION
from demon_protocol.patches import patched
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.dealing import numbered_deck
from demon_server.rules.records import Record, write_record
from demon_server.settings import Settings
from tests.simulation.cluster import Cluster
from tests.simulation.network import Weather
from tests.simulation.players import Pipe

RECORD = write_record(Record(CATALOGUE["canfield"].game, numbered_deck(1), ["turn"] * 3))


class Caller:
    """One tab. It notes what it is owed, and holds the server to one answer for each request."""

    def __init__(self, tab, token, node, one_way_s):
        self.tab, self.token, self.node, self.one_way_s = tab, token, node, one_way_s
        self.heard = bytearray()
        self.codes = []
        self._numbers = itertools.count(1)
        self.disconnected()

    def disconnected(self):
        self.view, self.owed = None, {}
        self.pipe = Pipe(self.node, self)
        hello = rq.Hello(version=VERSION, instance=f"{self.tab:x<8}", token=self.token)
        self.pipe.to_server(encode_request(hello))

    def send(self, request):
        if isinstance(request, rq.Numbered):
            request = request.model_copy(update={"n": next(self._numbers)})
            self.owed[request.n] = request
        self.pipe.to_server(encode_request(request))

    def received(self, data):
        self.heard += data
        notice = msgpack.unpackb(data)
        if notice["type"] == "snapshot":
            self.view = notice["view"]
            self.codes.append(self.view["table"]["code"])
            self.pipe.measure()
        elif notice["type"] == "update":
            self.view = patched(self.view, notice["patch"])
        elif notice["type"] == "dismissed":
            self.view = None
        if n := notice.get("ack") if notice["type"] == "update" else notice.get("n"):
            request = self.owed.pop(n)
            if isinstance(request, ranking.QuickMatch) and "code" in notice.get("result", ()):
                self.send(rq.Join(code=notice["result"]["code"]))


async def start_cluster(rng, delay_s):
    cluster = Cluster(rng, 2, Weather(delay_s), Settings(admin_secret="open sesame, please"))
    await cluster.start()
    return cluster
