import pytest

from tests.support.commands import json_lines, run
from tests.support.layouts import RACES, SOLO_GAMES


def test_json_has_a_line_a_game():
    listed = json_lines(run("games", "--json"))
    assert [line["game"] for line in listed] == SOLO_GAMES + RACES
    assert [line["kind"] for line in listed] == ["solo"] * 11 + ["race"] * 5
    assert listed[0]["rules"]["draw"] == 3


def test_the_list_names_every_game_and_the_options():
    text = run("games").stdout
    assert all(f"\n  {name} " in text for name in SOLO_GAMES + RACES)
    assert "Options: packs, reserve" in text


def test_one_games_page_under_house_rules():
    text = " ".join(run("games", "Eagle Wing", "--rule", "build=none").stdout.split())
    assert text.startswith("Eagle Wing (also Thirteen Down) House rules Columns build in: no")
    assert "Columns are not built on." in text
    assert "passes=3 Passes through the stock: a number from 1 to 99 or unlimited" in text


def test_one_games_page_as_json():
    (page,) = json_lines(run("games", "pounce", "--rule", "target=50", "--json"))
    assert (page["game"], page["kind"], page["rules"]["target"]) == ("nerts", "race", 50)
    assert page["sections"][-1]["heading"] == "The match"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["spider"], "no game called 'spider'"), (["--rule", "draw=1"], "--rule needs a game")],
)
def test_bad_input(arguments, cause):
    done = run("games", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
