"""Chromium for tests, driven by Playwright's asyncio interface."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

#: Leads to loopback, but a page there is not a secure context, just as on a LAN.
LAN_HOST = "lan.test"
#: Generous, since the machine may be busy. A passing test never waits this long.
PATIENCE_MS = 45_000

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]

expect.set_options(timeout=PATIENCE_MS)


@asynccontextmanager
async def chromium(*flags):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "The browser tests need `chromium` on the PATH; scripts/test installs it."
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=[*_FLAGS, *flags])
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def new_page(browser, device=DESKTOP, **options):
    """A page with storage of its own. An uncaught error or a broken policy in it fails the test."""
    # A service worker's requests would pass by those that a test intercepts.
    context = await browser.new_context(**device | {"service_workers": "block"} | options)
    context.set_default_timeout(PATIENCE_MS)
    page = await context.new_page()
    faults = []

    def note_policy(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    page.on("console", note_policy)
    try:
        yield page
    finally:
        await context.close()
        assert not faults, "\n".join(faults)
