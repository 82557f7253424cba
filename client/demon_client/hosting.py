"""What a table's host can ask for, and what a server's owner can."""

from typing import Literal, cast

from demon_client.connection import Connection
from demon_protocol import limits, operating, party, requests
from demon_protocol.views import BotStyle, RuleValues


class HostClient(Connection):
    async def configure(
        self,
        game: str | None = None,
        rules: RuleValues | None = None,
        *,
        public: bool | None = None,
        locked: bool | None = None,
        marking: Literal["allowed", "forbidden"] | None = None,
    ) -> None:
        """Changes only what is given."""
        await self.send(
            requests.Configure(
                game=game, rules=rules, public=public, locked=locked, marking=marking
            )
        )

    async def add_bot(self, level: int = limits.DEFAULT_BOT_LEVEL) -> None:
        await self.send(requests.AddBot(level=level))

    async def set_seat(
        self,
        seat: str,
        *,
        team: str | None = None,
        reserve: int | None = None,
        level: int | None = None,
        stand_in: bool | None = None,
        style: BotStyle | None = None,
    ) -> None:
        await self.send(
            requests.SetSeat(
                seat=seat, team=team, reserve=reserve, level=level, stand_in=stand_in, style=style
            )
        )

    async def remove_seat(self, seat: str) -> None:
        await self.send(requests.Remove(seat=seat))

    async def pause(self, paused: bool = True) -> None:
        await self.send(requests.Pause(paused=paused))

    async def share(self) -> party.Shared:
        """Opens a personal server on this machine to the local network."""
        return cast(party.Shared, await self.send(party.Share()))

    async def unshare(self) -> None:
        await self.send(party.Unshare())

    async def open_party(self, name: str, address: str | None = None) -> party.Shared:
        return cast(party.Shared, await self.send(party.OpenParty(name=name, address=address)))

    async def sign_in(self, code: str, key: str) -> None:
        """With a code from `admin sign-in`, makes a random key good as the secret of `operate`."""
        await self.send(operating.SignIn(code=code, key=key))

    async def operate(
        self, secret: str, action: operating.Action, subject: str = "", **fields: object
    ) -> operating.Outcome:
        """`fields` are the request's others, which differ from action to action."""
        given = {"secret": secret, "action": action, "subject": subject, **fields}
        return cast(operating.Outcome, await self.send(operating.Operate.model_validate(given)))
