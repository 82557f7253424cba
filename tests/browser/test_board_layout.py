"""Every game fits every screen, and the page finds the same moves as the protocol's own code."""

import itertools

import pytest
import pytest_asyncio

from demon_protocol.offers import possible_moves
from tests.support.board_room import open_bare_page, race_room, show, solo_room
from tests.support.browser import visitor
from tests.support.layouts import RACES, SOLO_GAMES

pytestmark = pytest.mark.asyncio(loop_scope="session")

SCREENS = [(360, 640), (640, 360), (768, 1024), (1280, 800)]
BAR_HEIGHT = 44
ODD_SOLO = ["canfield columns=10 draw=7", "canfield columns=1", "superior reserve=40"]
ODD_RACES = ["nerts columns=1", "nerts columns=8 extra_columns=two draw=7"]

LAY_OUT = """async ([view, screens]) => {
  const { layOut } = await import("/board/geometry/table.js");
  return screens.map((screen) => {
    const { piles, plates } = layOut(view, screen);
    const named = piles.map(({ team, name, spot }) => [`${team ?? ""}${name}`, spot]);
    return [...named, ...plates.map(({ team, plate }) => [`plate ${team}`, plate])];
  });
}"""
STRAYS = """() => {
  for (const animation of document.getAnimations()) animation.finish();
  const felt = document.querySelector(".board").getBoundingClientRect();
  return [...document.querySelectorAll(".playing-card, .plate, .pile-count")].filter((element) => {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    const over = [felt.left - left, felt.top - top, right - felt.right, bottom - felt.bottom];
    return width && Math.max(...over) > 0;
  }).map((element) => element.parentElement.outerHTML.slice(0, 80));
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def page(browser):
    async with visitor(browser) as opened:
        await open_bare_page(opened)
        yield opened


def overlap(a, b):
    across = min(a["x"] + a["w"], b["x"] + b["w"]) - max(a["x"], b["x"])
    down = min(a["y"] + a["h"], b["y"] + b["h"]) - max(a["y"], b["y"])
    return across > 0.5 and down > 0.5


async def check_places(page, view, television=False):
    """Every pile has a place of its own on the felt, wide enough to read and to hit."""
    screens = [
        {"width": w, "height": h - BAR_HEIGHT, "leftHanded": left, "television": television}
        for (w, h), left in itertools.product(SCREENS, (False, True))
    ]
    own = [f"1{name}" for name in view["layouts"]["1"]["piles"]] if "hand" in view else []
    foundations = [f"f{i + 1}" for i in range(view["round"]["foundations"])]
    plates = [f"plate {team}" for team in view["layouts"] if "solo" not in view]
    for screen, boxes in zip(screens, await page.evaluate(LAY_OUT, [view, screens]), strict=True):
        places = dict(boxes)
        assert {*own, *foundations, *plates} <= set(places), screen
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


@pytest.mark.parametrize(
    ("rules", "teams"),
    [*(("nerts", n) for n in range(1, 13)), *itertools.product([*RACES[3:], *ODD_RACES], (2, 12))],
)
async def test_a_race_has_room_for_players_spectators_and_a_television(page, rules, teams):
    room = race_room(rules, teams)
    await check_places(page, room.views["ann"])
    await check_places(page, room.outlook.public)
    await check_places(page, room.outlook.public, television=True)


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
        assert await page.locator(".own [data-card]").count()
        assert await page.evaluate(STRAYS) == [], view["table"]["game"]


async def test_a_column_of_thirteen_closes_up_within_its_place(page):
    view = race_room("nerts", 4).views["ann"]
    view["layouts"]["1"]["piles"]["t1"] = (0, [f"{rank}S" for rank in "KQJT98765432A"])
    for width, height in SCREENS:
        await page.set_viewport_size({"width": width, "height": height})
        await show(page, view)
        assert await page.locator('.own[data-pile="t1"] [data-card]').count() == 13
        assert await page.evaluate(STRAYS) == []


async def test_the_page_finds_the_same_moves_as_the_protocol(page, games_under_way):
    find = "async (views) => views.map((await import('/board/offers.js')).possibleMoves)"
    views = [
        *games_under_way,
        *(solo_room(g, n, 9).views["ann"] for g in SOLO_GAMES for n in (2, 3)),
    ]
    expected = [[move._asdict() for move in possible_moves(view)] for view in views]
    assert any(expected)
    assert await page.evaluate(find, views) == expected


FOLLOW = """async ([view, updates]) => {
  const { patched } = await import("/net/patch.js");
  for (const [i, [patch, happened]] of updates.entries()) {
    board.update((view = patched(view, patch)), happened);
    if (i % 4 === 0) await new Promise(requestAnimationFrame);
  }
  // Rivals are drawn one to a frame, after the frame of the player's own cards.
  for (const _ in view.layouts) await new Promise(requestAnimationFrame);
}"""
DRAWN = """() => [...document.querySelectorAll(".pile, .plate")].map((pile) => {
  const cards = [...pile.querySelectorAll(".playing-card")];
  const seen = pile.matches(".shared") ? cards.slice(-1) : cards;
  const look = (card) => [card.innerHTML, card.offsetLeft, card.offsetTop];
  return [pile.ariaLabel, pile.textContent, seen.map(look)];
})"""


@pytest.mark.parametrize(("rules", "teams"), [("nerts", 4), ("colour-blitz", 8)])
async def test_following_a_race_draws_what_arriving_late_does(page, rules, teams):
    await page.set_viewport_size({"width": 768, "height": 1024})
    room, updates = race_room(rules, teams), []
    first = room.views["ann"]
    room.watchers.append(
        lambda news: updates.append([news.public | news.private.get("ann", {}), news.happened])
    )
    while len(updates) < 150 and room.table.phase == "playing":
        room.send("ann", "turn")
        room.wait(1500)
    await show(page, first)
    await page.evaluate(FOLLOW, [first, updates])
    followed = await page.evaluate(DRAWN)
    await show(page, room.views["ann"])
    assert room.views["ann"]["foundations"]
    assert followed == await page.evaluate(DRAWN)
