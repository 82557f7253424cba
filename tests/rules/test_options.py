import re

import pytest

from demon_protocol.refusal import Refusal
from demon_server.rules.catalogue import CATALOGUE, find_game
from demon_server.rules.options import (
    changed_values,
    configure,
    house_rules,
    rule_values,
    with_values,
)
from tests.support.layouts import game, variants


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("demon", "canfield"),
        ("Demon Patience", "canfield"),
        ("Selective Canfield", "selective"),
        ("Superior Canfield", "superior"),
        ("Reserve", "storehouse"),
        ("Thirteen Up", "storehouse"),
        ("Thirteen Down", "eagle-wing"),
        (" EAGLE_WING ", "eagle-wing"),
        ("Variegated Demon", "variegated"),
        ("pounce", "nerts"),
        ("Color Blitz", "colour-blitz"),
    ],
)
def test_other_names(typed, name):
    assert find_game(typed).name == name


@pytest.mark.parametrize(
    "text",
    [
        "canfield moves=runs gaps=any wrap=base",
        "canfield draw=1 passes=3",
        "rainbow passes=3",
        "storehouse passes=3",
        "eagle-wing build=none",
        "canfield base=none build=rank",
    ],
)
def test_well_known_alternatives(text):
    changed = {f"{key}={value}" for key, value in changed_values(game(text)).items()}
    assert changed == set(text.split()[1:])


@pytest.mark.parametrize("rules", [{"draw": 1}, {"Draw": " 1 "}, {"draw": 1.0}, {"draw": "01"}])
def test_a_value_as_people_type_it(rules):
    assert configure("canfield", rules).draw == 1


@pytest.mark.parametrize("value", [0, 8, -1, "-1", 1.5, True, None, [1], "", "9" * 5000])
def test_what_is_no_value(value):
    with pytest.raises(Refusal, match="draw takes a number from 1 to 7, not"):
        configure("canfield", {"draw": value})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("klondike", "no game called 'klondike'"),
        ("canfield redeals=2", "canfield has no option 'redeals'"),
        ("canfield target=50", "canfield has no option 'target'"),
        ("nerts passes=2", "nerts has no option 'passes'"),
        ("canfield draw", "OPTION=VALUE"),
        ("canfield draw=1 draw=2", "two different values"),
        ("canfield draw=1 DRAW=2", "two different values"),
        ("canfield passes=0", "a number from 1 to 99 or unlimited, not '0'"),
        ("canfield build=up", "alternate, suit, any, none or rank, not 'up'"),
        ("storehouse reserve=40 columns=9", "needs 53 cards, and there are only 52"),
        ("canfield base=none", "equal ranks (build=rank)"),
        ("canfield build=rank", "no foundations (base=none)"),
        ("beehive packs=2", "needs one pack"),
        ("beehive wrap=base", "no base rank"),
        ("eagle-wing base=none build=rank", "does not fit"),
        ("eagle-wing refill=hand", "at once (refill=auto)"),
        ("duchess reserve=13", "4 equal fans"),
        ("duchess refill=auto", "cannot be filled at once"),
        ("racing-demon slide=on", "Sliding under needs"),
        ("nerts slide=on build=none", "Sliding under needs"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(text, reason):
    with pytest.raises(Refusal, match=re.escape(reason)) as raised:
        game(text)
    assert raised.value.code == "bad_rules"


@pytest.mark.parametrize("name", CATALOGUE)
def test_a_game_survives_being_stored_as_its_values(name):
    for variant in variants(name):
        assert configure(name, rule_values(variant)) == variant
        assert with_values(name, changed_values(variant)) == variant


@pytest.mark.parametrize("listing", CATALOGUE.values(), ids=list(CATALOGUE))
def test_a_game_is_found_by_its_english_title(listing):
    assert find_game(str(listing.title)) == listing.game


def test_house_rules_name_only_what_was_changed():
    assert house_rules(game("nerts reserve=13")) == []
    assert list(map(str, house_rules(game("nerts reserve=10 slide=on")))) == [
        "Cards in the reserve: 10",
        "Sliding under: on",
    ]
