import pytest

from demon_client import Link, parse_link
from tests.support.keyboards import full_width

SERVER = "wss://cards.example"
PLACES = {
    "": Link(SERVER),
    "/t/KQ7XWZ": Link(SERVER, "KQ7XWZ"),
    "/t/KQ7XWZ/watch": Link(SERVER, "KQ7XWZ", watch=True),
    "/party": Link(SERVER, "PARTY"),
}


@pytest.mark.parametrize("path", PLACES)
@pytest.mark.parametrize(
    "around", ["{}:", "{}…", "[{}]", "«{}»", "「{}」。", "*{}*", "_{}_", "`{}`", "\u200e{}\u200b"]
)
def test_what_a_sentence_puts_around_a_link_is_no_part_of_it(around, path):
    assert parse_link(around.format(f"https://cards.example{path}")) == PLACES[path]


@pytest.mark.parametrize("path", [path for path in PLACES if path])
@pytest.mark.parametrize("tail", [".?igshid=x", "%E2%80%9D"])
def test_a_site_may_have_taken_the_punctuation_into_the_link(path, tail):
    assert parse_link(f"https://cards.example{path}{tail}") == PLACES[path]


@pytest.mark.parametrize("path", PLACES)
def test_a_link_may_be_typed_in_full_width(path):
    assert parse_link(full_width(f"https://cards.example{path}")) == PLACES[path]


@pytest.mark.parametrize("text", ["[::1]", "([::1]).", "[http://[::1]]"])
def test_an_ipv6_address_keeps_its_brackets(text):
    assert parse_link(text) == Link("ws://[::1]")
