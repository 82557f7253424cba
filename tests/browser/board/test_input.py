"""Taps, drags and keys, with arranged cards and a connection that waits for the test."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from demon_server.table import seating
from tests.support.board_paint import at_rest, painted_tops, picture
from tests.support.board_play import Drag, drag, pile, point_of, tap
from tests.support.board_room import Seated, open_bare_page, solo_room
from tests.support.browser import DESKTOP, PHONE, new_page
from tests.support.pages import assert_accessible
from tests.support.room import Room

pytestmark = pytest.mark.asyncio(loop_scope="session")

ANN = {"r": "9C 6H 5H", "t": "KS | 9H 8S | 6S | TC", "s": "2C 3C 4C 2D 3D 4D", "w": "JD 7D"}
BOB = {"r": "QC 5H", "t": "KD | QD | JS | TS", "s": "2S 3S"}


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def pages(browser):
    async with new_page(browser, DESKTOP) as mouse, new_page(browser, PHONE) as touch:
        await open_bare_page(mouse)
        await open_bare_page(touch)
        yield {"mouse": mouse, "touch": touch}


@pytest.fixture(params=["mouse", "touch"])
def either(request, pages):
    return pages[request.param]


@pytest.fixture
def page(pages):
    return pages["mouse"]


async def race(page, rules="nerts", f="AH-4H", **ann):
    return await Seated(page, Room(rules).arrange(ANN | ann, BOB, f=f)).sit()


async def test_a_tap_shows_in_the_next_frame_before_any_answer(either):
    table = await race(either)
    await tap(either, "r")
    seen = await table.read()
    assert (seen["tops"], seen["piles"]["r"], seen["settled"]) == (["5H"], [], False)
    seen = await table.exchange()
    assert (seen["tops"], seen["piles"]["r"], seen["settled"]) == (["5H"], ["6H"], True)
    assert table.room.tops == "5H"


async def test_a_tap_prefers_a_foundation_and_a_drag_chooses(either):
    table = await race(either)
    await drag(either, "5H", "r", "t3")
    assert (await table.read())["piles"]["t3"] == ["6S", "5H"]
    await table.exchange()
    await drag(either, "9H", "t2", "t4")
    await drag(either, "5H", "t3", "f")
    seen = await table.exchange()
    assert (seen["piles"]["t4"], seen["piles"]["t2"]) == (["TC", "9H", "8S"], [])
    assert table.room.tops == "5H"


@pytest.mark.parametrize("target", ["r", "w", "s"])
async def test_a_card_dropped_on_the_reserve_waste_or_stock_returns(either, target):
    table = await race(either, t="KS | 9H 8S | 6S | 7C")
    before, pictured = await table.read(), await picture(either)
    await drag(either, "6S", "t3", target)
    assert await table.read() == before
    assert await table.unsent() == []
    assert await picture(either) == pictured


async def test_a_drop_that_does_not_fit_is_explained(page):
    table = await race(page)
    before = await table.read()
    await drag(page, "7D", "w", "t1")
    assert (await table.read())["piles"] == before["piles"]
    assert await table.exchange() == before
    await expect(page.locator(".message")).to_have_text("The 7♦ needs a black 8.")


async def test_a_tap_on_a_card_with_no_play_sends_nothing(page):
    table = await race(page)
    await tap(page, "t1")
    assert await table.unsent() == []
    await expect(page.get_by_role("log")).to_contain_text("King of spades has no play.")


async def test_a_tap_waits_for_its_offer_and_a_later_turn_does_not_bury_it(page):
    table = await race(page, f="AD", w="")
    await tap(page, "s")
    assert (await table.read())["piles"]["w"] == ["4D", "3D", "2D"]
    await tap(page, "w")
    await tap(page, "s")
    assert [request["type"] for request in await table.unsent()] == ["turn"]
    await table.exchange()
    assert (table.room.tops, table.room.pile("ann", "w")) == ("2D", "4D 3D 4C 3C 2C")


@pytest.mark.long
async def test_a_rivals_play_leaves_a_drag_alone(either):
    table = await race(either)
    undragged = await picture(either, ".tray")
    async with Drag(either, "w") as held:
        await held.over("t2")
        await table.read()
        dragged = await picture(either, ".tray")
        table.room.send("bob", "5H r f")
        assert (await table.exchange())["tops"] == ["5H"]
        assert await picture(either, ".tray") == dragged != undragged
    assert (await table.exchange())["piles"]["t2"] == ["9H", "8S", "7D"]


async def test_the_glow_follows_a_rivals_play_under_a_held_card_that_keeps_still(page):
    table = await race(page)
    async with Drag(page, "r") as held:
        await held.over("f")
        await expect(pile(page, "f1")).to_contain_class("aimed")
        table.room.send("bob", "5H r f")
        await table.hear()
        await expect(page.locator(".aimed")).to_have_count(0)


async def test_a_partner_who_takes_the_dragged_card_ends_the_drag(page):
    table = await race(page)
    async with Drag(page, "r") as held:
        await held.over("t3")
        table.room.send("ann", "5H r f")
        await table.exchange()
    assert await table.unsent() == []
    assert (await table.read())["piles"]["r"] == ["6H"]


async def test_a_lost_contest_goes_home_with_the_winner_and_the_margin(page):
    table = await race(page)
    table.room.names["bob"] = "<b>Bob</b>"
    table.room.commit(seating.rename(table.room.table, "bob"))
    await tap(page, "r")
    table.room.send("bob", "5H r f")
    table.room.now += 23
    seen = await table.exchange()
    assert (seen["tops"], seen["piles"]["r"]) == (["5H"], ["5H"])
    await expect(page.locator(".message")).to_have_text(
        "\u2068<b>Bob</b>\u2069 was quicker by 23 ms"
    )
    await expect(page.locator('[data-nameplate="2"]')).to_contain_text("<b>Bob</b>")


async def test_a_beaten_card_goes_to_a_second_pile_that_takes_it(page):
    table = await race(page, f="AH-4H AH-4H")
    await tap(page, "r")
    table.room.send("bob", "5H r f")
    await table.hear()
    assert (await table.read())["tops"] == ["5H", "5H"]
    assert (await table.exchange())["piles"]["r"] == ["6H"]


async def test_a_card_slides_under_where_that_is_offered(page):
    table = await race(page, "nerts slide=on", r="9C 7H", t="KS | | 6S | TC")
    await drag(page, "7H", "r", "t3")
    assert (await table.read())["piles"]["t3"] == ["7H", "6S"]
    await table.exchange()
    assert table.room.pile("ann", "t3") == "7H 6S"


async def test_the_call_appears_with_an_empty_reserve(either):
    table = await race(either, r="5H")
    call = either.get_by_role("button", name="Call!")
    await expect(call).to_be_hidden()
    await tap(either, "r")
    await table.exchange()
    await assert_accessible(either)
    await call.click()
    await table.exchange()
    assert table.room.table.round.out.team == "1"


@pytest.mark.parametrize(
    ("keys", "changed", "cards"),
    [
        ("r", "r", "9C 6H"),
        ("w", "t2", "9H 8S 7D"),
        ("2", "t4", "TC 9H 8S"),
        ("Space", "w", "JD 7D 4D 3D 2D"),
        ("Shift+R 3", "t3", "6S 5H"),
        ("Shift+R Escape 3", "t3", "6S"),
        ("Shift+R f", "r", "9C 6H"),
        ("2 Shift+Digit4 ArrowUp 2", "t2", "8S"),
        ("2 Shift+Digit4 ArrowUp ArrowUp 2", "t2", "9H 8S"),
        ("ArrowRight ArrowRight Enter", "t2", "9H 8S 7D"),
    ],
)
async def test_keys(page, keys, changed, cards):
    table = await race(page)
    for key in keys.split():
        await page.keyboard.press(key)
        await table.exchange()
    assert table.room.pile("ann", changed) == cards


async def test_keys_are_left_to_a_field_that_has_the_focus(page):
    table = await race(page)
    field = await page.evaluate_handle("document.body.appendChild(document.createElement('input'))")
    await field.type("r w2")
    assert (await field.input_value(), await table.unsent()) == ("r w2", [])
    await field.evaluate("field => field.remove()")


async def test_a_screen_readers_click_plays_a_pile(page):
    table = await race(page)
    await page.get_by_role("button", name="Reserve: 5 of hearts, 3 cards").dispatch_event("click")
    assert (await table.exchange())["tops"] == ["5H"]


async def test_a_replay_takes_no_input(page):
    table = await Seated(page, Room().arrange(ANN, BOB, f="AH-4H")).sit(mode="replay")
    await tap(page, "r")
    await page.keyboard.press("s")
    assert await table.unsent() == []


async def test_the_cursor_is_sent_sparingly_and_ends_where_the_pointer_is(page):
    await race(page)
    started = await page.evaluate("performance.now()")
    for name in ["r", "t1", "t2", "t3", "t4", "w"] * 2 + ["f1"]:
        await page.mouse.move(*await point_of(page, name))
    await page.wait_for_function("reaches.at(-1) === 'f1'")
    told, ended = await page.evaluate("[reaches.length, performance.now()]")
    assert told <= 1 + (ended - started) / 200


async def test_a_rivals_cursor_and_the_lessons_pointer_show(page):
    await race(page)
    before = await picture(page)
    reach = """async () => {
      board.reached("2", "f1");
      await new Promise(requestAnimationFrame);
      return eyes.picture(".board");
    }"""
    assert await page.evaluate(reach) != before
    await page.evaluate("board.reached('2')")
    assert await picture(page) == before
    await page.evaluate("board.point({card: '5H', source: 'r', target: 'f'})")
    await expect(page.locator(".pointed")).to_have_attribute("data-card", "5H")
    await expect(pile(page, "f1")).to_contain_class("awaited")
    await page.evaluate("board.point(null)")
    await expect(page.locator(".pointed, .awaited")).to_have_count(0)


@pytest.mark.parametrize(("motion", "at_first"), [("reduce", "5H"), ("no-preference", "4H")])
async def test_a_played_card_sets_off_in_the_next_frame_and_flies_unless_motion_is_reduced(
    page, motion, at_first
):
    await page.emulate_media(reduced_motion=motion)
    await race(page)
    await at_rest(page)
    play = """async () => {
      const reserve = document.querySelector('.own[data-pile="r"]');
      const foundation = document.querySelector('[data-pile="f1"]');
      reserve.click();
      await new Promise(requestAnimationFrame);
      return [eyes.top(reserve), eyes.top(foundation)];
    }"""
    assert await page.evaluate(play) == ["?", at_first]
    assert (await painted_tops(page))["f1"] == "5H"


async def test_a_right_click_sends_a_card_to_a_foundation_or_says_why_not(page):
    table = await race(page)
    await page.mouse.click(*await point_of(page, "w"), button="right")
    assert (await table.exchange())["piles"]["w"][-1] == "7D"
    await expect(page.locator(".message")).to_contain_text("7♦")
    await page.mouse.click(*await point_of(page, "r"), button="right")
    assert (await table.exchange())["tops"] == ["5H"]


async def test_a_double_click_in_a_solo_game_plays_one_card_but_turns_twice(page):
    table = await Seated(page, solo_room("canfield")).sit()
    await page.evaluate("""() => import("/board/pending-plays.js").then(({ PendingPlays }) => {
      const { play } = PendingPlays.prototype;
      window.intents = [];
      PendingPlays.prototype.play = function (intent) {
        intents.push(intent.source);
        play.call(this, intent);
      };
    })""")
    for name in ("t1", "s"):
        await page.mouse.dblclick(*await point_of(page, name))
    await table.read()
    assert await page.evaluate("intents") == ["t1", "s", "s"]


async def test_a_press_on_another_pile_ends_the_keyboards_ring(page):
    await race(page)
    await pile(page, "t1").focus()
    await tap(page, "t1")
    await expect(pile(page, "t1")).to_be_focused()
    await tap(page, "s")
    await expect(page.locator(".pile:focus")).to_have_count(0)


async def test_a_press_on_the_board_takes_the_focus_from_a_field(either):
    await race(either)
    field = await either.evaluate_handle(
        "document.body.appendChild(document.createElement('input'))"
    )
    await field.focus()
    await tap(either, "t1")
    await expect(either.locator("input")).not_to_be_focused()
    await field.evaluate("field => field.remove()")


@pytest.mark.parametrize("wanted", [True, False])
async def test_sound_and_vibration_follow_the_settings(page, wanted):
    await Seated(page, Room().arrange(ANN, BOB, f="AH-4H")).sit(sound=wanted, vibration=wanted)
    await page.evaluate("""() => {
      window.effects = new Set();
      navigator.vibrate = () => effects.add("buzz");
      AudioBufferSourceNode.prototype.start = function (at) {
        const audible = this.buffer.getChannelData(0).some((sample) => sample > 0.05);
        if (audible && this.context instanceof AudioContext) effects.add("tone");
        AudioScheduledSourceNode.prototype.start.call(this, at);
      };
    }""")
    # The first tap wakes the audio, which takes a moment. The King has nowhere to go.
    await tap(page, "t1")
    if wanted:
        await page.wait_for_function(
            "document.querySelector('.own[data-pile=t1]').click(), effects.has('tone')"
        )
    await tap(page, "r")
    await at_rest(page)
    assert await page.evaluate("[...effects]") == (["tone", "buzz"] if wanted else [])


async def test_two_thumbs_play_at_once(pages):
    page = pages["touch"]
    table = await race(page)
    points = [await point_of(page, name) for name in ("r", "s")]
    fingers = [{"id": i, "x": x, "y": y} for i, (x, y) in enumerate(points)]
    touch = await page.context.new_cdp_session(page)
    for kind, down in [("touchStart", fingers[:1]), ("touchStart", fingers), ("touchEnd", [])]:
        await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": down})
    seen = await table.exchange()
    assert (seen["tops"], seen["piles"]["w"]) == (["5H"], ["4D", "3D", "2D"])
