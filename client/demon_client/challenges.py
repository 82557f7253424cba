"""What a player can ask about set deals: racing cards again, challenges and the daily race."""

from typing import cast

from demon_client.connection import Connection
from demon_protocol import challenges as pc
from demon_protocol.results import Joined


class ChallengeClient(Connection):
    async def race_again(self, code: str, round: int) -> str:
        """Deals a finished round's cards again, against bots, and returns the new table's code."""
        return cast(Joined, await self.send(pc.RaceAgain(code=code, round=round)))["code"]

    async def make_challenge(self, code: str, round: int) -> str:
        """Returns the challenge's id. Its link is the server's address and `/challenge/ID`."""
        return cast(str, await self.send(pc.MakeChallenge(code=code, round=round)))

    async def challenge(
        self, id: str = pc.DAILY, *, club: str | None = None, rows: int = pc.MAX_BOARD_ROWS
    ) -> pc.Challenge:
        """A challenge and its board. By default, it is today's daily race."""
        return cast(pc.Challenge, await self.send(pc.GetChallenge(id=id, club=club, rows=rows)))

    async def challenges(self) -> list[pc.Challenge]:
        return cast(list[pc.Challenge], await self.send(pc.ListChallenges()))

    async def race_challenge(self, id: str = pc.DAILY, *, practice: bool = False) -> str:
        """Deals the player's one attempt, or goes back to it, and returns its table's code."""
        if id == pc.DAILY:  # A request that is sent again after midnight must mean the same day.
            id = (await self.challenge(rows=0))["id"]
        return cast(Joined, await self.send(pc.RaceChallenge(id=id, practice=practice)))["code"]
