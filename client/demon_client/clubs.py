"""What a player can ask about clubs. `join` sits down at one, and `request` sends the rest."""

from typing import Literal, cast

from demon_client.connection import Connection
from demon_protocol import clubs as pc
from demon_protocol.views import RuleValues


class ClubClient(Connection):
    @property
    def club(self) -> pc.ClubNotice | None:
        """The page of the club that the client follows, as it is now."""
        return self._state.club

    async def start_club(
        self, name: str, game: str = "nerts", rules: RuleValues | None = None
    ) -> str:
        """Starts a club with this player as its organiser, and returns its code."""
        link: pc.ClubLink = await self.send(pc.StartClub(name=name, game=game, rules=rules or {}))
        return link["code"]

    async def clubs(self) -> list[pc.ClubListing]:
        return cast(list[pc.ClubListing], await self.send(pc.ListClubs()))

    async def follow_club(self, code: str) -> pc.ClubNotice:
        """Returns the club's page, and keeps `club` up to date from then on."""
        await self.send(pc.FollowClub(club=code))
        if self.club is None:
            raise LookupError("The club has just been closed to this player.")
        return self.club

    async def season(self, code: str, number: int | None = None) -> pc.SeasonView:
        """By default, the season that is open."""
        return cast(pc.SeasonView, await self.send(pc.GetSeason(club=code, season=number)))

    async def export_season(
        self,
        code: str,
        number: int | None = None,
        sheet: Literal["standings", "matches"] = "standings",
    ) -> str:
        """The text of a CSV file."""
        parts: list[pc.CsvPart] = []
        while not parts or parts[-1]["more"]:
            request = pc.ExportSeason(club=code, season=number, sheet=sheet, part=len(parts) + 1)
            parts.append(await self.send(request))
        return "".join(part["text"] for part in parts)

    async def claim_place(self, secret: str | None = None) -> str:
        """Uses a one-time link, by default the client's own, and returns its club's code."""
        if (secret := secret or self.link.place) is None:
            raise ValueError("The link is not to a member's place, so it needs a secret.")
        link: pc.ClubLink = await self.send(pc.ClaimPlace(secret=secret))
        return link["code"]
