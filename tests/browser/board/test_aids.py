"""Marking the cards that can go to a foundation, and grouping the foundations by suit."""

import itertools

import pytest

from tests.support.board_room import Seated, open_bare_page, race_room, show
from tests.support.room import Room

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

_SPOTS = """(piles) => piles.map((pile) => {
  const { x, y, width, height } = pile.getBoundingClientRect();
  return { suit: pile.dataset.suit, cards: pile.dataset.cards, box: [x, y, x + width, y + height] };
})"""


async def marked(table):
    await table.read()
    piles = table.page.locator(".pile[aria-description]")
    return await piles.evaluate_all("(piles) => piles.map((pile) => pile.dataset.pile)")


async def spots(page):
    return await page.locator(".pile.shared").evaluate_all(_SPOTS)


@pytest.mark.parametrize(
    ("rules", "wanted", "before", "after"),
    [
        ("nerts", True, ["r", "t2"], ["w", "t2"]),
        ("nerts", False, [], []),
        ("nerts marking=forbidden", True, [], []),
    ],
)
async def test_the_marks_follow_the_foundations(phone, rules, wanted, before, after):
    room = Room(rules).arrange(
        {"r": "9C 2H", "w": "3H", "t": "KS | AD"}, {"r": "9D 2H", "t": "KS | KD"}, f="AH"
    )
    await open_bare_page(phone)
    table = await Seated(phone, room).sit(markPlayable=wanted)
    assert await marked(table) == before
    room.send("bob", "2H r f")
    room.wait()
    await table.hear()
    assert await marked(table) == after


async def test_a_foundation_keeps_its_place_in_its_suit_whoever_is_first(phone):
    room = Room().arrange({"r": "9C AH"}, {"r": "9D AH AS"})
    await open_bare_page(phone)
    table = await Seated(phone, room).sit(groupSuits=True)

    async def started():
        await table.read()
        return {(i, s["suit"], s["cards"]) for i, s in enumerate(await spots(phone)) if s["cards"]}

    await phone.keyboard.press("r")
    assert await started() == {(2, "hearts", "AH@0")}
    room.send("bob", "AS r f")
    await table.exchange()
    two = {(0, "spades", "AS@0"), (2, "hearts", "AH@0")}
    assert await started() == two
    room.send("bob", "AH r f")
    await table.hear()
    assert await started() == {*two, (3, "hearts", "AH@0")}


@pytest.mark.parametrize("teams", [1, 3, 7, 12])
async def test_grouped_foundations_fit_a_phone(phone, teams):
    await open_bare_page(phone)
    await show(phone, race_room("nerts", teams).views["ann"], groupSuits=True)
    boxes = [spot["box"] for spot in await spots(phone)]
    assert len(boxes) == 4 * teams
    assert all(left >= 0 and right <= phone.viewport_size["width"] for left, _, right, _ in boxes)
    for a, b in itertools.combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
