"""A solo player's questions to the coach, and their wish for a deal that can be won."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from weakref import WeakKeyDictionary

from demon_protocol import coaching as rq
from demon_protocol.refusal import Refusal
from demon_protocol.requests import Solo
from demon_protocol.results import Joined
from demon_server.node import journeys
from demon_server.node.coaching import jobs
from demon_server.node.coaching.searches import Cost, Searches, overtaken
from demon_server.node.coaching.worker import Job, Result
from demon_server.node.live_table import LiveTable
from demon_server.node.node import Node
from demon_server.node.visitor import Visitor
from demon_server.rules.dealing import deal
from demon_server.rules.game import Game
from demon_server.rules.position import Position
from demon_server.rules.records import read_move
from demon_server.solver.winnable import Difficulty, has_list, winnable_number
from demon_server.table import solo
from demon_server.table.events import Events
from demon_server.table.state import Table


def install(node: Node) -> None:
    coach = _Coach(node)
    node.errands |= {
        rq.GetHint: partial(coach.ask, coach.hint),
        rq.CanWin: partial(coach.ask, coach.can_win),
        rq.FindMistake: partial(coach.ask, coach.find_mistake),
        rq.ShowWin: partial(coach.ask, coach.show_win),
        Solo: coach.play_solo,
    }


class _Question:
    """It is about one position, and lapses when that changes or its asker goes."""

    def __init__(self, visitor: Visitor, searches: Searches) -> None:
        self._visitor, self._searches = visitor, searches
        self.live = visitor.seated_at()
        if not self.live.table.patience:
            raise Refusal("out_of_turn", "The coach helps in solo games only.")
        if self.live.table.phase != "playing":
            raise Refusal("out_of_turn", "The coach helps while a game is being played.")
        self.position = solo.position_at(self.live.table)

    def stands(self) -> bool:
        here = self._visitor.live is self.live and not self.live.ended
        return here and solo.position_at(self.live.table) == self.position

    async def search(self, job: Job[Result], cost: Cost) -> Result:
        return await self._searches.run(self._visitor.player, job, cost, self.stands)

    async def mark(self, shown: Sequence[str] = ()) -> None:
        """No answer is given before the help is in the table's log."""

        def helped(table: Table, now: int) -> Events:
            if not self.stands():
                raise overtaken()
            return solo.helped(table, [read_move(text) for text in shown])

        await self.live.perform(helped)


class _Coach:
    def __init__(self, node: Node) -> None:
        self._node, self._searches = node, Searches(node)
        # A line is kept to its end, since a fresh search at each step might undo the step before.
        self._lines: WeakKeyDictionary[LiveTable, list[tuple[Position, rq.Hint]]] = (
            WeakKeyDictionary()
        )

    async def ask(
        self, answer: Callable[[_Question], Awaitable[object]], visitor: Visitor, request: object
    ) -> asyncio.Future[object]:
        await visitor.hear_answers()
        return asyncio.ensure_future(answer(_Question(visitor, self._searches)))

    async def hint(self, question: _Question) -> rq.Hint:
        line = self._lines.get(question.live, [])
        hint = next((hint for at, hint in line if at == question.position), None)
        if hint is None:
            line = await question.search(partial(jobs.hints, question.position), Cost.HINT)
            self._lines[question.live], (_, hint) = line, line[0]
        await question.mark()
        return hint

    async def can_win(self, question: _Question) -> rq.Prospect:
        prospect = await question.search(partial(jobs.prospect, question.position), Cost.PEEK)
        prospect.pop("moves", None)
        await question.mark()
        return prospect

    async def show_win(self, question: _Question) -> rq.Prospect:
        prospect = await question.search(partial(jobs.prospect, question.position), Cost.PEEK)
        await question.mark(prospect.get("moves", ()))
        return prospect

    async def find_mistake(self, question: _Question) -> rq.Review:
        table = question.live.table
        start = deal(table.game, table.solo.origin.deck)
        job = partial(jobs.review, start, [deed.moves for deed in table.solo.done])
        review = await question.search(job, Cost.REVIEW)
        await question.mark()
        return review

    async def play_solo(self, visitor: Visitor, request: Solo) -> Joined:
        async def winnable(game: Game) -> int:
            difficulty = None if request.winnable == "any" else request.winnable
            return await self._winnable(visitor, game, difficulty)

        return await journeys.play_solo(visitor, request, winnable)

    async def _winnable(self, visitor: Visitor, game: Game, difficulty: Difficulty | None) -> int:
        rng = self._node.rng
        if has_list(game):
            return winnable_number(game, difficulty, rng)
        job = partial(
            jobs.winnable_deal, game, difficulty, journeys.RANDOM_DEALS, rng.getrandbits(64)
        )
        gone: list[None] = []
        visitor.farewells.append(farewell := partial(gone.append, None))
        try:
            number = await self._searches.run(visitor.player, job, Cost.DEAL, lambda: not gone)
        finally:
            if not gone:
                visitor.farewells.remove(farewell)
        if number is None:
            raise Refusal(
                "bad_rules",
                "No deal that can be won turned up under these rules. "
                "Change them, or turn off “Winnable deals only”.",
            )
        return number
