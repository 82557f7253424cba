"""What a player can ask about quick matches, their standing and their identity."""

from typing import cast

from demon_client.connection import Connection
from demon_protocol import ranking
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.requests import Ping


class RankingClient(Connection):
    async def ping(self) -> None:
        await self.send(Ping())

    async def activity(self) -> ranking.Activity:
        return cast(ranking.Activity, await self.send(ranking.GetActivity()))

    async def quick_match(self, *, busy: bool = False) -> ranking.Search:
        """One step of a search. Call it again until the result has a `code` to join."""
        return cast(ranking.Search, await self.send(ranking.QuickMatch(busy=busy or None)))

    async def stop_search(self) -> None:
        await self.send(ranking.StopSearch())

    async def leaderboard(self) -> ranking.Leaderboard:
        return cast(ranking.Leaderboard, await self.send(ranking.GetLeaderboard()))

    async def history(self, page: int | None = None) -> ranking.History:
        return cast(ranking.History, await self.send(ranking.GetHistory(page=page)))

    async def offer_identity(self) -> ranking.Transfer:
        """A short code with which another device becomes this player."""
        return cast(ranking.Transfer, await self.send(ranking.OfferIdentity(token=self.token)))

    async def check_offer(self, id: str) -> ranking.OfferState:
        return cast(ranking.OfferState, await self.send(ranking.CheckOffer(id=id)))

    async def claim_identity(self, code: str) -> None:
        """Becomes the player who offered the code, with their `token` and at no table."""
        identity: ranking.Identity = await self.send(ranking.ClaimIdentity(code=code))
        self.token, self._state.club = identity["token"], None
        if self._state.view is not None:
            self._lose_seat(Refusal("not_seated", self._worded(Phrase("client-another-player"))))
        await self._greet_again()

    async def erase_identity(self) -> None:
        """Erases the player for good. The client goes on as a new one, with another `token`."""
        await self.send(ranking.EraseIdentity(token=self.token))
        await self._greet_again()

    async def _greet_again(self) -> None:
        self.reconnect()
        await self.ping()
