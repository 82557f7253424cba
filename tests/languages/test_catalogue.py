"""The catalogue agrees with the code, and its messages are put into words as their files say."""

import pytest

from demon_protocol.card_phrases import card_phrase, pile_phrase, rank_phrase, suit_phrase
from demon_protocol.cards import CARDS, card_name
from demon_protocol.languages.catalogue import Catalogue, catalogue
from demon_protocol.languages.language import Language
from demon_protocol.phrase import Phrase, restored, stored
from tests.languages.checker import faults, our_uses, python_uses, script_uses

ENGLISH = """\
language-name = English
a-queen = Queen
a-took = <b>{ $name }</b> took { $count ->
    [one] one { $card }
   *[other] { $count } cards
}.
"""
GERMAN = """\
language-name = Deutsch
a-queen = Dame
    .one = eine Dame
a-took = <b>{ $name }</b> nahm { $count ->
    [one] { FORM($card, "one") }
   *[other] { $count } Karten
}.
"""
PYTHON = 'rich("a-took", name=name, count=1, card=Phrase("a-queen"), b="bold")'
SCRIPT = """import "../messages/language.ftl.js";
rich("a-took", { name, count: f(1, 2), card: phrase("a-queen"), b: (x) => html`<b>a, ${x}</b>` })"""


def catalogue_of(folder, english=ENGLISH, german=GERMAN):
    (folder / "en").mkdir()
    (folder / "en/language.ftl").write_text(english)
    (folder / "de.ftl").write_bytes(german.encode())
    return Catalogue(folder)


def test_no_message_is_missing_or_unused_or_has_a_wrong_placeholder():
    assert faults(catalogue(), our_uses()) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("english", "", "", None),
        ("english", "a-queen = Queen", "a-queen = Queen\na-king = King", "a-king is unused"),
        ("english", "a-queen = Queen", "a-queen = Queen\na-queen = Q", "defined twice"),
        ("english", "Queen", "{ a-king }", "refers to a-king"),
        ("german", "= Dame", "= { Dame", "de.ftl: Expected"),
        ("german", "a-queen", "a-dame", "de.ftl: a-queen is missing"),
        ("german", "a-queen", "a-dame", "de.ftl: a-dame is unused"),
        ("german", "{ $name }", "{ $nome }", "a-took must use"),
        ("german", "{ $name }", "Sie", "a-took must use"),
        ("german", "b>", "i>", "must have the tags"),
        ("python", "a-queen", "a-king", "a-king is missing"),
        ("python", "name=", "who=", "a-took takes"),
        ("python", '"a-queen"', "id", "spell out"),
        ("script", "count:", "number:", "a-took takes"),
        ("script", "name,", "...rest,", "spell out"),
        ("script", "language.ftl", "other.ftl", "import messages/language.ftl.js"),
        ("script", "language.ftl", "other.ftl", "other.ftl is imported, but missing"),
    ],
)
def test_the_checker_notices(tmp_path, file, old, new, fault):
    files = {"english": ENGLISH, "german": GERMAN, "python": PYTHON, "script": SCRIPT}
    files[file] = files[file].replace(old, new)
    uses = [*python_uses("a.py", files["python"]), *script_uses("a.js", files["script"])]
    found = faults(catalogue_of(tmp_path, files["english"], files["german"]), uses)
    assert fault in "\n".join(found) if fault else found == []


def took(count, name="Ann"):
    return Phrase("a-took", name=name, count=count, card=Phrase("a-queen"))


@pytest.mark.parametrize("german", [GERMAN, "\ufeff" + GERMAN.replace("\n", "\r\n")])
def test_one_file_adds_a_language_with_its_own_plurals_numbers_and_forms(tmp_path, german):
    source = catalogue_of(tmp_path, german=german)
    assert source.names == {"en": "English", "de": "Deutsch"}
    assert source.choose(["nl", "de_AT.UTF-8", "en"]) == "de"
    say = Language(source, "de").say
    assert say(took(1)) == "<b>Ann</b> nahm eine Dame."
    assert say(took(1200, ["Ann", "Bob"])) == "<b>Ann und Bob</b> nahm 1.200 Karten."


def test_a_name_makes_no_markup_and_the_pseudo_language_leaves_it_alone(tmp_path):
    pieces = Language(catalogue_of(tmp_path), "en-XA").pieces(took(2, "<b>{ $count }</b>"))
    assert pieces == [("", ""), ("<b>{ $count }</b>", "b"), (" tóóóók 2 cáárds.", "")]


def test_a_phrase_is_stored_whole_and_an_old_sentence_stays_as_it_is():
    assert restored(stored(took(1, ["Ann", Phrase("a-queen")]))) == took(
        1, ["Ann", Phrase("a-queen")]
    )
    assert restored("The round is over.") == "The round is over."


def test_cards_and_piles_have_their_english_names():
    for pack in (40, 52):
        cards = [card for card in CARDS if pack == 52 or card[0] not in "JQK"]
        assert [str(card_phrase(c, pack)) for c in cards] == [card_name(c, pack) for c in cards]
    named = [rank_phrase("A"), rank_phrase("A", 40), suit_phrase("H"), suit_phrase("H", 40)]
    assert list(map(str, named)) == ["Ace", "1", "hearts", "red"]
    piles = [str(pile_phrase(pile)) for pile in ("t2", "f", "r", "r3", "s")]
    assert piles == ["Column 2", "Foundation", "Reserve", "Fan 3", "Stock"]
