"""What a player can ask for, as typed methods. `request` sends any message as it is."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Literal, cast

from demon_client.challenges import ChallengeClient
from demon_client.clubs import ClubClient
from demon_client.hosting import HostClient
from demon_client.links import Link, parse_link
from demon_client.ranking import RankingClient
from demon_client.reviews import ReviewClient
from demon_client.solo import SoloClient
from demon_client.state import Event, NotAtTable
from demon_client.tournaments import TournamentClient
from demon_protocol import coaching, limits, moderating, requests
from demon_protocol.cards import Card
from demon_protocol.moderating import Ignoring, Person, Reason, Reported
from demon_protocol.offers import Possible, possible_moves
from demon_protocol.ongoing import GetOngoing, Ongoing
from demon_protocol.party import PartyNotice
from demon_protocol.phrase import Phrase
from demon_protocol.results import About, GameInfo, Joined, ProfileInfo, RulesPage, TableListing
from demon_protocol.views import RuleValues, View, Winnable


class Client(
    ChallengeClient,
    ClubClient,
    ReviewClient,
    HostClient,
    RankingClient,
    SoloClient,
    TournamentClient,
):
    """A player. Use it as `async with Client(link, name="Ada") as client:`."""

    @property
    def at_table(self) -> bool:
        return self._state.view is not None

    @property
    def view(self) -> View:
        """The table as this player sees it now. Each change makes a new one."""
        if self._state.view is None:
            raise NotAtTable(Phrase("client-not-at-table"))
        return self._state.view

    @property
    def round(self) -> int:
        """The id that a play must name."""
        if "round" not in self.view:
            raise NotAtTable(Phrase("client-no-round"))
        return self.view["round"]["id"]

    @property
    def invitation(self) -> str:
        """The link with which others join this table."""
        server = parse_link(self.public_url).server if self.public_url else self.link.server
        return Link(
            server, self.party["club"] if self.party else self.view["table"]["code"]
        ).page_url

    @property
    def party(self) -> PartyNotice | None:
        """The guests and standings of the club or party that this table belongs to."""
        party = self._state.party
        code = self.view["table"]["code"] if self.at_table else None
        return party if party and any(one["code"] == code for one in party["tables"]) else None

    def now_ms(self) -> int:
        """The table's clock, to compare with the times in a view."""
        return self._state.now_ms()

    def moves(self) -> list[Possible]:
        """Every move that could be made now. `await client.move(*one)` makes one."""
        return list(possible_moves(self.view))

    async def until(
        self, predicate: Callable[[View], object], timeout: float | None = None
    ) -> View:
        """The first view, from the present one on, of which the predicate is true."""
        async with asyncio.timeout(timeout):
            return await self._state.until(predicate)

    def notices(self) -> AsyncIterator[Event]:
        """Unread notices, oldest first, until the client stops. Each is given out once."""
        return self._state.events()

    async def about(self) -> About:
        """The server's name and contact, and what it stores."""
        return cast(About, await self.send(requests.GetAbout()))

    async def games(self) -> list[GameInfo]:
        return cast(list[GameInfo], await self.send(requests.ListGames()))

    async def describe(self, game: str, rules: RuleValues | None = None) -> RulesPage:
        return cast(RulesPage, await self.send(requests.Describe(game=game, rules=rules or {})))

    async def tables(self) -> list[TableListing]:
        return cast(list[TableListing], await self.send(requests.ListTables()))

    async def ongoing(self) -> Ongoing:
        return cast(Ongoing, await self.send(GetOngoing()))

    async def profile(self) -> ProfileInfo:
        return cast(ProfileInfo, await self.send(requests.GetProfile()))

    async def set_language(self, language: str) -> None:
        """Asks for the server's sentences in a language such as `de`, or failing that English."""
        await self.send(requests.SetLanguage(language=language))

    async def rename(self, name: str) -> None:
        await self.send(requests.Rename(name=name))

    async def create(
        self,
        game: str = "nerts",
        rules: RuleValues | None = None,
        *,
        bots: int = 0,
        level: int = limits.DEFAULT_BOT_LEVEL,
        public: bool = False,
        start: bool = False,
        lesson: bool = False,
    ) -> str:
        """Opens a race table, sits down at it and returns its code."""
        return await self._go(
            requests.Create(
                game=game,
                rules=rules or {},
                bots=bots,
                level=level,
                public=public,
                start=start,
                lesson=lesson,
            )
        )

    async def join(self, code: str | None = None, *, watch: bool = False) -> str:
        """Goes to the table or the club with this code, or else to the one in the client's link."""
        if code is None:
            link = next((link for link in self._links if link.code), self.link)
            code, watch = link.code, watch or link.watch
        if code is None:
            raise ValueError("The link names no table, so `join` needs a code.")
        return await self._go(requests.Join(code=code, watch=watch))

    async def solo(
        self,
        game: str = "canfield",
        rules: RuleValues | None = None,
        *,
        fresh: bool = False,
        deal: int | str | None = None,
        record: str | None = None,
        abandon: bool | str = False,
        day: str | None = None,
        winnable: Winnable | None = None,
        keep_rules: bool = True,
    ) -> str:
        """Resumes or deals a solo game, and returns the code of its table."""
        number = None if deal is None else str(deal)
        return await self._go(
            requests.Solo(
                game=game,
                rules=rules,
                fresh=fresh,
                deal=number,
                record=record,
                abandon=abandon,
                day=day,
                winnable=winnable,
                keep_rules=keep_rules,
            )
        )

    async def leave(self) -> None:
        await self.send(requests.Leave())

    async def chat(self, text: str) -> None:
        await self.send(requests.Chat(text=text))

    async def react(self, emoji: str) -> None:
        await self.send(requests.React.model_validate({"emoji": emoji}))

    async def prefer(
        self, *, auto_call: bool | None = None, auto_found: bool | None = None
    ) -> None:
        await self.send(requests.Prefer(auto_call=auto_call, auto_found=auto_found))

    async def people(self) -> list[Person]:
        """The others at the table. Each has an alias, `who`, as their chat does."""
        return cast(list[Person], await self.send(moderating.ListPeople()))

    async def ignored(self) -> list[Person]:
        return cast(list[Person], await self.send(moderating.ListIgnored()))

    async def ignore(self, who: str, how: Ignoring | None = "muted") -> None:
        """Mutes or blocks a person or, with `None`, undoes either."""
        await self.send(moderating.Ignore(who=who, how=how))

    async def report(self, who: str, reason: Reason = "other", note: str = "") -> int:
        """Tells the operator, and returns how many lines of chat the server has attached."""
        request = moderating.Report(who=who, reason=reason, note=note.strip() or None)
        return cast(Reported, await self.send(request))["lines"]

    async def silence(self, who: str, silenced: bool = True) -> None:
        await self.send(moderating.Silence(who=who, silenced=silenced))

    async def remove(self, who: str) -> None:
        await self.send(moderating.RemovePerson(who=who))

    async def supervise(self, who: str, measure: moderating.Measure = "silence") -> None:
        """For a club's organiser or a party's host. It holds at all of their tables."""
        await self.send(moderating.Supervise(who=who, measure=measure))

    async def ready(self, ready: bool = True) -> None:
        await self.send(requests.Ready(ready=ready))

    async def start(self) -> None:
        await self.send(requests.Start())

    async def set_handicap(self, on: bool = True) -> None:
        await self.send(requests.Configure(handicap="auto" if on else "off"))

    async def void(self) -> None:
        """Strikes out the round under way or, between rounds, the last one on the sheet."""
        scored = self.view["table"]["phase"] == "scored"
        await self.send(
            requests.Void(round=self.view["sheet"][-1]["round"] if scored else self.round)
        )

    async def adjourn(self) -> None:
        await self.send(requests.Adjourn(round=self.round))

    async def end_match(self) -> None:
        await self.send(requests.EndMatch(round=self.round))

    async def move(self, card: Card, source: str, target: str, under: bool = False) -> None:
        await self.send(
            requests.Move(round=self.round, card=card, source=source, target=target, under=under)
        )

    async def turn(self) -> None:
        await self.send(requests.Turn(round=self.round))

    async def call(self) -> None:
        await self.send(requests.Call(round=self.round))

    async def vote(self, choice: Literal["shift", "end"] | None) -> None:
        await self.send(requests.Vote(round=self.round, choice=choice))

    async def undo(self) -> None:
        await self.send(requests.Undo(round=self.round))

    async def redo(self) -> None:
        await self.send(requests.Redo(round=self.round))

    async def restart(self) -> None:
        await self.send(requests.Restart(round=self.round))

    async def finish(self) -> None:
        await self.send(requests.Finish(round=self.round))

    async def rewind(self, moves: int) -> None:
        await self.send(coaching.Rewind(round=self.round, moves=moves))

    async def export(self) -> str:
        """The solo game so far, as the text of a record."""
        return cast(str, await self.send(requests.Export()))

    async def _go(self, request: requests.Numbered) -> str:
        return cast(Joined, await self.send(request))["code"]
