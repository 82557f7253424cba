"""What a player can ask about clubs. `join` sits down at one."""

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

    async def check_place(self, secret: str) -> pc.Place:
        """Whose place a one-time link gives. It uses nothing up."""
        return cast(pc.Place, await self.send(pc.CheckPlace(secret=secret)))

    async def unfollow_club(self) -> None:
        await self.send(pc.UnfollowClub())

    async def join_club(self, code: str) -> None:
        """Becomes a member, without sitting down."""
        await self.send(pc.JoinClub(club=code))

    async def leave_club(self, code: str) -> None:
        await self.send(pc.LeaveClub(club=code))

    async def step_in(self, code: str) -> None:
        await self.send(pc.StepIn(club=code))

    async def evening(
        self, code: str, evening: int, number: int | None = None
    ) -> list[pc.ClubMatch]:
        request = pc.GetEvening(club=code, season=number, evening=evening)
        return cast(list[pc.ClubMatch], await self.send(request))

    async def head_to_head(
        self, code: str, member: int, number: int | None = None
    ) -> list[pc.HeadToHead]:
        request = pc.GetHeadToHead(club=code, season=number, member=member)
        return cast(list[pc.HeadToHead], await self.send(request))

    async def configure_club(
        self,
        code: str,
        *,
        name: str | None = None,
        game: str | None = None,
        rules: RuleValues | None = None,
    ) -> None:
        await self.send(pc.ConfigureClub(club=code, name=name, game=game, rules=rules))

    async def replace_link(self, code: str) -> str:
        """Returns the club's new code."""
        link: pc.ClubLink = await self.send(pc.ReplaceLink(club=code))
        return link["code"]

    async def set_member(
        self,
        code: str,
        member: int,
        *,
        name: str | None = None,
        organiser: bool | None = None,
        removed: bool | None = None,
    ) -> None:
        await self.send(
            pc.SetMember(club=code, member=member, name=name, organiser=organiser, removed=removed)
        )

    async def offer_place(self, code: str, member: int) -> pc.PlaceOffer:
        return cast(pc.PlaceOffer, await self.send(pc.OfferPlace(club=code, member=member)))

    async def close_season(self, code: str, number: int, name: str | None = None) -> None:
        await self.send(pc.CloseSeason(club=code, season=number, name=name))
