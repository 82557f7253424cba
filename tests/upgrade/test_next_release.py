"""Today's node, when it is the old one in an upgrade."""

import msgpack
import pytest

from demon_client import Client, Refusal
from demon_server.app import serving
from demon_server.format import FORMAT
from demon_server.settings import Settings
from demon_server.store.embedded import open_embedded
from tests.support.matches import id_of, token_of
from tests.support.servers import listen


async def test_a_player_whom_a_newer_node_has_stored_is_told_to_try_again(tmp_path):
    store = await open_embedded(tmp_path)
    await store.put(f"profile:{id_of('ann')}", 0, msgpack.packb([FORMAT + 1, {}]))
    async with serving(store, Settings()) as node:
        with pytest.raises(Refusal, match="newer version") as refused:
            await Client(f"http://127.0.0.1:{await listen(node)}", token_of("ann")).open()
    assert refused.value.code == "unavailable"
