import pytest
from pydantic import TypeAdapter

from demon_protocol.languages.encoding import worded
from demon_protocol.results import GameInfo, RulesPage
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.options import changed_values
from demon_server.rules.pages import game_info, rules_page
from tests.rules.manual import MANUAL, current_manual
from tests.support.layouts import game, variants


def said(chosen):
    sections = worded(rules_page(chosen))["sections"]
    return " ".join(sentence for section in sections for sentence in section["sentences"])


@pytest.mark.parametrize("name", CATALOGUE)
def test_pages_are_what_the_protocol_promises(name):
    info, page = worded(game_info(game(name))), worded(rules_page(game(name)))
    assert TypeAdapter(GameInfo).validate_python(info, strict=True) == info
    assert TypeAdapter(RulesPage).validate_python(page, strict=True) == page
    assert [option["name"] for option in info["options"]] == list(info["rules"])


@pytest.mark.parametrize("name", ["canfield", "nerts"])
def test_every_option_shows_on_the_page(name):
    standard, *others = variants(name)
    assert [changed_values(other) for other in others if said(other) == said(standard)] == []
    assert all(len(rules_page(other)["house_rules"]) == 1 for other in others)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("canfield", "When the reserve is gone, you may fill a gap with the waste's top card."),
        ("canfield wrap=base", "Nothing goes on a card of the base rank."),
        ("canfield casino=50", "Each pack costs $50."),
        ("canfield reserve=0", "There is no reserve."),
        ("rainbow", "You have one pass through the stock."),
        ("selective", "One card starts each of 5 columns."),
        ("storehouse", "The twos are taken out to start the foundations."),
        ("superior", "the reserve's top card, the waste's top card or an end card from a column"),
        ("eagle-wing", "A column holds 3 cards at most."),
        ("variegated", "Each of the 8 foundations starts with an Ace."),
        ("duchess", "The reserve is 4 fans of 3, all face up."),
        ("beehive", "all four cards of a rank"),
        ("nerts", "Once your reserve is empty you may call"),
        ("nerts rounds=1", "The match is 1 round long."),
        ("nerts-league", "The first player to call gets 10 points more."),
        ("racing-demon", "Each King of yours on a foundation gets 5 points more."),
        ("colour-blitz", "Any 1 starts one, and it builds up in one colour to the 10."),
        ("colour-dash", "Two players have 5 columns each. Three players have 4 columns each."),
    ],
)
def test_a_page_tells_what_is_particular_to_its_game(rules, words):
    assert words in said(game(rules))


def test_the_manual_is_current():
    assert MANUAL.read_text(encoding="utf-8") == current_manual(), "python -m tests.rules.manual"
