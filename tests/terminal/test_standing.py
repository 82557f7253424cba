"""The terminal's daily games, leaderboard, history and identity transfer."""

import pytest

from demon_client import Client
from demon_client.links import parse_link
from demon_client.terminal.dialogs import Dialog
from demon_client.terminal.keyring import Keyring
from tests.support.terminal import terminal
from tests.support.waiting import eventually

pytestmark = pytest.mark.long


async def from_home(screen, key):
    """The first screen shows behind a dialog that is closing, which would swallow the key."""
    await eventually(lambda: not isinstance(screen.app.screen, Dialog))
    await screen.answer("Find a party", key)


async def test_the_daily_deal_and_its_calendar(server, tmp_path):
    async with terminal(server.url, tmp_path, "Ada") as screen:
        await from_home(screen, "d")
        await screen.answer("not played yet", "c")
        await screen.answer("won on the day", "escape")
        await from_home(screen, "d")
        await screen.answer("not played yet", "p")
        await screen.answer("─ Past days", "enter")
        await screen.shows("daily")


async def test_a_code_brings_a_player_and_is_kept_for_next_time(server, tmp_path):
    async with Client(server.url, name="Ann") as ann:
        code = (await ann.offer_identity())["code"]
    async with terminal(server.url, tmp_path, "Ada") as screen:
        for key, words in [("l", "to get a rank"), ("m", "won 0 of 0"), ("o", "Your code is")]:
            await from_home(screen, "r")
            await screen.answer("Enter a code", key)
            await screen.answer(words, "escape")
        await from_home(screen, "r")
        await screen.answer("Enter a code", "c")
        await screen.answer("will stop being Ada", *code, "enter")
        await screen.shows("You are now Ann")
    assert Keyring(tmp_path).read(parse_link(server.url).server).token == ann.token
