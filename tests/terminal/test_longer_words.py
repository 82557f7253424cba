"""The terminal in a language whose words are longer than English ones."""

import pytest

from demon_client.links import parse_link
from demon_client.terminal.columns import Columns
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.text import explained, sanitised, wrapped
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


def test_a_no_break_space_holds_a_french_mark_to_its_word():
    assert wrapped("Tu es là\u00a0? Oui.", 9) == ["Tu es", "là\u00a0? Oui."]
    assert sanitised("\u00a0") == ""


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


@pytest.mark.long
async def test_a_deals_whole_number_can_be_read(lengthened, opened):
    async with opened() as screen:
        await screen.app.client.solo("canfield", deal="1234567890" * 2)
        await screen.shows("1234567890" * 2, "●")
        await screen.app.client.solo("variegated-demon", deal="9876543210")
        await screen.answer(screen.view["table"]["title"], "q")
        await screen.shows(t("terminal-deal-by-number"), "9876543210")


@pytest.mark.long
async def test_a_long_menu_scrolls_between_its_notes_and_its_detail(opened):
    entries = [Entry("", f"entry {n}", n, f"{'long ' * 20}detail {n}") for n in range(20)]
    async with opened() as screen:
        screen.app.start_flow(lambda app: app.choose("Heading", entries, "One note", "Another"))
        await screen.answer("Heading", "end")
        await screen.shows("One note", "entry 19", "detail 19")
