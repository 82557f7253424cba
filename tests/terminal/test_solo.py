import json

import pytest

from demon_client.terminal.board import widget
from demon_client.terminal.board.picking import PILE_KEYS
from demon_client.terminal.flows.game_setup import list_key
from demon_protocol.limits import MAX_MESSAGE_BYTES
from tests.support.network import BadNetwork
from tests.support.solo_games import EASY_DECK, EASY_WIN

EASY_KEYS = ["space" if move == "turn" else PILE_KEYS[move.split()[1]] for move in EASY_WIN]


@pytest.fixture(autouse=True)
def lasting_remarks(monkeypatch):
    """However slow the machine, a remark is still there when the test looks."""
    monkeypatch.setattr(widget, "REMARK_S", 60)


async def easy_game(screen, moves=0):
    record = {"game": "canfield", "deck": EASY_DECK, "moves": EASY_WIN[:moves]}
    await screen.app.client.solo(record=json.dumps(record))
    await screen.shows("space Turn")


def columns(screen):
    piles = screen.view["layouts"]["1"]["piles"]
    return [" ".join(piles[f"t{number}"][1]) for number in range(1, 5)]


async def test_a_record_is_won_by_keys_typed_ahead_and_not_counted(opened):
    async with opened() as screen:
        await easy_game(screen)
        for start in range(0, len(EASY_KEYS), 21):
            screen.press(*EASY_KEYS[start : start + 21])
            await screen.shows(f" {start + 21} moves")
        await screen.shows("Played out. It does not count.")
        screen.press("q")
        await screen.answer("Statistics", "s")
        await screen.shows("A game counts once it is won")


async def test_statistics_list_games_under_house_rules_apart(opened):
    async with opened() as screen:
        client = screen.app.client
        for rules in ({"draw": 1}, {"draw": 2}, {}):
            await client.solo(rules=rules, abandon=True)
            await client.turn()
        await client.solo(fresh=True, abandon=True)
        await screen.at_table("q")
        await screen.answer("Statistics", "s")
        await screen.shows("Canfield               1       0", "└ house rules          2       0")


@pytest.mark.long
async def test_an_export_and_a_shown_win_say_their_cost_first(opened):
    async with opened() as screen:
        await screen.app.client.solo(deal=65, rules={"casino": 52})
        await screen.at_table("space")
        await screen.shows("1 move")
        for entry, key, cost in [
            ("Export this game", "x", "A record shows the face-down cards"),
            ("Show me the win", "m", "lost here"),
            ("Restart this deal", "r", "One redo brings both back."),
        ]:
            await screen.at_table("q")
            await screen.answer(entry, key)
            await screen.answer(cost, "n")
        await screen.at_table("q")
        await screen.answer("Export this game", "x")
        await screen.answer("Export before the game is over?", "y")
        await screen.answer("Export to which file?", "escape")
        await screen.at_table("space")
        await screen.shows("2 moves")
        assert not screen.view["solo"]["assisted"]


@pytest.mark.long
async def test_every_solo_game_is_in_the_menu_and_takes_a_key(opened):
    async with opened() as screen:
        games = [game for game in await screen.app.client.games() if game["kind"] == "solo"]
        await screen.answer("Play solo", "s")
        for position, game in enumerate(games):
            await screen.answer("Which game?", list_key(position))
            await screen.shows(f"{game['title']} · ", "0 moves", "space Turn")
            can_turn = screen.view["hand"]["can_turn"]
            screen.press("space" if can_turn else PILE_KEYS[screen.app.client.moves()[0].source])
            await screen.shows("1 move")
            screen.press("q")
            await screen.answer("Another game", "g")


async def test_undo_redo_pause_restart_and_finish(opened):
    async with opened() as screen:
        await easy_game(screen)
        screen.press("r", "r", "z", "z", "y")
        await screen.shows("1 move", "r 12")
        screen.press("p")
        await screen.shows("Paused")
        assert "♦" not in screen.text
        screen.press("p")
        await screen.answer("r 12", "q")
        await screen.answer("Restart", "r")
        await screen.answer("Restart this deal?", "y")
        await screen.answer("r 13", "y")
        await screen.shows("1 move", "r 12")
        record = {"game": "canfield", "deck": EASY_DECK, "moves": EASY_WIN[:-1]}
        await screen.app.client.solo(record=json.dumps(record), abandon=True)
        await screen.answer("Press e", "e")
        await screen.shows("Played out. It does not count.")


async def test_a_card_is_placed_by_keys_clicks_and_drags(opened):
    async with opened() as screen:
        await easy_game(screen, 13)
        assert columns(screen) == ["4H", "4S", "5C", "5D"]
        screen.press("m", "1")
        await screen.shows("Where does the 4♥ go?")
        screen.press("4")
        await screen.shows("The 4♥ needs a black 5.")
        await screen.pilot.click(offset=screen.place_of("t1"), button=3)
        await screen.shows("Where does the 4♥ go?")
        await screen.pilot.click(offset=screen.place_of("t3"))
        await screen.shows("14 moves")
        await screen.pilot.mouse_down(offset=screen.place_of("t2"))
        await screen.pilot.mouse_up(offset=screen.place_of("s"))
        await screen.pilot.mouse_down(offset=screen.place_of("t2"))
        await screen.pilot.mouse_up(offset=screen.place_of("t4"))
        await screen.shows("15 moves")
        assert columns(screen) == ["", "", "5C 4H", "5D 4S"]
        await screen.pilot.click(offset=screen.place_of("t3"))
        await screen.pilot.click(offset=screen.place_of("s"))
        await screen.shows("17 moves")
        assert columns(screen) == ["", "", "5C", "5D 4S"]


async def test_a_deal_by_number_asks_before_a_game_is_lost(opened):
    async with opened() as screen:
        await easy_game(screen, moves=1)
        screen.press("r", "q")
        await screen.answer("Deal by number", "d")
        await screen.type("Which deal?", "12345678901234567890")
        await screen.answer("Give up this game?", "y")
        await screen.shows("deal 12345678901234567890")
        screen.press("?")
        await screen.shows("How to play Canfield", "Turn the stock.")


@pytest.mark.long
async def test_a_game_is_exported_and_imported(opened, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "canfield-game.json"
    file.write_text("Precious")
    async with opened() as screen:
        await easy_game(screen, moves=3)
        for answer, kept in (("n", True), ("y", False)):
            await screen.at_table("q")
            await screen.answer("Export this game", "x")
            await screen.answer("Export to which file?", "enter")
            await screen.answer("Replace that file?", answer)
            await screen.shows("space Turn" if kept else "The record is in")
            assert (file.read_text() == "Precious") == kept
        assert json.loads(file.read_text())["moves"] == EASY_WIN[:3]
        assert file.read_text().endswith("}\n"), "Files that are joined must stay apart."

        await screen.app.client.solo(deal=7, abandon=True)
        file.rename("my game.json")
        (tmp_path / "huge").write_bytes(b" " * MAX_MESSAGE_BYTES)
        (tmp_path / "empty").touch()
        for typed, result in {
            "nowhere": "There is no file",
            "huge": "huge is too large",
            "empty": "There is no record.",
            "'my game.json'": "3 moves",
        }.items():
            screen.app.clear_notifications()
            await screen.at_table("q")
            await screen.answer("Import a game", "f")
            await screen.type("Import which file?", typed)
            await screen.shows(result)


async def test_a_game_with_no_move_left_is_given_up_without_asking(opened):
    async with opened() as screen:
        await screen.app.client.solo(
            deal="2", rules={"reserve": 40, "columns": 1, "draw": 7, "passes": 1}
        )
        await screen.at_table("space", "space")
        await screen.answer("No useful move is left", "n")
        await screen.shows("0 moves")


@pytest.mark.long
async def test_house_rules_are_checked_together(opened):
    async with opened() as screen:
        await easy_game(screen)
        await screen.answer("Canfield", "q")
        await screen.answer("House rules", "o")
        await screen.answer("Base rank", "5")
        await screen.answer("no foundations", "5")
        await screen.answer("Use these rules", "y")
        await screen.answer("only sets of four can win", "6")
        await screen.answer("no building", "5")
        await screen.answer("Use these rules", "y")
        await screen.shows("0/13", "2 house rules")


async def test_a_lost_connection_is_shown_plays_nothing_and_mends(server, opened):
    async with BadNetwork(server) as network, opened(network.url) as screen:
        await easy_game(screen)
        network.cut(stay_down=True)
        await screen.answer("reconnecting", "r")
        await screen.shows("The connection is lost")
        network.down = False
        await screen.answer("● connected", "r")
        await screen.shows("1 move", "r 12")
