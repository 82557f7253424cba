"""The races, as a PettingZoo parallel environment. It is a real table on a simulated clock."""

import operator
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, Final, SupportsIndex, TypeAlias

import gymnasium
from pettingzoo import ParallelEnv

from demon_protocol.cards import RESERVE
from demon_protocol.limits import MAX_SEATS
from demon_protocol.refusal import Refusal
from demon_server.bots.levels import LEVELS
from demon_server.bots.player import as_play
from demon_server.bots.view import Choice
from demon_server.rules import scoring
from demon_server.rules.options import configure
from demon_server.rules.progress import STUCK_MS
from demon_server.table import seating
from demon_server.table.apply import apply
from demon_server.table.decide import decide_play
from demon_server.table.events import Commit, Connected
from demon_server.table.race import match
from demon_server.table.state import Table
from demon_server.table.timers import next_timer
from demon_server.table.view import views
from demon_server.training.actions import Legal
from demon_server.training.layouts import TrackedLayout
from demon_server.training.observations import Encoding, Observation

Observations: TypeAlias = dict[str, Observation]
Infos: TypeAlias = dict[str, dict[str, Any]]

DEFAULT_PACE_MS: Final = LEVELS[5].pace_ms

#: A request is checked as it is made, and the same ones keep coming.
_as_play: Final = lru_cache(4096)(as_play)


class RaceEnv(ParallelEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """An episode is one round. An agent's reward is the change in its lead over its rivals' mean.

    `players` agents race bots of the levels in `bots`. A step takes `pace_ms` of the table's time.
    """

    #: The whole round, with its face-down cards. `reset` makes it.
    table: Table

    def __init__(
        self,
        game: str = "nerts",
        rules: Mapping[str, object] | None = None,
        *,
        players: int = 2,
        bots: Sequence[int] = (),
        pace_ms: int = DEFAULT_PACE_MS,
    ) -> None:
        self._game = configure(game, rules or {})
        # The compiled table takes only plain numbers, and these may be numpy's.
        self._bots, self._pace_ms = tuple(map(operator.index, bots)), operator.index(pace_ms)
        seats = players + len(self._bots)
        if self._game.kind != "race":
            raise Refusal("bad_rules", f"{self._game.name} is a solo game, so it needs SoloEnv.")
        if players < 1 or not 2 <= seats <= MAX_SEATS:
            raise ValueError(
                f"A race needs a player, and 2 to {MAX_SEATS} players and bots in all, "
                f"not {players} and {len(self._bots)}."
            )
        if unknown := [level for level in self._bots if level not in LEVELS]:
            raise ValueError(f"A bot's level is from 1 to {max(LEVELS)}, not {unknown[0]!r}.")
        if not 0 < pace_ms < STUCK_MS:
            raise ValueError(f"pace_ms is from 1 to {STUCK_MS - 1}, not {pace_ms}.")
        self.metadata = {"name": "racing_demon_v0", "render_modes": []}
        self.render_mode = None
        self.encoding = Encoding(self._game.for_teams(seats), seats)
        self.possible_agents = [f"player_{number}" for number in range(players)]
        self.agents: list[str] = []
        # Each seat is its own team, and has the same name.
        self._seats = dict(zip(self.possible_agents, seating.PLACES, strict=False))
        self.observation_spaces = {a: self.encoding.observation_space() for a in self._seats}
        self.action_spaces = {a: self.encoding.action_space() for a in self._seats}
        # They are apart so that a seed's later deals do not depend on how its earlier ones went.
        self._deals, self._order = Random(), Random()
        self._now = self._next_timer_at = 0
        self._layouts = [TrackedLayout(self.encoding) for _ in range(seats)]
        self._legal: dict[str, Legal] = {}
        self._scores: dict[str, int] = {}

    def observation_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        if seed is not None:
            self._deals.seed(operator.index(seed))
        self._order.seed(self._deals.getrandbits(64))
        self.agents = list(self.possible_agents)
        table = self.table = Table()
        seated = seating.open_table("GYM", self._game, self.agents, self._bots)
        apply(table, Commit(0, [*seated, *(Connected(s, ("",)) for s in self._seats.values())]))
        apply(table, Commit(0, match.deal_round(table, 0, self._deals)))
        self._now = table.dealt.starts_at
        self._run_timers()
        self._scores = self._score()
        return self.observe(), {
            agent: {"illegal": False, "beaten": False, "score": self._scores[seat]}
            for agent, seat in self._seats.items()
        }

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """The plays land at one instant, in a random order. One outside the mask is a wait."""
        agents = self.agents
        if not agents:
            raise gymnasium.error.ResetNeeded("No round is under way. Call reset() to deal one.")
        if actions.keys() != self._seats.keys():
            raise ValueError(f"A step needs an action for each of {agents}, not {list(actions)}.")
        chosen = [(agent, self.encoding.actions.read(actions[agent])) for agent in agents]
        self._order.shuffle(chosen)
        infos: Infos = {agent: {} for agent in agents}
        for agent, action in chosen:
            legal, info = self._legal[agent], infos[agent]
            info["illegal"] = action not in legal
            info["beaten"] = self._play(agent, legal.get(action))
        self._now += self._pace_ms
        # No play brings a timer nearer, unless it goes out.
        if self._now >= self._next_timer_at or self.table.dealt.out:
            self._run_timers()

        rewards = self._rewards()
        for agent, seat in self._seats.items():
            infos[agent]["score"] = self._scores[seat]
        if is_over := self.table.between_rounds:
            self.agents = []
        terminations, truncations = dict.fromkeys(agents, is_over), dict.fromkeys(agents, False)
        return self.observe(), rewards, terminations, truncations, infos

    def observe(self) -> Observations:
        round_, encoding = self.table.dealt, self.encoding
        positions = [round_.position(team) for team in round_.layouts]
        for layout, position in zip(self._layouts, positions, strict=True):
            layout.update(position)
        layouts = [layout.encoded for layout in self._layouts]
        tops = [pile[-1] for pile in round_.foundations]
        middle = encoding.middle(tops, positions[0].base, round_.shifts)
        observations = {}
        for index, agent in enumerate(self.possible_agents):
            position = positions[index]
            can_call = views.can_call(position, anyone_out=bool(round_.out))
            legal = self._legal[agent] = self._layouts[index].legal(can_call=can_call)
            own_first, waste = layouts[index:] + layouts[:index], views.waste_shown(position)
            observations[agent] = encoding.observation(own_first, waste, middle, legal)
        return observations

    def _play(self, agent: str, choice: Choice) -> bool:
        """Whether a rival was quicker: to the foundation, or to go out."""
        table, seat, now = self.table, self._seats[agent], self._now
        round_ = table.dealt
        if (play := _as_play(choice, round_.id)) is None:
            return False
        lost = round_.figures[seat]["contests_lost"]
        try:
            # With no command's id, no agent is ever seen to be more attentive than another, so the
            # stuck rule weighs them all alike.
            apply(table, Commit(now, decide_play(table, seat, play, now, now, None)))
        except Refusal:
            if not round_.out:
                raise
            return True
        return round_.figures[seat]["contests_lost"] > lost

    def _run_timers(self) -> None:
        """Lets the bots play, the stocks shift and the round end, as at a live table."""
        table = self.table
        while not table.between_rounds and (timer := next_timer(table)):
            if timer.due_at > self._now:
                self._next_timer_at = timer.due_at
                return
            now = max(table.now, timer.due_at)
            apply(table, Commit(now, timer.fire(now, self._order)))

    def _rewards(self) -> dict[str, float]:
        before, self._scores = self._scores, self._score()
        if self._scores == before:
            return dict.fromkeys(self._seats, 0.0)
        gains = {seat: score - before[seat] for seat, score in self._scores.items()}
        total, rivals = sum(gains.values()), len(gains) - 1
        return {a: gains[s] - (total - gains[s]) / rivals for a, s in self._seats.items()}

    def _score(self) -> dict[str, int]:
        """Each seat's points so far. Bonuses are added when the round ends."""
        table, round_ = self.table, self.table.dealt
        if table.between_rounds:
            return {team: score["score"] for team, score in table.sheet[-1]["scores"].items()}
        return {
            team: scoring.points(
                round_.game,
                founded=round_.figures[team]["founded"],
                left=len(piles[RESERVE]),
                bonus=0,
            )
            for team, piles in round_.layouts.items()
        }
