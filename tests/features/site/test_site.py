"""A server's name, its notice and its invitation, on two nodes that share a store."""

import pytest
from pydantic import ValidationError

from demon_client import Client
from demon_client.invitations import invitation_in
from demon_client.links import parse_link
from demon_protocol.operating import Operate
from demon_protocol.ranking import EraseIdentity
from demon_protocol.refusal import Refusal
from demon_server.app import Node
from demon_server.settings import Settings
from demon_server.store.embedded import open_embedded
from tests.support.servers import listen
from tests.support.waiting import eventually

CLOSED = Settings(server_name="The Snug", contact="ada@example.org", invited_only=True)


@pytest.fixture
async def start(tmp_path):
    """`await start(settings)` gives another node on one store, and its address."""
    store, nodes = await open_embedded(tmp_path), []

    async def start(settings):
        nodes.append(node := Node(store, settings))
        await node.start()
        return node, f"http://127.0.0.1:{await listen(node)}"

    yield start
    for node in nodes:
        await node.stop()
    await store.close()


def operate(node, action, **fields):
    return node.admin.operate(Operate(action=action, **fields))


async def token_from(link, token=None):
    async with Client(link, token) as client:
        return client.token


async def refusal_of(link, token=None):
    with pytest.raises(Refusal) as caught:
        await token_from(link, token)
    assert caught.value.code == "uninvited"
    return caught.value.reason


async def test_a_notice_reaches_players_on_every_node_and_later_arrivals(start):
    (one, _), (two, url) = await start(Settings()), await start(Settings())
    async with Client(url) as early:
        await operate(one, "notice", text=" Back\r\nat nine\x1b ")
        await two.site.refresh()
        assert await anext(early.notices()) == {"type": "announcement", "text": "Back at nine"}
        _, restarted = await start(Settings())
        async with Client(restarted) as late:
            assert late.announcement == "Back at nine"
        await operate(two, "notice")
        assert await anext(early.notices()) == {"type": "announcement", "text": ""}


@pytest.mark.parametrize("text", ["", " \u200b", "x" * 201])
def test_a_notice_is_one_short_visible_line(text):
    with pytest.raises(ValidationError):
        Operate(action="notice", text=text)


async def test_the_page_about_the_server_follows_its_options(start):
    _, plain = await start(Settings())
    _, named = await start(
        Settings(server_name="Snug", contact="Ada", replay_days=1, has_feed=True)
    )
    async with Client(plain) as one, Client(named) as two:
        usual, chosen = await one.about(), await two.about()
    assert (one.server_name, usual["name"], "contact" in usual) == (None, "Racing Demon", False)
    assert (two.server_name, chosen["name"], chosen["contact"]) == ("Snug", "Snug", "Ada")
    assert ["up to 30 days" in str(usual), "to a feed" in str(usual)] == [True, False]
    assert ["up to a day" in str(chosen), "to a feed" in str(chosen)] == [True, True]


async def test_a_closed_server_lets_nobody_in_before_it_has_a_link(start):
    _, url = await start(CLOSED)
    assert await refusal_of(url) == (
        "The Snug is open only to people with an invitation link. To ask for one: ada@example.org"
    )
    assert "Yours is incomplete" in await refusal_of(f"{url}/?invite=-a")


async def test_the_link_is_needed_once_and_works_on_any_node(start):
    (one, first), (_, second) = await start(CLOSED), await start(CLOSED)
    path = await operate(one, "invite")
    assert await operate(one, "invite") == path
    await refusal_of(second + path[:-1])
    token = await token_from(f"<{second}{path.lower()}>.")
    async with Client(first, token) as host:
        code = await host.create()
        assert host.invited_only
        await refusal_of(host.invitation)
        async with Client(host.invitation + path[1:]) as guest:
            assert await guest.join() == code


async def test_a_link_that_was_used_before_the_server_closed_still_counts(start):
    node, url = await start(Settings())
    invited, other = await token_from(url + await operate(node, "invite")), await token_from(url)
    _, closed = await start(CLOSED)
    assert await token_from(closed, invited) == invited
    await refusal_of(closed, other)


async def test_a_replaced_link_stops_working_and_its_guests_stay(start):
    node, url = await start(CLOSED)
    old = url + await operate(node, "invite")
    token = await token_from(old)
    new = url + await operate(node, "replace-invite")
    assert "has been replaced" in await refusal_of(old)
    assert await token_from(old, token) == token
    assert await token_from(new) != token


async def test_a_reset_puts_everyone_out_until_they_show_the_new_link(start):
    (one, _), (two, url) = await start(CLOSED), await start(CLOSED)
    async with Client(url + await operate(one, "invite")) as client:
        code = await client.create()
        new = url + await operate(one, "reset-invite")
        await two.site.refresh()
        await eventually(lambda: client.error)
    assert client.error.code == "uninvited"
    async with Client(new, client.token) as back:
        await back.join(code)
        assert back.view["you"]["seat"] == "1"


async def test_an_erased_player_needs_the_link_again(start):
    node, url = await start(CLOSED)
    link = url + await operate(node, "invite")
    async with Client(url, await token_from(link)) as client:
        await client.request(EraseIdentity(token=client.token))
    await refusal_of(url, client.token)
    assert await token_from(link, client.token) != client.token


@pytest.mark.parametrize(
    "link", ["cards.example/?invite=BCD", "(https://cards.example/c/X?a=1&amp;INVITE=BCD&b=2)."]
)
def test_an_invitation_is_read_from_any_link_and_never_passed_on(link):
    assert invitation_in(["another.example", link]) == "BCD"
    assert "BCD" not in parse_link(link).page_url
