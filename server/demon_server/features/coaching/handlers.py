"""A solo player's questions to the coach."""

import asyncio
from collections.abc import Awaitable, Sequence
from functools import partial
from typing import TypeAlias
from weakref import WeakKeyDictionary

from demon_protocol import coaching as rq
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.coaching import jobs
from demon_server.features.coaching.searches import Cost, Searches, overtaken
from demon_server.features.coaching.worker import Job, Result
from demon_server.live.live_table import LiveTable
from demon_server.rules.dealing import deal
from demon_server.rules.position import Position
from demon_server.rules.records import read_move
from demon_server.session.session import Session
from demon_server.table import solo
from demon_server.table.events import Events
from demon_server.table.state import Table
from demon_server.table.undo import moves_of

Question: TypeAlias = rq.GetHint | rq.CanWin | rq.ShowWin | rq.FindMistake


class _Question:
    """A question about one position. It lapses when that changes, or the player goes."""

    def __init__(self, session: Session, searches: Searches) -> None:
        self._session, self._searches = session, searches
        self.live = session.seated_at()
        if not self.live.table.patience:
            raise Refusal("out_of_turn", Phrase("coach-solo-only"))
        if self.live.table.phase != "playing":
            raise Refusal("out_of_turn", Phrase("coach-not-playing"))
        self.position = solo.position_at(self.live.table)

    def is_current(self) -> bool:
        here = self._session.live is self.live and not self.live.ended
        return here and solo.position_at(self.live.table) == self.position

    async def search(self, job: Job[Result], cost: Cost) -> Result:
        return await self._searches.run(self._session.player, job, cost, self.is_current)

    async def record_help(self, shown: Sequence[str] = ()) -> None:
        """Commits that the player was helped. No answer is given before that."""

        def helped(table: Table, now: int) -> Events:
            if not self.is_current():
                raise overtaken()
            return solo.helped(table, now, [read_move(text) for text in shown])

        await self.live.perform(helped)


class Coach:
    def __init__(self, searches: Searches) -> None:
        self._searches = searches
        # A line is kept to its end, since a fresh search at each step might undo the step before.
        self._lines: WeakKeyDictionary[LiveTable, list[tuple[Position, rq.Hint]]] = (
            WeakKeyDictionary()
        )

    async def ask(self, session: Session, request: Question) -> asyncio.Future[object]:
        """The answer is a future, so that the player can go on playing meanwhile."""
        await session.wait_for_answers()
        question = _Question(session, self._searches)
        match request:
            case rq.GetHint():
                answer: Awaitable[object] = self._hint(question)
            case rq.CanWin():
                answer = self._can_win(question)
            case rq.ShowWin():
                answer = self._show_win(question)
            case rq.FindMistake():
                answer = self._find_mistake(question)
        return asyncio.ensure_future(answer)

    async def _hint(self, question: _Question) -> rq.Hint:
        line = self._lines.get(question.live, [])
        hint = next((hint for at, hint in line if at == question.position), None)
        if hint is None:
            line = await question.search(partial(jobs.hints, question.position), Cost.HINT)
            self._lines[question.live], (_, hint) = line, line[0]
        await question.record_help()
        return hint

    async def _can_win(self, question: _Question) -> rq.Prospect:
        prospect = await question.search(partial(jobs.prospect, question.position), Cost.PEEK)
        prospect.pop("moves", None)
        await question.record_help()
        return prospect

    async def _show_win(self, question: _Question) -> rq.Prospect:
        prospect = await question.search(partial(jobs.prospect, question.position), Cost.PEEK)
        await question.record_help(prospect.get("moves", ()))
        return prospect

    async def _find_mistake(self, question: _Question) -> rq.Review:
        table = question.live.table
        start = deal(table.game, table.solo.origin.deck)
        job = partial(jobs.review, start, [moves_of(undoable) for undoable in table.solo.done])
        review = await question.search(job, Cost.REVIEW)
        await question.record_help()
        return review
