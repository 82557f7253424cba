"""What the operator has switched off. Each node reads that from the store about once a second."""

from collections.abc import Callable
from typing import Final

from demon_protocol.operating import Switch
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.store.interface import Store

_INDEX: Final = "switched-off"
#: Each switch, as the operator may name it.
SWITCHES: Final[dict[Switch, str]] = {"chat": "chat", "public-tables": "public tables"}


class Switches:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.off: list[Switch] = []
        #: Each is called when `off` has changed.
        self.watchers: list[Callable[[], None]] = []

    async def refresh(self) -> None:
        stored = await self._store.index(_INDEX)
        before, self.off = self.off, [switch for switch in SWITCHES if switch in stored]
        if self.off != before:
            for watcher in self.watchers:
                watcher()

    async def set(self, switch: Switch, *, on: bool) -> None:
        await self._store.set_in_index(_INDEX, switch, None if on else b"1")
        await self.refresh()

    def require(self, switch: Switch) -> None:
        if switch in self.off:
            raise Refusal("locked", Phrase("session-switched-off", switch=switch))
