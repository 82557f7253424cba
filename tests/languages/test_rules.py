"""Games, options and rules reach each player in their own language."""

import pytest

from demon_client import Client
from demon_protocol.languages.encoding import worded
from demon_protocol.refusal import Refusal
from demon_server.rules.dealing import numbered_deck
from demon_server.rules.pages import game_info, rules_page
from demon_server.rules.records import Record, play_through, read_move
from tests.support.layouts import game, variants
from tests.support.waiting import eventually


def texts(chosen, language):
    info, page = worded([game_info(chosen), rules_page(chosen)], language)
    found = [info["title"], info["summary"], *page["house_rules"]]
    for option in info["options"]:
        found += [option["label"], *(choice["label"] for choice in option["choices"])]
    for section in page["sections"]:
        found += [section["heading"], *section["sentences"]]
    return found


@pytest.mark.parametrize("name", ["duchess", "colour-blitz"])
def test_no_option_leaves_english_on_a_rules_page(name):
    for each in variants(name):
        assert not set(texts(each, "en")) & set(texts(each, "en-XA"))


def test_the_rule_that_a_record_breaks_is_translated_too():
    with pytest.raises(Refusal) as raised:
        play_through(Record(game("canfield"), numbered_deck(1), [read_move("AS s f")]))
    assert "must be turned first" in raised.value.reason
    assert "must be turned first" not in worded(raised.value.text, "en-XA")


async def test_a_public_table_is_listed_in_each_readers_language(server):
    async with Client(server.url, language="en-XA") as ann, Client(server.url) as bob:
        await ann.create("colour-dash", rules={"reserve": 7}, public=True)
        await eventually(bob.tables)
        (english,), (own,), table = await bob.tables(), await ann.tables(), ann.view["table"]
    assert english["title"] == "Colour Dash" != own["title"] == table["title"]
    assert english["house_rules"] == ["Cards in the reserve: 7"] != own["house_rules"]
    assert own["house_rules"] == table["house_rules"]
