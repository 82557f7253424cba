"""Finding a challenge, following a player's attempt at it, and keeping a day's cards secret."""

from typing import Final

from demon_protocol.challenges import DAILY, ChallengeState
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.text import plain_code
from demon_protocol.views import View
from demon_server.cluster.clock import Clock
from demon_server.features.challenges import daily, storage
from demon_server.features.challenges.rounds import result_of
from demon_server.features.challenges.storage import Entry, Terms
from demon_server.live.live_table import LiveTable
from demon_server.live.registry import Registry
from demon_server.session.session import Session
from demon_server.store.interface import Store
from demon_server.table.race.set_deal import SetDeal
from demon_server.table.state import MatchResult, Table

#: How long a challenge by link stays open, after which it is dropped.
KEPT_DAYS: Final = 30


class Challenges:
    def __init__(self, store: Store, clock: Clock, registry: Registry) -> None:
        self.store, self.clock, self.registry = store, clock, registry

    async def read(self, text: str) -> tuple[Terms, SetDeal] | None:
        """A daily race comes without its cards."""
        now, text = self.clock.now(), text.strip()
        today = daily.at(now)
        if terms := today if text.lower() == DAILY else daily.named(text):
            is_kept = terms.closes_at <= today.closes_at and now < terms.expires_at
            return (terms, daily.UNDEALT) if is_kept else None
        found = await storage.read_challenge(self.store, plain_code(text))
        return found if found and now < found[0].expires_at else None

    async def find(self, session: Session, text: str) -> tuple[Terms, SetDeal]:
        """As `read`, for an id that a client has sent, which may be a guess."""
        is_day = text.strip().lower() == DAILY or daily.named(text.strip())
        if not is_day:
            session.may_guess()
        if found := await self.read(text):
            return found
        if is_day:
            raise Refusal("no_table", Phrase("challenge-unknown-day", days=daily.KEPT_DAYS))
        session.limits.wrong_codes.charge()
        raise Refusal("no_table", Phrase("challenge-unknown", days=KEPT_DAYS))

    async def entry(self, challenge: str, player: str) -> tuple[Entry | None, LiveTable | None]:
        """The player's entry, and its table if they can still race there."""
        entry = await storage.read_entry(self.store, challenge, player)
        if entry is None or entry.result or entry.code is None:
            return entry, None
        live = await self.registry.loaded(entry.code)
        table = live.table
        if not (table.attempt and table.attempt.challenge == challenge and table.founder == player):
            return entry, None
        if table.phase != "finished":
            return entry, None if table.closed else live
        # A race that has just ended must be on the board that its score sheet asks for.
        await self._count(table)
        return await storage.read_entry(self.store, challenge, player), None

    async def state(self, terms: Terms, player: str) -> ChallengeState:
        entry, live = await self.entry(terms.id, player)
        if live and live.table.rounds_dealt:
            return "racing"
        if entry and not live:
            return "raced"
        return "open" if self.clock.now() < terms.closes_at else "closed"

    async def is_secret(self, terms: Terms, player: str) -> bool:
        """Whether the player has an attempt with these cards to come, or to finish."""
        return await self.state(terms, player) in ("open", "racing")

    async def require_no_secret(self, session: Session, view: View) -> None:
        """Refuses a view of a daily race's table, while its cards are secret from this player."""
        terms = daily.named(view["table"].get("challenge", ""))
        if terms and await self.is_secret(terms, session.player):
            raise Refusal("locked", Phrase("challenge-secret-replay"))

    async def count_result(self, live: LiveTable, result: MatchResult) -> None:
        await self._count(live.table)

    async def sweep(self) -> None:
        await storage.sweep(self.store, self.clock.now())

    async def _count(self, table: Table) -> None:
        attempt, player = table.attempt, table.founder
        if attempt and attempt.counts and player and (seat := table.seat_of(player)):
            result = result_of(table, seat)
            await storage.finish(self.store, attempt.challenge, player, table.code, result)
