"""A named server that is closed to strangers, with a notice to its players."""

import re

import pytest
from playwright.async_api import expect

from tests.support.commands import run
from tests.support.pages import assert_accessible, button, dialog, link, panel, sees
from tests.support.servers import GameServer

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


@pytest.fixture(scope="module")
def server():
    options = ("--invited-only", "--name", "The <b>Snug</b>", "--contact", "ada@example.org")
    with GameServer(*options) as started:
        yield started


@pytest.fixture
def admin(server):
    return lambda *words: run("admin", *words, "--data", server.data).stdout.strip()


async def test_a_stranger_gives_the_link_and_goes_on_to_where_they_were_going(phone, admin):
    await phone.goto("/new")
    gate = dialog(phone, "By invitation")
    await sees(gate, "The <b>Snug</b> is open only to people with an invitation link.")
    await assert_accessible(phone)
    await phone.get_by_label("Invitation link").fill("wrong")
    await button(gate, "Come in").tap()
    await sees(gate, "Yours is incomplete, or has been replaced.")
    await phone.get_by_label("Invitation link").fill(f"Come along: {admin('invite')}.")
    await button(gate, "Come in").tap()
    await sees(panel(phone, "Invite"), "also needs the server’s own invitation link")
    await expect(phone).to_have_url(re.compile(r"/t/\w{6}$"))

    new = admin("invite", "--reset")
    await phone.get_by_label("Invitation link").fill(new)
    await button(gate, "Come in").tap()
    await expect(gate).to_have_count(0)
    await expect(phone.get_by_role("heading", name="Your table")).to_be_visible()


async def test_a_guest_sees_the_name_the_notice_and_what_is_stored(desktop, site, admin):
    await desktop.goto(admin("invite", "--public-url", site))
    await link(desktop, "The <b>Snug</b>").click()
    await expect(link(desktop, "ada@example.org")).to_have_attribute(
        "href", "mailto:ada@example.org"
    )
    await sees(panel(desktop, "What it stores"), "Chat is not stored.")
    admin("notice", "Back at <i>nine</i>")
    await expect(desktop.locator(".announcement")).to_have_text("Back at <i>nine</i>")
    await assert_accessible(desktop)
    await desktop.go_back()
    await expect(desktop).to_have_url(f"{site}/")

    await link(desktop, "Play solo").click()
    await desktop.wait_for_selector(".pile")
    admin("notice", "Make that ten")
    await sees(desktop, "Notice: Make that ten")
    await button(desktop, "Menu").click()
    await sees(dialog(desktop, "Menu"), "Make that ten")
    admin("notice", "--clear")
    await expect(desktop.locator(".announcement")).to_have_count(0)


async def test_the_operators_page_sets_the_notice_and_replaces_the_link(desktop, site, admin):
    old = admin("invite", "--public-url", site)
    await desktop.goto(old.replace("/?", "/admin?"))
    await desktop.get_by_label("Code").fill(admin("sign-in").split()[-1])
    await button(desktop, "Sign in").click()
    await expect(desktop.get_by_label("Invitation link")).to_have_value(old)
    await desktop.get_by_label("A line for all players").fill("Back at nine")
    await button(panel(desktop, "Notice"), "Show").click()
    await expect(desktop.locator(".announcement")).to_have_text("Back at nine")
    await button(desktop, "Take it down").click()
    await expect(desktop.locator(".announcement")).to_have_count(0)

    await button(desktop, "Replace…").click()
    await button(dialog(desktop, "Replace the link?"), "Replace").click()
    await sees(desktop, "The link is replaced.")
    new = admin("invite", "--public-url", site)
    assert new != old
    await expect(desktop.get_by_label("Invitation link")).to_have_value(new)
    elsewhere = admin("invite", "--replace", "--public-url", site)
    await expect(desktop.get_by_label("Invitation link")).to_have_value(elsewhere)
