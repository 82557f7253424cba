"""Matches that end when their players agree. The host has the shorter reserve: -6 beats -26."""

from demon_protocol.requests import SetSeat
from tests.support.redis import PATIENCE_S


async def seat(host, guest, *, public=False):
    code = await host.create("nerts", {"rounds": 1}, public=public)
    await guest.join(code)
    await host.request(SetSeat(seat=host.view["you"]["seat"], reserve=3))
    return code


async def start(host, guest):
    await host.start()
    for player in (host, guest):
        await player.until(lambda view: view["table"]["phase"] == "playing", PATIENCE_S)


async def finish(host, guest):
    for player in (host, guest):
        await player.vote("end")
    await host.until(lambda view: view["table"]["phase"] == "finished", PATIENCE_S)


def standings(news):
    return [(team["players"][0]["name"], team["total"]) for team in news["teams"]]
