"""What screens and flows may use of the app: the client, shared state and the dialogs."""

import asyncio
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import ClassVar, Final

from pydantic import ValidationError
from textual.app import App
from textual.binding import Binding, BindingType
from textual.content import Content

from demon_client.client import Client
from demon_client.state import NotAtTable
from demon_client.terminal import palette
from demon_client.terminal.board.aids import Aids
from demon_client.terminal.dialogs import Entry, Menu, Page, Question, Value
from demon_client.terminal.text import explained, sanitised
from demon_client.terminal.words import t
from demon_protocol.notices import Said
from demon_protocol.party import PartyNotice
from demon_protocol.refusal import Refusal
from demon_protocol.views import Winnable

#: How many lines are kept: enough to follow a conversation between rounds.
CHAT_LINES: Final = 8
FLOWS: Final = "flows"

#: A series of dialogs and requests, such as choosing a game and then dealing it.
Flow = Callable[["AppContext"], Awaitable[object]]


class AppContext(App[None]):
    TITLE = "Racing Demon"
    CSS_PATH = "terminal.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.register_theme(palette.THEME)
        self.theme = palette.THEME.name
        self.client = client
        #: The table's latest chat and reactions, oldest first.
        self.chat: list[Said] = []
        self.muted = False
        #: A language's code, or `""` for the device's.
        self.chosen_language = ""
        #: Which random solo deals the player wants, if not all.
        self.winnable: Winnable | None = None
        self.aids = Aids()
        #: The table's store is out of reach, and commands wait for it.
        self.waiting = False
        #: The player is racing bots while they wait for a quick match.
        self.queued = False
        #: This machine's addresses from which to look for parties; none means all.
        self.look_from: Sequence[str] = ()

    @property
    def tournament(self) -> PartyNotice | None:
        """The party, while it runs a tournament and so does the dealing."""
        party = self.client.party
        return party if party and "tournament" in party else None

    @property
    @abstractmethod
    def on_own_server(self) -> bool:
        """Whether the player's token comes from the server's data folder."""

    @abstractmethod
    async def visit(self, link: str) -> None:
        """Moves to another server, and to the table that the link names."""

    @abstractmethod
    async def plays_answered(self) -> None:
        """Returns once every key that was typed at the board has been played and answered."""

    @abstractmethod
    async def leave(self) -> None:
        """Gives up the table, and goes back to the first screen."""

    @abstractmethod
    def remember(self) -> None:
        """Keeps the player's token, `winnable` and `aids` for the next run."""

    @abstractmethod
    async def change_language(self, chosen: str) -> None:
        """Changes the client's words and the server's, and keeps the choice for the next run."""

    def start_flow(self, flow: Flow) -> None:
        """Starts a flow, in place of any that is under way."""

        async def run() -> None:
            try:
                await flow(self)
            except (Refusal, OSError, NotAtTable, ValidationError) as error:
                self.toast(explained(error))

        self.run_worker(run(), group=FLOWS, exclusive=True)

    def add_chat(self, said: Said) -> None:
        """Adds a line in order of time, since one that was missed during a drop comes late."""
        if not self.muted:
            self.chat = sorted([*self.chat, said], key=lambda line: line["at"])[-CHAT_LINES:]

    def toast(self, text: str) -> None:
        self.notify(sanitised(text), markup=False)

    async def choose(
        self, heading: str, entries: Sequence[Entry[Value]], *notes: str, at: int = 0
    ) -> Value | None:
        return await self.push_screen_wait(Menu(heading, entries, notes, at))

    async def choose_while(
        self, menu: Menu[Value], work: Callable[[], Coroutine[None, None, None]]
    ) -> Value | None:
        """Shows a menu while `work` runs. The work may fill or answer it, and ends with it."""
        answer: asyncio.Future[Value | None] = asyncio.get_running_loop().create_future()
        await self.push_screen(menu, answer.set_result)
        working = asyncio.create_task(work())
        try:
            return await answer
        finally:
            working.cancel()

    async def choose_flow(self, heading: str, entries: Sequence[Entry[Flow]], *notes: str) -> None:
        if flow := await self.choose(heading, entries, *notes):
            await flow(self)

    async def confirm(self, question: str, *notes: str) -> bool:
        answers = [Entry("n", t("common-no"), False), Entry("y", t("common-yes"), True)]
        return bool(await self.choose(question, answers, *notes))

    async def ask(
        self, heading: str, *notes: str, max_length: int = 0, default: str = ""
    ) -> str | None:
        """Asks for a line of text. The `default` answer is filled in, and typing replaces it."""
        return await self.push_screen_wait(Question(heading, notes, max_length, default))

    async def read(self, heading: str, lines: Sequence[Content]) -> None:
        await self.push_screen_wait(Page(heading, lines))
