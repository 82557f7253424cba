"""A closed server's name, notice and page about itself, in the terminal."""

import pytest

from tests.support.commands import run
from tests.support.servers import GameServer
from tests.support.terminal import terminal


@pytest.mark.long
async def test_an_invited_player_reads_the_notice_and_comes_back_without_the_link(tmp_path):
    with GameServer("--invited-only", "--name", "The [b]Snug", "--contact", "Ask Ada") as server:
        store = ("--data", server.data)
        link = run("admin", "invite", *store, "--public-url", server.url).stdout
        run("admin", "notice", "Back at [red]nine", *store)
        async with terminal(link, tmp_path, None) as screen:
            await screen.shows("The [b]Snug", "Back at [red]nine", "Quit")
            assert [each.message for each in screen.app._notifications] == [
                "Notice: Back at [red]nine"
            ]
        async with terminal(server.url, tmp_path, None) as screen:
            await screen.answer("About this server", "?")
            await screen.shows("Back at [red]nine", "Ask Ada", "There are no accounts")
