"""An entrant at a live table, through the client library."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Final

from demon_client import Client, NotAtTable, Refusal
from demon_protocol.views import View
from demon_server.arena.contestant import Contestant
from demon_server.arena.entrants import Entrant
from demon_server.arena.sights import RoundMemory
from demon_server.arena.watchdog import Watchdog
from demon_server.bots.player import as_play

_BETWEEN_ROUNDS: Final = ("lobby", "scored", "finished")
#: How often the bot looks at a table at which it cannot play yet.
_IDLE_S: Final = 0.1
#: A table that deals by itself refuses `ready`, so it is not asked more often than this.
_REFUSED_S: Final = 2
_LEAVING_S: Final = 2


class LivePlayer:
    """Plays one match. The bot thinks in a thread, so that the client keeps answering pings."""

    def __init__(self, client: Client, entrant: Entrant, timeout_s: float) -> None:
        self._client, self._entrant, self._timeout_s = client, entrant, timeout_s
        self._watchdog = Watchdog()
        self._memory: RoundMemory | None = None
        self._phase = ""

    async def check(self) -> None:
        """Loads the bot, so that one which cannot be loaded takes no seat."""
        await self._new_contestant()

    async def play_match(self, seated: Callable[[View], None]) -> View:
        """Joins the client's table, and gives the match's last view. It always leaves again."""
        client = self._client
        await client.join()
        try:
            if not client.at_table:
                await self._dismissal()
            if "you" not in client.view:
                raise Refusal("full", "That table has no seat for the bot.")
            seated(client.view)
            work = self._dismissal(), client.until(self._see), self._play_rounds()
            tasks = [*map(asyncio.create_task, work)]
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            return next(task for task in tasks if task in done).result()
        finally:
            with suppress(Refusal, TimeoutError, ConnectionError):
                await asyncio.wait_for(client.leave(), _LEAVING_S)

    async def _dismissal(self) -> View:
        """Raises the server's reason, once the bot has lost its seat."""
        async for notice in self._client.notices():
            if notice["type"] == "dismissed":
                raise NotAtTable(notice["reason"])
        # The client has stopped for good, and this raises the cause.
        return await self._client.until(lambda view: False)

    def _see(self, view: View) -> bool:
        """Takes in each view, and says whether a match has just ended."""
        if "hand" not in view:
            self._memory = None
        elif self._memory and self._memory.round_id == view["round"]["id"]:
            self._memory.see(view, self._client.now_ms())
        else:
            self._memory = RoundMemory(view)
        before, self._phase = self._phase, view["table"]["phase"]
        return self._phase == "finished" and before not in ("", "finished")

    async def _play_rounds(self) -> View:
        """Runs until it is cancelled, or the bot fails."""
        client = self._client
        while True:
            with suppress(NotAtTable):  # `_dismissal` reports that.
                if self._phase in _BETWEEN_ROUNDS:
                    await self._get_ready(client.view)
                elif self._memory:
                    await self._play_round(self._memory)
            await asyncio.sleep(_IDLE_S)

    async def _get_ready(self, view: View) -> None:
        if not view["seats"][view["you"]["seat"]]["ready"]:
            try:
                await self._client.ready()
            except Refusal:
                await asyncio.sleep(_REFUSED_S)

    async def _play_round(self, memory: RoundMemory) -> None:
        client, entrant, contestant = self._client, self._entrant, await self._new_contestant()
        pause_ms = None
        while self._memory is memory and self._phase not in _BETWEEN_ROUNDS:
            if self._phase != "playing":
                pause_ms = None
                await asyncio.sleep(_IDLE_S)
            elif pause_ms is None:
                pause_ms = contestant.first_pause_ms()
                await asyncio.sleep(pause_ms / 1000)
            else:
                now, when = client.now_ms(), f"in round {client.view['round']['number']}"
                look = memory.look(now, entrant.pace_ms, entrant.reaction_ms, contestant.rng)
                choose = partial(contestant.choose, look, when, lambda choice: None)
                choice = await asyncio.to_thread(self._watchdog.run, choose)
                if play := as_play(choice, memory.round_id):
                    with suppress(Refusal):  # A rival was quicker, or the round has ended.
                        await client.request(play)
                # Thinking and the round trip are part of the pause, but not of the reaction.
                pause_ms = contestant.pause_ms() - (client.now_ms() - now)
                await asyncio.sleep(max(pause_ms, entrant.reaction_ms) / 1000)

    async def _new_contestant(self) -> Contestant:
        make = partial(Contestant, self._entrant, Random(), self._watchdog, self._timeout_s)
        return await asyncio.to_thread(self._watchdog.run, make)
