"""Cards and piles take the right article and case in each language's sentences."""

import re

import pytest

from demon_protocol.card_phrases import card_phrase, pile_noun_phrase, rank_phrase
from demon_protocol.languages.catalogue import catalogue
from demon_protocol.languages.language import in_language
from demon_protocol.phrase import Phrase

REFUSALS = [
    Phrase("move-not-on-top", card=card_phrase("AH", 52), pile=pile_noun_phrase("r2")),
    Phrase("move-needs-colour", card=card_phrase("JD", 52), rank=rank_phrase("Q"), red=False),
    Phrase("move-needs-card", card=card_phrase("QS", 52), top=card_phrase("KS", 52)),
    Phrase("table-beaten", card=card_phrase("7H", 40), margin=0),
]
WORDED = {
    "de": [
        "Das A♥ liegt nicht oben auf Fächer 2.",
        "Der J♦ passt nur auf eine schwarze Dame.",
        "Die Q♠ passt nur auf den K♠.",
        "Jemand war mit der roten 7 schneller.",
    ],
    "es": [
        "El A♥ no es la carta superior del abanico 2.",
        "La J♦ solo va sobre una reina negra.",
        "La Q♠ solo va sobre el K♠.",
        "Otro 7 rojo llegó antes.",
    ],
    "fr": [
        "L’A♥ n’est pas au sommet de l’éventail 2.",
        "Le J♦ ne va que sur une dame noire.",
        "La Q♠ ne va que sur le K♠.",
        "Un autre 7 rouge a pris la place avant.",
    ],
    "pt": [
        "O A♥ não é a carta de cima do leque 2.",
        "O J♦ só vai sobre uma dama preta.",
        "A Q♠ só vai sobre o K♠.",
        "Outro 7 vermelho chegou antes.",
    ],
}


@pytest.mark.parametrize("language", WORDED)
def test_a_refusal_agrees_with_its_cards(language):
    assert [in_language(language).say(each) for each in REFUSALS] == WORDED[language]


@pytest.mark.parametrize(("language", "none"), [("fr", "0 point"), ("pt", "0 pontos")])
def test_nought_is_singular_in_french_but_not_in_portuguese(language, none):
    assert in_language(language).say(Phrase("terminal-points", count=0)) == none


@pytest.mark.parametrize("language", catalogue().translations)
def test_each_form_that_is_asked_for_exists(language):
    """A misspelt one would silently give the bare noun."""
    source = catalogue().translations[language]
    asked = set(re.findall(r'(?:FORM\(\$\w+,|form:) "([\w-]+)"', source))
    assert asked <= set(re.findall(r"(?m)^ +\.([\w-]+) =", source))
