import pytest

from demon_server.rules.dealing import numbered_deck
from tests.support.commands import json_lines, run


def test_a_deal_is_a_record_with_no_moves():
    number = 12345678901234567890
    assert json_lines(run("deal", "demon", number, "--json")) == [
        {"game": "canfield", "deck": " ".join(numbered_deck(number)), "moves": []}
    ]


def test_a_deal_under_house_rules_can_be_replayed():
    record = run("deal", "canfield", 7, "--rule", "packs=2", "--rule", "reserve=5", "--json").stdout
    (end,) = json_lines(run("replay", "-", "--json", stdin=record))
    assert (len(end["piles"]["r"]), len(end["piles"]["s"])) == (5, 104 - 5 - 1 - 4)


def test_people_see_the_layout():
    lines = run("deal", "canfield", "#1").stdout.splitlines()
    assert lines[0].startswith("Canfield, deal 1.")
    assert lines[3:9] == ["  w   -", "  t1  KS", "  t2  2S", "  t3  3H", "  t4  KH", "  f   JD"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nerts", "1"], "nerts is a race"),
        (["canfield", "one"], "1 to 20 digits"),
        (["canfield", "1", "--rule", "draw=0"], "draw takes a number from 1 to 7"),
    ],
)
def test_bad_input(arguments, cause):
    done = run("deal", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
