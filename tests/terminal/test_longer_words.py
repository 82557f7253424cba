"""The terminal in a language whose words are longer than English ones."""

import pytest

from demon_client.links import parse_link
from demon_client.terminal.columns import Columns
from demon_client.terminal.text import explained
from demon_client.terminal.words import t, use_language
from demon_protocol.requests import Rename


@pytest.fixture
def lengthened(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en-XA")
    use_language("")
    yield
    use_language("en")


def test_columns_widen_for_a_heading_and_give_way_to_fit():
    assert Columns(["a", "lengthy"], 4, 20).row([1, 22]) == "   1      22"
    assert Columns(["a", "lengthy"], 4, 10).headings == " a lengthy"
    assert Columns(["a", "b", "c"], 4, 20).row(["", "sat out", 3]) == " sat out   3"


def test_errors_are_english_for_a_program_and_worded_for_a_player(lengthened):
    with pytest.raises(ValueError, match="is not a link") as raised:
        parse_link("ftp://" + "x" * 5000)
    assert "línk" in explained(raised.value).replace("íí", "í")
    with pytest.raises(ValueError, match="visible") as raised:
        Rename(name="\u2800")
    assert explained(raised.value).endswith(t("terminal-blank"))


@pytest.mark.long
async def test_the_menu_key_and_a_long_sentence_stay_on_the_screen(lengthened, opened):
    async with opened() as screen:
        await screen.shows(t("terminal-rank-hint"))
        await screen.app.client.solo("canfield")
        await screen.shows(t("terminal-does-turn"), t("terminal-does-help"), t("board-menu"))
        sentence = t("terminal-where-to", card="7♥", founds=True)
        screen.app.table.board.say(sentence)
        await screen.shows(*sentence.split())
