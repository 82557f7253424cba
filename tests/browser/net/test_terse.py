import json

import msgpack
import pytest

from demon_protocol.terse import expand
from tests.support.broadcasts import RULES, played

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.long
async def test_the_page_expands_a_play_as_the_library_does(desktop):
    messages = [
        msgpack.unpackb(data)
        for rules in RULES
        for terse, _ in played(rules, commands=40)[1].values()
        for data in terse.heard
    ]
    plays = [message for message in messages if type(message) is list]
    await desktop.goto("/")
    expanded = await desktop.evaluate(
        """async (text) => {
          const { expand } = await import("/net/terse.js");
          return JSON.stringify(JSON.parse(text).map(expand));
        }""",
        json.dumps(plays),
    )
    assert len(plays) > 500
    assert json.loads(expanded) == [expand(play) for play in plays]
