"""The terminal client as a whole: which server it talks to, and which screen that calls for."""

import asyncio
from typing import Final

from textual import events
from textual.widgets import Input

from demon_client.client import Client
from demon_client.links import parse_link
from demon_client.state import Event
from demon_client.terminal.context import FLOWS, AppContext
from demon_client.terminal.flows.challenges import offer_race
from demon_client.terminal.flows.clubs import take_place
from demon_client.terminal.flows.matchmaking import ask_name_if_unset
from demon_client.terminal.keyboard import as_shortcut
from demon_client.terminal.keyring import Keyring, SavedPlayer
from demon_client.terminal.screens.home import HomeScreen
from demon_client.terminal.screens.table import TableScreen
from demon_client.terminal.text import explained
from demon_client.terminal.words import t, use_language
from demon_protocol.requests import SetLanguage

#: The keyring's name for this machine's own server, whose port changes from run to run.
OWN_SERVER: Final = "own"
#: The keyring's name for what holds on every server.
_EVERYWHERE: Final = "everywhere"


async def play(
    link: str, keyring: Keyring, *, name: str | None = None, own_token: str | None = None
) -> str | None:
    """Runs the client until the player quits. Returns why it had to stop, if it did."""
    app = await connected_app(link, keyring, name=name, own_token=own_token)
    try:
        await app.run_async()
    finally:
        await app.client.close()
    return app.failure or (t("terminal-failed") if app.return_code else None)


async def connected_app(
    link: str, keyring: Keyring, *, name: str | None = None, own_token: str | None = None
) -> "TerminalApp":
    """The app, connected before it takes over the screen, so a wrong link is a plain error."""
    server = OWN_SERVER if own_token else parse_link(link).server
    token = own_token or keyring.read(server).token
    language = use_language(keyring.read(_EVERYWHERE).language)
    client = Client(link, token, name, program=False, language=language)
    await client.open()
    return TerminalApp(client, keyring, server)


class TerminalApp(AppContext):
    def __init__(self, client: Client, keyring: Keyring, server: str) -> None:
        super().__init__(client)
        self._keyring, self._server = keyring, server
        self.chosen_language = keyring.read(_EVERYWHERE).language
        self._home = HomeScreen(self)
        self.table: TableScreen | None = None
        self.failure: str | None = None

    @property
    def on_own_server(self) -> bool:
        return self._server == OWN_SERVER

    async def on_mount(self) -> None:
        await self.push_screen(self._home)
        self._adopt_client()
        self.start_flow(_follow_link)

    async def on_event(self, event: events.Event) -> None:
        """Turns each key into its Latin shortcut, before any binding or menu sees it."""
        if isinstance(event, events.Key) and not event.is_forwarded:
            event = event if isinstance(self.focused, Input) else as_shortcut(event)
        await super().on_event(event)

    async def visit(self, link: str) -> None:
        try:
            server = parse_link(link).server
        except ValueError as error:
            self.toast(explained(error))
            return
        # A link to a table on this very server must keep the player's token.
        if server == self.client.link.server:
            server, token = self._server, self.client.token or None
        else:
            token = self._keyring.read(server).token
        known = token is not None or not self.client.named
        name, language = None if known else self.client.name, use_language(self.chosen_language)
        client = Client(link, token, name, program=False, language=language)
        await client.open()
        old, self.client, self._server = self.client, client, server
        self._adopt_client()
        await old.close()
        await _follow_link(self)

    async def plays_answered(self) -> None:
        if self.table:
            await self.table.board.plays_answered()

    async def leave(self) -> None:
        await self.client.leave()
        self._go_home()

    async def change_language(self, chosen: str) -> None:
        self.chosen_language, language = chosen, use_language(chosen)
        self._home.show()
        # Neither step waits for the other, since the server or the disk may be out of reach.
        answer = self.client.send(SetLanguage(language=language))
        self._keyring.write(_EVERYWHERE, SavedPlayer(language=chosen))
        await asyncio.shield(answer)
        self._home.start_afresh()

    def _adopt_client(self) -> None:
        saved = self._keyring.read(self._server)
        self.winnable, self.aids = saved.winnable, saved.aids
        self.remember()
        self._home.start_afresh()
        self.run_worker(self._listen(), group="notices", exclusive=True)

    def remember(self) -> None:
        saved = SavedPlayer(token=self.client.token, winnable=self.winnable, aids=self.aids)
        try:
            self._keyring.write(self._server, saved)
        except OSError as error:
            self.toast(t("terminal-seat-not-kept", reason=explained(error)))

    async def _listen(self) -> None:
        client = self.client
        async for event in client.notices():
            if event["type"] not in ("said", "reacted") or not self.muted:
                self._receive(event)
        if client is self.client:
            self.failure = explained(client.error) if client.error else None
            self.exit()

    def _receive(self, event: Event) -> None:
        if event["type"] == "snapshot" and self.client.at_table:
            self.waiting = False
            self.remember()
            if self.table is None:
                self._close_dialogs()
                self.table = TableScreen(self)
                self.push_screen(self.table)
        elif event["type"] == "dismissed":
            self.workers.cancel_group(self, FLOWS)
            self._go_home()
            self.toast(event["reason"])
        elif event["type"] == "announcement" and event["text"]:
            self.toast(t("page-notice", text=event["text"]))
        elif event["type"] == "waiting":
            self.waiting = event["waiting"]
            if self.waiting:
                self.toast(t("page-table-waiting"))
        elif event["type"] == "connected" and "reason" in event:
            self.toast(event["reason"])
        if self.table is None:
            self._home.show()
        else:
            self.table.receive(event)

    def _go_home(self) -> None:
        self.table, self.waiting = None, False
        self._close_dialogs()

    def _close_dialogs(self) -> None:
        while self.screen is not self._home:
            self.pop_screen()


async def _follow_link(context: AppContext) -> None:
    if secret := context.client.link.place:
        await take_place(context, secret)
    elif challenge := context.client.link.challenge:
        await ask_name_if_unset(context)
        await offer_race(context, challenge)
    elif daily_deal := context.client.link.daily_deal:
        game, day = daily_deal
        await context.client.solo(game, deal="daily", day=day)
    elif context.client.link.code:
        await ask_name_if_unset(context)
        await context.client.join()
