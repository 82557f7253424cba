"""Every game fits every screen, and the page finds the same moves as the protocol's own code."""

import itertools

import pytest
import pytest_asyncio

from demon_protocol.languages.encoding import worded
from demon_protocol.offers import possible_moves
from tests.support.board_paint import at_rest
from tests.support.board_play import read_table
from tests.support.board_room import open_bare_page, race_room, show, solo_room
from tests.support.browser import new_page
from tests.support.layouts import RACES, SOLO_GAMES

pytestmark = pytest.mark.asyncio(loop_scope="session")

SCREENS = [(360, 640), (640, 360), (768, 1024), (1280, 800)]
BAR_HEIGHT = 44
ODD_SOLO = ["canfield columns=10 draw=7", "canfield columns=1", "superior reserve=40"]
ODD_RACES = ["nerts columns=1", "nerts columns=8 extra_columns=two draw=7"]

LAY_OUT = """async ([view, screens]) => {
  const { layOut } = await import("/board/geometry/board.js");
  return screens.map((screen) => {
    const { piles, nameplates } = layOut(view, screen);
    const named = piles.map(({ team, name, spot }) => [`${team ?? ""}${name}`, spot]);
    return [...named, ...nameplates.map(({ team, nameplate }) => [`nameplate ${team}`, nameplate])];
  });
}"""
#: The edges of the board that cut through a card or a count.
STRAYS = """() => {
  const { x, y, width, height } = document.querySelector(".board").getBoundingClientRect();
  const edges = {
    left: { x, y, width: 1, height },
    right: { x: x + width - 1, y, width: 1, height },
    top: { x, y, width, height: 1 },
    bottom: { x, y: y + height - 1, width, height: 1 },
  };
  const solid = (value, i) => i % 4 === 3 && value === 255;
  return Object.keys(edges).filter((edge) => eyes.pixels(edges[edge]).some(solid));
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def page(browser):
    async with new_page(browser) as opened:
        await open_bare_page(opened)
        yield opened


def overlap(a, b):
    across = min(a["x"] + a["w"], b["x"] + b["w"]) - max(a["x"], b["x"])
    down = min(a["y"] + a["h"], b["y"] + b["h"]) - max(a["y"], b["y"])
    return across > 0.5 and down > 0.5


async def check_places(page, view, television=False):
    """Every pile has a place of its own on the board, wide enough to read and to hit."""
    screens = [
        {"width": w, "height": h - BAR_HEIGHT, "leftHanded": left, "television": television}
        for (w, h), left in itertools.product(SCREENS, (False, True))
    ]
    own = [f"1{name}" for name in view["layouts"]["1"]["piles"]] if "hand" in view else []
    foundations = [f"f{i + 1}" for i in range(view["round"]["foundations"])]
    nameplates = [f"nameplate {team}" for team in view["layouts"] if "solo" not in view]
    laid_out = await page.evaluate(LAY_OUT, [worded(view), screens])
    for screen, boxes in zip(screens, laid_out, strict=True):
        places = dict(boxes)
        assert {*own, *foundations, *nameplates} <= set(places), screen
        for name, box in boxes:
            assert 0 <= box["x"] <= screen["width"] - box["w"], (name, screen)
            assert 0 <= box["y"] <= screen["height"] - box["h"], (name, screen)
            smallest = 24 if name in own else 20 if name in foundations else 16
            assert box.get("card", box["h"]) >= smallest, (name, screen)
        for (one, a), (other, b) in itertools.combinations(boxes, 2):
            assert not overlap(a, b), (one, other, screen)
        if own and "solo" not in view:
            assert (places["1s"]["x"] < screen["width"] / 2) == screen["leftHanded"]


@pytest.mark.parametrize("rules", [*SOLO_GAMES, *ODD_SOLO])
async def test_a_solo_game_has_room(page, rules):
    await check_places(page, solo_room(rules).views["ann"])


@pytest.mark.long
@pytest.mark.parametrize(
    ("rules", "teams"),
    [*(("nerts", n) for n in range(1, 13)), *itertools.product([*RACES[3:], *ODD_RACES], (2, 12))],
)
async def test_a_race_has_room_for_players_spectators_and_a_television(page, rules, teams):
    room = race_room(rules, teams)
    await check_places(page, room.views["ann"])
    await check_places(page, room.tracker.public)
    await check_places(page, room.tracker.public, television=True)


@pytest.fixture(scope="module")
def games_under_way():
    solo = [solo_room(name, moves=120) for name in SOLO_GAMES]
    races = [race_room("nerts", 12, 20_000), race_room("colour-blitz", 2, 9_000)]
    return [room.views["ann"] for room in (*solo, *races, race_room("nerts slide=on", 4))]


@pytest.mark.parametrize(("width", "height"), SCREENS)
async def test_no_card_leaves_the_screen(page, games_under_way, width, height):
    await page.set_viewport_size({"width": width, "height": height})
    for view in games_under_way:
        await show(page, view, largePrint=width == 640)
        await at_rest(page)
        assert any((await read_table(page))["piles"].values())
        assert await page.evaluate(STRAYS) == [], view["table"]["game"]


async def test_a_column_of_thirteen_closes_up_within_its_place(page):
    view = race_room("nerts", 4).views["ann"]
    view["layouts"]["1"]["piles"]["t1"] = (0, [f"{rank}S" for rank in "KQJT98765432A"])
    for width, height in SCREENS:
        await page.set_viewport_size({"width": width, "height": height})
        await show(page, view)
        await at_rest(page)
        assert len((await read_table(page))["piles"]["t1"]) == 13
        assert await page.evaluate(STRAYS) == []


async def test_the_page_finds_the_same_moves_as_the_protocol(page, games_under_way):
    find = "async (views) => views.map((await import('/board/offers.js')).possibleMoves)"
    views = [
        *games_under_way,
        *(solo_room(g, n, 9).views["ann"] for g in SOLO_GAMES for n in (2, 3)),
    ]
    expected = [[move._asdict() for move in possible_moves(view)] for view in views]
    assert any(expected)
    assert await page.evaluate(find, worded(views)) == expected


async def test_three_rivals_cards_can_be_read_on_an_upright_phone(page):
    await page.set_viewport_size({"width": 360, "height": 640})
    await show(page, race_room("nerts", 4).views["ann"])
    assert (await page.locator(".rival").first.bounding_box())["width"] >= 24


@pytest.mark.parametrize(("width", "height"), SCREENS)
async def test_a_solo_games_reserve_is_labelled(page, width, height):
    await page.set_viewport_size({"width": width, "height": height})
    await show(page, solo_room("canfield").views["ann"])
    label = "(pile) => getComputedStyle(pile, '::after').content"
    assert "Reserve" in await page.locator('[data-pile="r"]').evaluate(label)
