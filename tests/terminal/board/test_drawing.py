"""Drawing and picking, on the views of real games."""

import random

import pytest
from rich.cells import cell_len

from demon_client import Client
from demon_client.terminal.board.canvas import Canvas, Spot
from demon_client.terminal.board.drawing import draw_board
from demon_client.terminal.board.faces import index
from demon_client.terminal.board.own_layout import own_piles
from demon_client.terminal.board.picking import PILE_KEYS, Picking
from demon_protocol.cards import CARDS, RANKS
from demon_protocol.offers import Possible, possible_moves
from demon_protocol.patches import patched
from tests.support.layouts import RACES, SOLO_GAMES

#: What 80 by 24 leaves between the top line and the keys.
FELT = (80, 22)
WIDEST = [
    ("duchess", {"columns": 10, "packs": 2, "reserve": 40, "draw": 7}),
    ("duchess", {"columns": 10, "reserve": 12}),
    ("superior", {"columns": 10, "packs": 2, "reserve": 40}),
    ("selective", {"columns": 10, "face": "up", "packs": 2, "reserve": 40}),
    ("canfield", {"columns": 1, "reserve": 0}),
]


@pytest.fixture
async def client(server):
    async with Client(server.url) as client:
        yield client


def drawn(view, size=FELT):
    canvas = Canvas(*size)
    draw_board(canvas, view, Picking(), now_ms=10**15)
    rows = [strip.text for strip in canvas.strips()]
    assert {cell_len(row) for row in rows} == {size[0]}
    return canvas, rows


def assert_every_pile_shows(view):
    """Each card is where a click on its pile finds it, so nothing is cut off or drawn over."""
    canvas, rows = drawn(view)
    under = {}
    for (x, y), spot in sorted(canvas.spots.items(), key=lambda item: item[0][::-1]):
        under[spot.pile] = under.get(spot.pile, "") + rows[y][x : x + 1]
    for name, (_, cards) in own_piles(view).items():
        assert name == "s" or PILE_KEYS[name] in under[name]
        for card in cards:
            assert index(card, view["round"]["pack"]) in under[name], "\n".join(rows)
    if view["table"]["rules"].get("base") != "none":
        for foundation in view["foundations"].values():
            assert index(foundation["top"], view["round"]["pack"]) in under["f"]


def assert_keys_reach_every_move(view):
    for move in possible_moves(view):
        picking = Picking()
        picking.arm()
        picking.press(view, move.source)
        for step in [-1] * 13 + [1] * 13:
            if picking.card != move.card:
                picking.shift(view, step)
        assert picking.press(view, move.target) == move


@pytest.mark.parametrize(("game", "rules"), [(game, {}) for game in SOLO_GAMES] + WIDEST)
async def test_a_solo_game_fits_and_every_move_has_keys(client, game, rules):
    rng = random.Random(1)
    await client.solo(game, rules, deal=7)
    for _ in range(25):
        assert_every_pile_shows(client.view)
        assert_keys_reach_every_move(client.view)
        if client.moves():
            await client.move(*rng.choice(client.moves()))
        if client.view["hand"]["can_turn"]:
            await client.turn()


@pytest.mark.parametrize(
    ("game", "rules", "bots"),
    [(game, {}, bots) for game in RACES for bots in (1, 11)]
    + [("nerts", {}, bots) for bots in (0, 2, 3, 4, 6, 9)]
    + [("colour-blitz", {"columns": 8}, 1)],
)
@pytest.mark.long
async def test_a_race_fits_with_every_foundation_started(client, game, rules, bots):
    await client.create(game, rules, bots=bots, start=True)
    view = await client.until(lambda view: "hand" in view)
    await client.leave()
    count = view["round"]["foundations"]
    foundations = {
        f"f{number + 1}": {"top": RANKS[number % 9] + "CDHS"[number % 4], "size": 1, "at": 0}
        | {"team": "1"}
        for number in range(count)
    }
    view = patched(view, {"foundations": foundations})
    assert_every_pile_shows(view)
    text = "\n".join(drawn(view)[1])
    assert all(seat["name"] in text for seat in view["seats"].values() if "bot" in seat)
    watched = "\n".join(drawn(patched(view, {"hand": None, "you": None}))[1])
    assert all(seat["name"][:8] in watched for seat in view["seats"].values())
    assert index(foundations[f"f{count}"]["top"], view["round"]["pack"]) in watched


@pytest.mark.parametrize("name", ["李小龍" * 9, "👩‍👩‍👧" * 6, "e\u0301" * 16, "\x1b[2J[b]x"])
async def test_no_name_shifts_its_row_or_reaches_the_terminal_as_an_escape(client, name):
    await client.create(bots=11, start=True)
    view = await client.until(lambda view: "hand" in view)
    await client.leave()
    _, rows = drawn(patched(view, {"seats": {"2": {"name": name}}}))
    assert "\x1b" not in rows[0]
    assert cell_len(rows[0].partition("Goblin")[0]) == drawn(view)[1][0].index("Goblin")


async def test_a_column_too_long_for_the_screen_keeps_both_its_ends(client):
    await client.solo(deal=1)
    view = patched(client.view, {"layouts": {"1": {"piles": {"t1": [0, list(CARDS[:20])]}}}})
    canvas, rows = drawn(view)
    x, y = next(at for at, spot in canvas.spots.items() if spot == Spot("t1", "AC"))
    column = [row[x : x + 7].strip() for row in rows[y:]]
    assert column[:3] == ["A♣", "+7", "9♣"]
    assert column[-1] == "7♦"


@pytest.mark.parametrize("size", [(1, 1), (20, 5), (60, 12), (200, 60)])
async def test_any_size_of_terminal_can_be_drawn(client, size):
    await client.solo("superior", deal=1)
    assert len(drawn(client.view, size)[1]) == size[1]
    await client.create(bots=11, start=True)
    view = await client.until(lambda view: "hand" in view)
    await client.leave()
    assert len(drawn(view, size)[1]) == size[1]


def view_with(offer, *columns, tops=()):
    piles = {f"t{number}": (0, column.split()) for number, column in enumerate(columns, 1)}
    return {
        "round": {"id": 1, "pack": 52},
        "layouts": {"1": {"piles": piles}},
        "foundations": {f"f{number}": {"top": top} for number, top in enumerate(tops, 1)},
        "hand": {"team": "1", "offers": {"w": [offer]}},
    }


SEVEN = {"card": "7H", "foundation": ["6H"], "column": ["8C", "8S", ""]}


@pytest.mark.parametrize(
    ("view", "outcome"),
    [
        (view_with(SEVEN, "8C", "8S", tops=["6H"]), Possible("7H", "w", "f")),
        (view_with(SEVEN, "KD", "8S"), Possible("7H", "w", "t2")),
        (view_with(SEVEN, "KD", "", ""), Possible("7H", "w", "t2")),
        (view_with(SEVEN, "8C", "8S"), None),
        (view_with(SEVEN, "8C", ""), None),
        (view_with(SEVEN, "KD"), "The 7♥ has nowhere to go."),
        (view_with(SEVEN | {"under": ["6S"]}, "6S"), Possible("7H", "w", "t1", under=True)),
    ],
)
def test_one_press_plays_a_card_unless_there_is_a_real_choice(view, outcome):
    assert Picking().press(view, "w") == outcome


def test_a_card_that_a_partner_takes_is_no_longer_in_the_hand():
    picking, view = Picking(), view_with(SEVEN, "8C", "8S")
    picking.press(view, "w")
    picking.drop_if_gone(view_with(SEVEN, "8C", "8S", tops=["AD"]))
    assert picking.lifted(view) == "7H"
    picking.drop_if_gone(view_with(SEVEN | {"card": "7D"}, "8C", "8S"))
    assert picking == Picking()
