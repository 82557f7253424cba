"""What words cost a new node, in English and then in each other language."""

import asyncio
import re
from functools import partial
from typing import Final

from bench.wide.measuring import UNLIMITED, Rig, rig_on
from bench.wide.report import Rows
from bench.wide.requests import COLUMNS, Ask, costs
from demon_client import Client
from demon_protocol.languages.catalogue import catalogue
from tests.support.wire import get

_PRELOADED: Final = re.compile(r'rel="modulepreload" href="([^"]+)"')


async def measure() -> Rows:
    yield "language", "request", *COLUMNS
    with rig_on("embedded", *UNLIMITED) as rig:
        for language in catalogue().names:
            async with (
                Client(rig.server.url, language=language) as player,
                Client(rig.server.url) as other,
            ):
                asks: dict[str, Ask] = {
                    "the first page's scripts": partial(asyncio.to_thread, load, rig, language),
                    "a new table": player.create,
                    "the list of games": player.games,
                    "a rules page": partial(player.describe, "nerts"),
                }
                for name, ask in asks.items():
                    yield language, name, *await costs(rig, other, ask)


def load(rig: Rig, language: str) -> list[bytes]:
    page = get(rig.server, "/", Accept_Language=language)[2].decode()
    return [get(rig.server, path, Accept_Encoding="gzip")[2] for path in _PRELOADED.findall(page)]
