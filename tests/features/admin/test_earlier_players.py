"""A store from before bans and names were listed."""

import pytest

from demon_protocol.operating import Operate
from demon_server.app import serving
from demon_server.settings import Settings
from demon_server.store.embedded import open_embedded
from demon_server.store.redis import open_redis
from tests.support import stored
from tests.support.matches import id_of


@pytest.mark.parametrize("kind", ["embedded", "redis"])
async def test_its_bans_are_listed_and_its_players_found(kind, tmp_path, request):
    folder = stored.KEPT / "format-1" / kind
    if kind == "embedded":
        stored.load_embedded(folder, tmp_path / "data")
        store = await open_embedded(tmp_path / "data")
    else:
        stored.load_redis(folder, redis := request.getfixturevalue("redis"))
        store = await open_redis(redis.url)
    async with serving(store, Settings()) as node:
        assert [each["id"] for each in await node.admin.operate(Operate(action="bans"))] == [
            id_of("mal")
        ]
        found = await node.admin.operate(Operate(action="find", subject="mal"))
        assert [(each["name"], "seen_at" in each) for each in found] == [("Mal ♠", False)]
        await node.admin.operate(Operate(action="unban", subject=id_of("mal")))
        assert await node.admin.operate(Operate(action="bans")) == []
        assert len(await node.admin.operate(Operate(action="find", subject="mal"))) == 1
