"""What every screen can count on: the client, and errands that ask the player questions."""

import asyncio
from abc import abstractmethod
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import ClassVar, Final

from pydantic import ValidationError
from textual.app import App
from textual.binding import Binding, BindingType
from textual.content import Content

from demon_client.client import Client
from demon_client.mirror import NotAtTable
from demon_client.terminal import palette
from demon_client.terminal.dialogs import Entry, Menu, Page, Question, Value
from demon_client.terminal.words import explained, harmless
from demon_protocol.notices import Said
from demon_protocol.party import PartyNotice
from demon_protocol.refusal import Refusal
from demon_protocol.views import Winnable

#: Enough to follow a conversation between rounds.
CHAT_LINES: Final = 8
ERRANDS: Final = "errands"

Errand = Callable[["Desk"], Awaitable[object]]


class Desk(App[None]):
    TITLE = "Racing Demon"
    CSS_PATH = "terminal.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.register_theme(palette.THEME)
        self.theme = palette.THEME.name
        self.client = client
        self.chat: deque[str] = deque(maxlen=CHAT_LINES)
        #: The table's latest chat and reactions, oldest first.
        self.talk: list[Said] = []
        self.muted = False
        #: Which random solo deals the player wants, if not all.
        self.winnable: Winnable | None = None
        #: The table's store is out of reach, and commands wait for it.
        self.waiting = False
        #: The race that the player last sat at on this server, and has not left.
        self.last_table: str | None = None
        #: This machine's addresses from which to look for parties; none means all.
        self.look_from: Sequence[str] = ()

    @property
    def tournament(self) -> PartyNotice | None:
        """The party, while it runs a tournament and so does the dealing."""
        party = self.client.party
        return party if party and "tournament" in party else None

    @abstractmethod
    async def visit(self, link: str) -> None:
        """Moves to another server, and to the table that the link names."""

    @abstractmethod
    async def leave(self) -> None:
        """Gives up the table, and goes back to the first screen."""

    @abstractmethod
    def remember(self, table: str | None) -> None:
        """Sets `last_table`, and keeps it with `winnable` for the next run."""

    def errand(self, errand: Errand) -> None:
        """Starts a series of dialogs and requests, in place of any that is under way."""

        async def run() -> None:
            try:
                await errand(self)
            except (Refusal, OSError, NotAtTable, ValidationError) as error:
                self.tell(explained(error))

        self.run_worker(run(), group=ERRANDS, exclusive=True)

    def hear(self, said: Said) -> None:
        """A line that was missed during a drop comes late, and goes in its place."""
        if not self.muted:
            self.talk = sorted([*self.talk, said], key=lambda line: line["at"])[-CHAT_LINES:]

    def tell(self, text: str) -> None:
        self.notify(harmless(text), markup=False)

    async def choose(
        self, heading: str, entries: Sequence[Entry[Value]], *notes: str, at: int = 0
    ) -> Value | None:
        return await self.push_screen_wait(Menu(heading, entries, notes, at))

    async def choose_while(
        self, menu: Menu[Value], work: Callable[[], Coroutine[None, None, None]]
    ) -> Value | None:
        """The work starts once the menu is open, may fill or answer it, and ends with it."""
        answer: asyncio.Future[Value | None] = asyncio.get_running_loop().create_future()
        await self.push_screen(menu, answer.set_result)
        working = asyncio.create_task(work())
        try:
            return await answer
        finally:
            working.cancel()

    async def choose_errand(
        self, heading: str, entries: Sequence[Entry[Errand]], *notes: str
    ) -> None:
        if errand := await self.choose(heading, entries, *notes):
            await errand(self)

    async def confirm(self, question: str, *notes: str) -> bool:
        answers = [Entry("n", "No", False), Entry("y", "Yes", True)]
        return bool(await self.choose(question, answers, *notes))

    async def ask(
        self, heading: str, *notes: str, max_length: int = 0, usual: str = ""
    ) -> str | None:
        """The `usual` answer is filled in already, and typing replaces it."""
        return await self.push_screen_wait(Question(heading, notes, max_length, usual))

    async def read(self, heading: str, lines: Sequence[Content]) -> None:
        await self.push_screen_wait(Page(heading, lines))
