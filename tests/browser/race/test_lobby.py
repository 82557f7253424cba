"""Gathering a table, and what its host may do."""

import msgpack
import pytest
from playwright.async_api import expect

from demon_client import Client
from tests.support.board_play import settled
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
    sit_down,
)
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")


def player(page, name):
    return panel(page, "Players").get_by_role("listitem").filter(has=page.get_by_title(name))


async def show_credit(page, credit_ms):
    """Tells the page that the seats have this credit, whatever the server has measured."""

    def connect(page_end):
        def notice(data):
            message = msgpack.unpackb(data)
            seats = (message.get("view") or message.get("patch") or {}).get("seats", {})
            for name, seat in seats.items():
                if seat and name in credit_ms:
                    seat["credit_ms"] = credit_ms[name]
            page_end.send(msgpack.packb(message))

        page_end.connect_to_server().on_message(notice)

    await page.route_web_socket("**/ws", connect)


@pytest.mark.long
async def test_a_guest_sees_what_the_host_sets_and_can_be_removed(desktop, phone):
    host, guest = desktop, phone
    code = (await open_table(host))[3:]
    await host.get_by_label("Your name").fill("Ada")
    await button(host, "Save name").click()
    await host.get_by_label("Public table").click()

    await show_credit(guest, {"1": 40, "2": 0})
    await guest.goto("/")
    await sees(panel(guest, "Join a table"), "Nerts with Ada")
    await assert_accessible(guest)
    await guest.get_by_label("Table code").fill(f"{code[:3]} {code[3:]}".lower())
    await button(guest, "Join").click()
    await guest.get_by_label("Your name").fill("Bea")
    await assert_accessible(guest)
    await guest.keyboard.press("Enter")
    await sees(guest, "Ada’s table")
    await expect(button(guest, "Change rules")).to_have_count(0)
    await button(guest, "I’m ready").click()
    await expect(player(host, "Bea")).to_contain_text("Ready")

    await button(host, "Change rules").click()
    await host.get_by_label("Sliding under").select_option("on")
    await host.get_by_label("Points to win").fill("50")
    await button(host, "Use these rules").click()
    chips = guest.get_by_label("House rules").get_by_role("listitem")
    await expect(chips).to_have_text(["Sliding under: on", "Points to win: 50"])
    await expect(player(guest, "Bea")).to_contain_text("Not ready")

    await button(host, "Add a bot").click()
    await button(host, "Options for Goblin").click()
    await host.get_by_label("Level").select_option(label="Sharp")
    await host.get_by_label("Partner", exact=True).select_option(label="Bea")
    await host.get_by_label("Cards in the reserve").select_option("9")
    await expect(player(guest, "Goblin")).to_contain_text(
        "Sharp bot · Careful · With Bea · Reserve of 9"
    )
    await assert_accessible(host)
    await host.get_by_label("Partner", exact=True).select_option(label="Nobody")
    await expect(player(guest, "Goblin")).not_to_contain_text("With Bea")
    await close_dialog(host)
    await expect(player(guest, "Ada")).to_contain_text("40 ms credit")
    await expect(player(guest, "Bea")).not_to_contain_text("credit")
    await assert_accessible(host)
    await assert_accessible(guest)

    await button(host, "Options for Bea").click()
    await button(host, "Remove from the table").click()
    await button(host, "Remove").click()
    await sees(guest, "removed you")
    await host.get_by_label("Locked").click()
    await sees(host, "The table is locked")
    await guest.evaluate("localStorage.clear()")
    await guest.goto(f"/t/{code}")
    await sees(guest, "The host has locked this table.")


@pytest.mark.long
async def test_a_wrong_code_is_reported_before_a_name_is_asked_for(desktop, phone):
    code = (await open_table(desktop))[3:]
    await phone.goto("/t/BBBBBB")
    await sees(phone, "There is no table with that code.")
    await expect(phone.get_by_label("Table code")).to_have_value("BBBBBB")
    await assert_accessible(phone)
    await phone.get_by_label("Table code").fill(code)
    await button(phone, "Join").tap()
    await expect(phone.get_by_label("Your name")).to_be_visible()

    await desktop.goto("/t/BBBBBB")
    await link(desktop, "Back to the start").click()
    await expect(link(desktop, "Waiting to start")).to_have_attribute("href", f"/t/{code}")


async def test_the_invitation_can_be_copied_without_a_secure_context(desktop, site):
    path = await open_table(desktop)
    await eventually(
        lambda: desktop.evaluate("document.querySelector('.invite img')?.naturalWidth")
    )
    await button(desktop, "Copy").click()
    await sees(desktop, "The link is copied.")
    await desktop.get_by_label("Message", exact=True).press("ControlOrMeta+v")
    await expect(desktop.get_by_label("Message", exact=True)).to_have_value(site + path)


async def test_a_game_on_this_machine_alone_offers_to_open_itself(desktop, server):
    shared = "http://192.0.2.7:8000"

    # Stands in for a server that can share, so that this test listens on no network.
    def connect(page_end):
        server_end = page_end.connect_to_server()

        def request(data):
            if (message := msgpack.unpackb(data))["type"] != "share":
                return server_end.send(data)
            answer = {"type": "ok", "n": message["n"], "result": {"url": shared}}
            return page_end.send(msgpack.packb(answer))

        def notice(data):
            message = msgpack.unpackb(data)
            extra = {"can_share": True} if message["type"] == "welcome" else {}
            page_end.send(msgpack.packb(message | extra))

        page_end.on_message(request)
        server_end.on_message(notice)

    await desktop.route_web_socket("**/ws", connect)
    await desktop.goto(f"{server.url}/new")
    await sees(desktop, "on your machine alone")
    await button(desktop, "Open it to the local network").click()
    invitation = desktop.url.replace(server.url, shared)
    await expect(desktop.get_by_label("Link to this table")).to_have_value(invitation)


@pytest.mark.long
async def test_chat_stays_text_and_can_be_muted(desktop, phone):
    name, line = "<img src=x onerror=f()>😈שלום", "<script>f()</script>" + "W" * 200
    await sit_down(phone, await open_table(desktop), name)
    await phone.get_by_label("Message", exact=True).fill(line)
    await button(phone, "Send").click()
    await button(phone, "🔥").click()
    said = desktop.get_by_role("log", name="Messages")
    await expect(said.locator("bdi")).to_have_text([name, line, name, "🔥"])
    await expect(desktop.locator("#app script, img[src=x]")).to_have_count(0)
    await assert_accessible(phone)

    await desktop.get_by_label("Mute chat").check()
    await expect(said).to_have_count(0)


@pytest.mark.long
async def test_watching_coming_late_pausing_and_standing_in(desktop, phone, server):
    host, late = desktop, phone
    path = await open_table(host)
    async with Client(server.socket_url, name="Cy") as leaver:
        await leaver.join(path[3:])
        await button(host, "Deal now").click()
        await settled(host)
        await host.keyboard.press("p")
        await late.goto(f"{path}/watch")
        await sees(late, "Watching round 1")
        await expect(late.locator(".rival-panel")).to_have_count(2)
        await leaver.chat("Back soon")
        await sees(host.get_by_role("status"), "Back soon")

    await from_menu(late, "Take a seat")
    await late.get_by_label("Your name").fill("Dee")
    await button(late, "Sit down").click()
    await sees(late, "You’re in from the next round")

    await sees(late, "The host has paused the game.")
    await assert_accessible(late)
    await from_menu(host, "Players and invitations")
    await expect(player(host, "Cy")).to_contain_text("Away")
    await assert_accessible(host)
    await button(host, "Options for Cy").click()
    await host.get_by_label("A bot stands in").click()
    await button(dialog(host, "Cy"), "Done").click()
    await expect(player(host, "Cy")).to_contain_text("bot standing in")
    await close_dialog(host)

    await button(host, "Leave the table").click()
    await button(host, "Leave").click()
    await expect(link(host, "Race the bots")).to_be_visible()
    await button(late, "Play on").click()
    await expect(late.get_by_role("heading", name="Paused")).to_have_count(0)
