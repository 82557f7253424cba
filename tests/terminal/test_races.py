import stat

import pytest

from demon_client import Client
from demon_client.terminal.board import widget
from demon_client.terminal.board.picking import PILE_KEYS
from demon_client.terminal.keyring import Keyring, SavedPlayer
from demon_client.terminal.screens.lobby_text import match_terms
from demon_protocol.cards import card_name
from demon_protocol.party import PARTY_CODE, Hurry, StartTournament
from demon_protocol.ranking import QuickMatch
from demon_protocol.requests import Remove, Vote
from tests.support.announcer import announced
from tests.support.network import BadNetwork
from tests.support.parties import LAN_URL, OWN_URL, Command, living_room
from tests.support.waiting import eventually

AWKWARD = "[b]李🐢[/]"


@pytest.mark.parametrize(
    ("length", "said"), [({"rounds": 3}, "3 rounds"), ({"target": 50}, "First to 50")]
)
async def test_the_length_of_a_match_is_said_once(server, length, said):
    async with Client(server.url) as client:
        await client.create("nerts", length | {"reserve": 10})
        minutes, (other, _) = client.view["table"]["minutes"], client.view["table"]["house_rules"]
        assert match_terms(client.view) == f"{said}, about {minutes} minutes. {other}."


async def test_a_match_with_another_client_from_the_link_to_the_score_sheet(
    server, opened, monkeypatch
):
    async with Client(server.url, name=AWKWARD) as rival:
        await rival.create("nerts", {"rounds": 1, "reserve": 1, "columns": 8, "build": "any"})
        async with opened(rival.invitation) as screen:
            await screen.type("Your name", "Zoë")
            await screen.shows(AWKWARD, "Zoë", "Press enter when you are ready")
            await rival.chat("[red]hello[/red]")
            await screen.answer(f"{AWKWARD}: [red]hello[/red]", "/")
            await screen.type("Say", "[@click=app.quit]hi")
            await screen.answer("Zoë: [@click=app.quit]hi", "enter")
            await screen.shows(f"Waiting for {AWKWARD}.")
            await rival.ready()
            await screen.shows("space Turn", AWKWARD)

            await rival.request(Vote(round=rival.round, choice="shift"))
            await screen.answer("votes to shift the stocks", "v")
            monkeypatch.setattr(widget, "REMARK_S", 60)
            await screen.answer("Stuck?", "s")
            await screen.shows("the stocks have shifted")

            while not screen.view["hand"]["can_call"]:
                await clear_the_way(screen)
            await screen.answer("Press c to call!", "c")
            await screen.answer("Zoë won the match!", "t")
            await screen.shows("Score sheet", "cards/min", "closest", AWKWARD)


async def clear_the_way(screen):
    """Plays the reserve's card, or else empties a column for it, or else turns."""
    hand = screen.view["hand"]
    piles = screen.view["layouts"][hand["team"]]["piles"]
    whole = [move for move in screen.app.client.moves() if piles[move.source][1][0] == move.card]
    if move := min(whole, key=lambda move: move.source != "r", default=None):
        screen.press("m", PILE_KEYS[move.source], PILE_KEYS[move.target])
    else:
        screen.press("space")
    await screen.until(lambda view: view["hand"] != hand)


async def test_the_host_sets_up_the_table(opened):
    async with opened(name="Ada") as screen:
        await screen.answer("Open a table", "t")
        await screen.answer("this machine only", "b")
        await screen.answer("How good a bot?", "5")
        await screen.answer("Demon bot", "o")
        await screen.answer("Set up the table", "g")
        await screen.answer("Which game?", "4")
        await screen.answer("Colour Blitz: 2 seats", "o")
        await screen.answer("Lock the table", "l")
        await screen.answer("(private, locked)", "o")
        await screen.answer("Set up the table", "s")
        await screen.answer("Whose seat?", "2")
        await screen.answer("Remove from the table", "r")
        await screen.type("A number from 1 to 26", "99")
        await screen.type("99 will not do", "5")
        await screen.answer("reserve 5", "g")
        await screen.shows("round 1", "r 10")
        await screen.at_table("escape")
        await screen.answer("Leave the table", "l")
        await screen.answer("in the middle of a match", "y")
        await screen.shows("Race the bots")
        assert "Nerts with" not in screen.text


async def test_a_restart_gives_the_same_seat_and_a_removal_is_told(server, opened, tmp_path):
    async with Client(server.url) as host:
        await host.create(rules={"reserve": 7, "slide": "on", "penalty": 1, "out_bonus": 25})
        async with opened(host.invitation, "Ada") as screen:
            await screen.shows("2 seats taken", "Cards in the reserve: 7.", "going out: 25.")
        async with opened() as screen:
            await screen.answer("waiting to start", "1")
            await screen.answer("2 seats taken", "?")
            assert screen.view["you"]["seat"] == "2"
            await screen.shows("How to play")
            await host.request(Remove(seat="2"))
            await screen.shows("Race the bots", "The host has removed")
    (kept,) = (tmp_path / "terminal").iterdir()
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600


async def test_a_party_is_found_and_joined_under_a_token_of_its_own(server, opened):
    async with Client(server.url) as host:
        path = f"/t/{await host.create()}"
        # Under another name, the server is another one as far as the client can tell.
        async with (
            announced(f"\x1b[2J{AWKWARD}", server.port, path),
            opened(f"localhost:{server.port}", "Ada") as screen,
        ):
            first_token = screen.app.client.token
            await screen.answer("Find a party", "f")
            await screen.shows(AWKWARD)
            assert "\x1b" not in screen.text
            entries = screen.app.screen.list.entries
            screen.press(next(entry.key for entry in entries if entry.value.endswith(path)))
            await screen.shows("2 seats taken", "Ada")
            assert screen.app.client.token != first_token


@pytest.mark.long
async def test_a_guest_follows_a_tournament_from_table_to_table(opened, tmp_path):
    with (
        living_room() as (laptop, _),
        laptop.entered(),
        Command(laptop, tmp_path, "party") as party,
    ):
        party.until()
        async with Client(OWN_URL, name=AWKWARD) as host, opened(LAN_URL, "Ada") as screen:
            await screen.answer("Join the party", "a")
            await screen.shows(f"Invite with {LAN_URL}/party")
            await host.join(PARTY_CODE)
            await host.request(StartTournament(rounds=1, break_s=600))
            await screen.shows("Round 1 of 1 starts in 9:")
            await host.request(Hurry(round=1, phase="break"))
            await screen.shows("round 1", "r 13", AWKWARD)
            await host.request(Hurry(round=1, phase="playing"))
            await screen.answer("The final starts in", "t")
            await screen.shows("Standings", AWKWARD, "Ada")


async def test_a_turn_shows_before_the_server_answers(server, opened):
    async with BadNetwork(server) as network, opened(network.url) as screen:
        await screen.app.client.create(start=True)
        await screen.shows("space Turn", " 35 ")
        coming = screen.view["hand"]["next"]
        network.loses_answers = True
        screen.press("space")
        await screen.shows(" 32 ", *map(card_name, coming))
        assert screen.view["hand"]["waste"] == []
        network.cut()
        await screen.until(lambda view: view["hand"]["waste"] == coming)
        await screen.shows("● connected", " 32 ")


async def test_long_chat_leaves_room_to_answer(server, opened):
    async with Client(server.url) as host:
        await host.create()
        async with opened(host.invitation, "Ada") as screen:
            await screen.shows("2 seats taken")
            for number in range(7):
                await host.chat(f"<{number}> " + "長い " * 90 + f"[{number}]")
            await screen.answer("<6>", "/")
            await screen.shows("[6]")
            assert screen.app.screen.query_one("Input").region.bottom < 24


async def test_a_quick_match_seats_two_who_are_looking(server, opened):
    async with (
        Client(server.url, name="Grace", program=False) as rival,
        opened(name="Ada") as screen,
    ):
        await screen.answer("Quick match", "m")
        await screen.shows("Looking for rivals")
        while "code" not in (search := await rival.request(QuickMatch())):
            pass
        await rival.join(search["code"])
        await screen.shows(f"table {search['code']}", "Grace")


async def test_a_wrong_code_link_or_name_is_explained_and_the_menu_takes_clicks(opened):
    async with opened(name="Ada") as screen:
        await screen.answer("Join a table", "j")
        await screen.type("Paste its link", "BBBBBB")
        await screen.answer("There is no table", "j")
        await screen.type("Paste its link", "ftp://[b]")
        await screen.answer("'ftp://[b]' is not a", "n")
        await screen.type("Press enter alone", "\u200b")
        await screen.shows("That name will not do")
        rows = screen.text.splitlines()
        y = next(y for y, row in enumerate(rows) if "Race the bots" in row)
        await screen.pilot.click(offset=(14, y))
        await eventually(lambda: screen.app.client.at_table)
        await screen.shows("Sprite", "Goblin")


def test_a_damaged_keyring_is_a_new_player(tmp_path):
    keyring = Keyring(tmp_path)
    keyring.write("one", SavedPlayer(token="a" * 16))
    assert (keyring.read("one").token, keyring.read("two").token) == ("a" * 16, None)
    next((tmp_path / "terminal").iterdir()).write_bytes(b"\xff{")
    assert keyring.read("one") == SavedPlayer()
