"""What the page says when people are away, idle, gone or shut out."""

import re

import pytest
from playwright.async_api import expect

from demon_client import Client
from demon_protocol import requests as rq
from demon_protocol.limits import MAX_SEATS
from demon_server.rules.progress import IDLE_MS
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race import rated
from tests.support.board_play import settled, tap
from tests.support.pages import (
    assert_accessible,
    button,
    close_dialog,
    dialog,
    from_menu,
    link,
    open_table,
    panel,
    sees,
)
from tests.support.room_page import RoomPage
from tests.support.scenes import go_away, named_room, rated_room, score_round
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.long
async def test_a_host_is_told_why_no_deal_comes_and_asked_about_those_missing(phone):
    room = named_room("nerts", "ann bob cy dee").start()
    score_round(room)
    go_away(room, "bob", "cy", "dee")
    await RoomPage(phone, room, "ann").open()
    await sees(phone, "No deal while Bob and 2 others are away")
    await assert_accessible(phone)
    await button(phone, "Deal now").click()
    question = dialog(phone, "Deal without them?")
    await sees(question, "Bob, Cy and Dee are away.")
    room.arrive("cy")
    await sees(question, "Bob and Dee are away.")
    assert room.table.phase == "scored"
    await button(question, "Deal without them").press("Enter")
    await eventually(lambda: room.table.phase == "countdown")
    assert list(room.table.dealt.layouts) == ["1", "3"]


async def test_a_deal_that_waits_for_someone_counts_down(phone):
    room = named_room("nerts", "ann bob cy")
    room.drop("cy")
    room.send("bob", rq.Ready())
    await RoomPage(phone, room, "ann").open()
    await button(phone, "Start the race").click()
    await sees(phone, "Waiting for Cy to come back")
    await expect(phone.get_by_role("timer")).to_have_text(re.compile(r"^[1-5]\d\ss$"))


async def test_someone_who_sat_a_round_out_is_told_so_and_the_sheet_shows_it(phone):
    room = named_room("nerts", "ann bob cy").start()
    score_round(room)
    go_away(room, "cy")
    room.start()
    await RoomPage(phone, room, "cy").open()
    await sees(phone, "This round was dealt without you")
    score_round(room)
    await sees(phone, "You sat it out, and lost no points.")
    await expect(phone.locator(".standings .own")).to_have_text(
        re.compile(r"1\s*Cy\s*Sat out round 2\s*Total\s*−26")
    )
    await expect(phone.get_by_role("img", name="Cy: -26, -26")).to_be_visible()
    await assert_accessible(phone)


async def test_the_vote_counts_only_those_who_must_agree(desktop):
    room = named_room("nerts", "ann bob").start()
    room.arrive("late")
    room.send("bob", "vote end")
    await RoomPage(desktop, room, "ann").open()
    await expect(button(desktop, "Stuck? 1/2")).to_be_visible()


async def test_an_idle_rated_player_is_warned_until_they_play(phone):
    room = rated_room()
    await RoomPage(phone, room, "ann").open()
    await settled(phone)
    room.commit([ev.Warned("1")])
    await expect(phone.get_by_role("alert")).to_contain_text(re.compile(r"Still there\? \d+\ss"))
    await assert_accessible(phone)
    await tap(phone, "s")
    await expect(phone.get_by_role("alert")).to_have_count(0)


async def test_a_rival_sees_the_forfeit_coming_and_is_then_offered_a_new_match(phone):
    room = rated_room()
    await RoomPage(phone, room, "ann").open()
    await settled(phone)
    room.drop("bob")
    await expect(phone.locator(".forfeiting")).to_have_text(
        re.compile(r"Bob\s*is away\s*Forfeits in \d+\ss")
    )
    await assert_accessible(phone)
    room.wait(rated.AWAY_MS)
    await sees(phone, "You won the match")
    await sees(phone, "Your rivals have left")
    await expect(button(phone, "Unrated rematch")).to_have_count(0)
    await assert_accessible(phone)
    await phone.keyboard.press("n")
    await phone.wait_for_url("**/quick")


async def test_n_gets_ready_at_a_rated_table(desktop):
    room = rated_room()
    score_round(room)
    await RoomPage(desktop, room, "ann").open()
    await sees(desktop, "Next round in")
    await desktop.keyboard.press("n")
    await expect(button(desktop, "Not ready")).to_be_visible()
    assert room.table.seats["1"].ready


async def test_a_match_that_is_called_off_says_so(desktop):
    table = await RoomPage(desktop, rated_room(), "ann").open()
    await settled(desktop)
    table.tell(type="dismissed", reason=seating.CALLED_OFF)
    await sees(desktop, "was called off")
    await expect(link(desktop, "New match")).to_be_visible()


async def test_back_leaves_the_search_that_follows_a_rival_who_never_came(desktop):
    room = named_room("nerts", "ann bob")
    room.drop("bob")
    room.commit([ev.Directed("players"), ev.Rated()])
    await desktop.goto("/games")
    await RoomPage(desktop, room, "ann").open()
    await sees(desktop, "Rivals found")
    room.wait(rated.ARRIVAL_MS)
    await sees(desktop, "that match was called off")
    await sees(desktop, "Finding rivals")
    await desktop.evaluate("history.back()")
    await desktop.wait_for_url("**/games")


async def test_a_watcher_is_told_why_the_bots_stand_still(phone):
    room = named_room("nerts", "ann", bots=[3]).start()
    room.drop("ann")
    await RoomPage(phone, room, "wes").open("/t/TABLE/watch")
    await sees(phone, "The game stands still")
    await assert_accessible(phone)
    room.arrive("ann")
    await expect(phone.get_by_text("The game stands still")).to_have_count(0)


async def test_a_stand_in_host_cannot_remove_the_owner(desktop):
    room = named_room("nerts", "ann bob cy")
    room.drop("ann")
    room.wait(IDLE_MS)
    await RoomPage(desktop, room, "bob").open()
    await sees(desktop, "Ann’s table")
    await sees(desktop, "Standing in as host")
    for player, removals in {"Ann": 0, "Cy": 1}.items():
        await button(desktop, f"Options for {player}").press("Enter")
        await expect(dialog(desktop, player)).to_be_visible()
        await expect(button(desktop, "Remove from the table")).to_have_count(removals)
        await close_dialog(desktop)


async def test_a_partys_table_has_no_lock_or_listing_and_only_bots_can_be_removed(desktop):
    room = named_room("nerts", "ann bob", bots=[1])
    room.commit([ev.Supervised()])
    await RoomPage(desktop, room, "ann").open()
    for player, removals in {"Bob": 0, "Goblin": 1}.items():
        await button(desktop, f"Options for {player}").press("Enter")
        await expect(dialog(desktop, player)).to_be_visible()
        await expect(button(desktop, "Remove from the table")).to_have_count(removals)
        await close_dialog(desktop)
    for switch in ("Locked", "Public table"):
        await expect(desktop.get_by_label(switch)).to_have_count(0)


async def test_a_thirteenth_person_watches_until_a_seat_is_free(phone):
    room = named_room("nerts", "ann", bots=[1] * (MAX_SEATS - 1))
    await RoomPage(phone, room, "zed").open()
    await sees(phone.locator(".ready-bar"), "The table is full, so you’re watching")
    await expect(link(phone, "Take a seat")).to_have_count(0)
    room.send("ann", rq.Remove(seat="2"))
    await sees(phone, "A seat is free")
    await link(phone, "Take a seat").click()
    await eventually(lambda: room.table.seat_of("zed"))


async def test_a_bot_that_is_removed_in_mid_match_holds_no_seat(desktop):
    room = named_room("nerts", "ann", bots=[1] * (MAX_SEATS - 1)).start()
    room.send("ann", rq.Remove(seat="2"))
    await RoomPage(desktop, room, "ann").open()
    await from_menu(desktop, "Players and invitations")
    await sees(desktop, "free once this round is over")
    await close_dialog(desktop)
    score_round(room)
    players = panel(desktop, "Players").get_by_role("listitem")
    await expect(players).to_have_count(MAX_SEATS - 1)
    await button(desktop, "Add a bot").click()
    await expect(players).to_have_count(MAX_SEATS)
    await expect(button(desktop, "Add a bot")).to_have_count(0)


async def test_the_back_arrow_asks_a_host_who_can_then_come_back_to_a_locked_table(desktop):
    path = await open_table(desktop)
    await desktop.get_by_label("Locked").click()
    await sees(desktop, "The table is locked")
    await desktop.get_by_label("Your name").fill("Ann")
    await button(desktop, "Save name").click()
    await button(desktop, "Leave the table").click()
    await sees(dialog(desktop, "Leave the table?"), path[3:])
    await button(desktop, "Leave").click()
    await expect(link(desktop, "Race the bots")).to_be_visible()
    await desktop.goto(path)
    await sees(desktop, "Your table")


async def test_earlier_chat_comes_back_in_order_once_and_quietly(phone, server):
    async with Client(server.socket_url, name="Bob") as bob:
        await bob.join((await open_table(phone))[3:])
        said = phone.get_by_role("log").locator("p > bdi")
        await bob.chat("one")
        await expect(said).to_have_text(["one"])
        await phone.context.set_offline(True)
        await sees(phone, "No connection to the server")
        await bob.chat("two")
        await phone.context.set_offline(False)
        await expect(said).to_have_text(["one", "two"])
        await phone.reload()
        await expect(said).to_have_text(["one", "two"])
        assert await phone.locator(".ticker p").count() == 0
