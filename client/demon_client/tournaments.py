"""What can be asked about a club's tables. With no `code`, it is the client's club or the party."""

from typing import Literal, cast

from demon_client.connection import Connection
from demon_protocol import party
from demon_protocol.views import RuleValues


class TournamentClient(Connection):
    async def start_tournament(
        self,
        game: str = "nerts",
        rules: RuleValues | None = None,
        *,
        code: str | None = None,
        **schedule: int,
    ) -> None:
        """`schedule` is any of `rounds`, `finals`, `table_size`, `round_s` and `break_s`."""
        given = {"club": code, "game": game, "rules": rules or {}, **schedule}
        await self.send(party.StartTournament.model_validate(given))

    async def hurry(
        self, round: int, phase: Literal["break", "playing"], code: str | None = None
    ) -> None:
        await self.send(party.Hurry(club=code, round=round, phase=phase))

    async def hold_break(self, code: str | None = None) -> None:
        await self.send(party.HoldBreak(club=code))

    async def end_tournament(self, code: str | None = None) -> None:
        await self.send(party.EndTournament(club=code))

    async def remove_guest(self, guest: int, code: str | None = None) -> None:
        await self.send(party.RemoveGuest(club=code, guest=guest))

    async def readmit_guest(self, guest: int, code: str | None = None) -> None:
        await self.send(party.ReadmitGuest(club=code, guest=guest))

    async def get_call(self, code: str | None = None) -> party.Call:
        return cast(party.Call, await self.send(party.GetCall(club=code)))
