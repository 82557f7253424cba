import pytest

from demon_client import Link, parse_link


@pytest.mark.parametrize(
    ("text", "server", "code"),
    [
        ("http://10.0.0.5:8652/t/KQ7XWZ", "ws://10.0.0.5:8652", "KQ7XWZ"),
        ("10.0.0.5:8652", "ws://10.0.0.5:8652", None),
        ("localhost:8652/t/kq7xwz/", "ws://localhost:8652", "kq7xwz"),
        (" <https://Cards.example:443/t/KQ7XWZ?a=1#b>\n", "wss://cards.example", "KQ7XWZ"),
        ("cards.example/solo/canfield", "ws://cards.example", None),
        ("HTTP://cards.example/", "ws://cards.example", None),
        ("ws://cards.example:81/ws", "ws://cards.example:81", None),
        ("wss://cards.example/demon/ws", "wss://cards.example/demon", None),
        ("wss://cards.example/c/ws", "wss://cards.example/c", None),
        ("http://[::1]:8652/t/KQ7XWZ", "ws://[::1]:8652", "KQ7XWZ"),
        ("http://10.0.0.5:8652/party", "ws://10.0.0.5:8652", "PARTY"),
        ("cards.example/c/KQ7XWZ2345", "ws://cards.example", "KQ7XWZ2345"),
        ("(cards.example/C/KQ7XWZ2345/play).", "ws://cards.example", "KQ7XWZ2345"),
        ("(https://cards.example/t/KQ7XWZ).", "wss://cards.example", "KQ7XWZ"),
        ("cards.example/t/KQ7%20XWZ", "ws://cards.example", "KQ7XWZ"),
        ("Bücher.example", "ws://xn--bcher-kva.example", None),
        ("node_a.local.:81", "ws://node_a.local.:81", None),
    ],
)
def test_a_link_is_read_however_it_was_pasted(text, server, code):
    link = parse_link(text)
    assert link == Link(server, code)
    assert link.socket_url == f"{server}/ws"
    assert parse_link(link.page_url).code == code


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("/challenge/KQ7XWZ23456).", {"challenge": "KQ7XWZ23456"}),
        ("/Daily-Race/", {"challenge": "daily"}),
        ("/daily-race/2027-01-02", {"challenge": "2027-01-02"}),
        ("/daily", {"daily_deal": ("canfield", None)}),
        ("/daily/2027-01-02?game=duchess.", {"daily_deal": ("duchess", "2027-01-02")}),
    ],
)
def test_a_link_may_lead_to_set_cards(path, meant):
    assert parse_link(f"https://cards.example{path}") == Link("wss://cards.example", **meant)


@pytest.mark.parametrize(
    "text",
    [
        *("", "two words", "ftp://host", "host:port", "http://", "[::1", "a..b", "a\0b", "host:0"),
        *("$%^", "a,b", "C:\\games", "ann@cards.example", "192.168.7", "10.0.0.256", "8652"),
        *("[v1.a:b]", "host/t/%00", "[::%[::]"),
    ],
)
def test_what_is_no_link_is_named_in_the_error(text):
    with pytest.raises(ValueError, match="is not a link to a server") as raised:
        parse_link(text)
    assert repr(text) in str(raised.value)
