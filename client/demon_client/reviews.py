"""What a player can ask in order to learn from their races."""

from typing import cast

from demon_client.connection import Connection
from demon_protocol import reviewing
from demon_protocol.requests import GetReplay
from demon_protocol.results import Replay


class ReviewClient(Connection):
    async def replay(self, code: str, round: int, seat: str | None = None) -> Replay:
        """A finished round, by its id, as a spectator saw it or from one seat."""
        return cast(Replay, await self.send(GetReplay(code=code, round=round, seat=seat)))

    async def review(self, code: str, round: int) -> reviewing.RoundReview:
        """What cost this player most in a finished round, and where their time went."""
        request = reviewing.GetReview(code=code, round=round)
        return cast(reviewing.RoundReview, await self.send(request))

    async def progress(self) -> reviewing.Progress:
        return cast(reviewing.Progress, await self.send(reviewing.GetProgress()))

    async def public_record(self, who: str) -> reviewing.PublicRecord:
        """`who` comes from a standing on the leaderboard."""
        request = reviewing.GetPublicRecord(who=who)
        return cast(reviewing.PublicRecord, await self.send(request))
