"""The solo games, as a Gymnasium environment."""

from collections.abc import Mapping
from random import Random
from typing import Any, Final, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from demon_protocol.cards import STOCK, Card
from demon_server.rules.assists import is_stuck
from demon_server.rules.dealing import deal, numbered_deck, read_deal_number, shuffled
from demon_server.rules.moves import AnyMove, steps_for
from demon_server.rules.options import configure_solo
from demon_server.rules.position import Position
from demon_server.rules.progress import is_progress
from demon_server.rules.records import Record, write_record
from demon_server.table.view import views
from demon_server.training.actions import Legal
from demon_server.training.layouts import TrackedLayout
from demon_server.training.observations import Encoding, Observation

#: More than two passes through the longest stock, one card at a time.
MAX_FRUITLESS_STEPS: Final = 250


class SoloEnv(gymnasium.Env[Observation, SupportsIndex]):
    """An episode is one deal, and each card founded earns 1."""

    def __init__(
        self,
        game: str = "canfield",
        rules: Mapping[str, object] | None = None,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise ValueError("There is no rendering. To watch a game, import its `record()`.")
        self.encoding = Encoding(configure_solo(game, rules or {}))
        self.observation_space = self.encoding.observation_space()
        self.action_space = self.encoding.action_space()
        #: The whole game, with its face-down cards.
        self.position = Position(self.encoding.game, {})
        self._layout = TrackedLayout(self.encoding)
        self._deck: list[Card] = []
        self._moves: list[AnyMove] = []
        self._legal: Legal = {}
        self._fruitless_steps = 0
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The only option is `deal`, which takes a deal's number."""
        super().reset(seed=seed)
        game, options = self.encoding.game, options or {}
        if unknown := options.keys() - {"deal"}:
            raise ValueError(f"The only option is 'deal', not {unknown.pop()!r}.")
        if "deal" in options:
            self._deck = numbered_deck(read_deal_number(str(options["deal"])), game.packs)
        else:
            self._deck = shuffled(game, Random(self.np_random.bytes(16)))
        self.position = deal(game, self._deck)
        self._moves, self._fruitless_steps, self._is_playing = [], 0, True
        return self.observe(), self._info(illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action outside the mask moves no card."""
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("No game is under way. Call reset() to deal one.")
        before, move = self.position, self._legal.get(self.encoding.actions.read(action))
        self._fruitless_steps += 1
        if move is not None and move != "call":
            steps = steps_for(before, move)
            self.position = before.after(steps)
            self._moves.append(move)
            if is_progress(steps):
                self._fruitless_steps = 0
        after = self.position
        # The search for a useful move is dear, so it waits until the stock has run out.
        terminated = after.won or (not after.piles[STOCK] and is_stuck(after))
        truncated = not terminated and self._fruitless_steps >= MAX_FRUITLESS_STEPS
        self._is_playing = not (terminated or truncated)
        reward = float(after.founded - before.founded)
        return self.observe(), reward, terminated, truncated, self._info(illegal=move is None)

    def observe(self) -> Observation:
        position, encoding = self.position, self.encoding
        self._layout.update(position)
        self._legal = self._layout.legal()
        tops = [pile[-1] for pile in position.foundations]
        middle = encoding.middle(tops, position.base, position.recycles)
        waste = views.waste_shown(position)
        return encoding.observation([self._layout.encoded], waste, middle, self._legal)

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask again, under the name by which Stable-Baselines3's MaskablePPO asks for it."""
        return self.encoding.mask(self._legal).astype(np.bool_)

    def record(self) -> str:
        """The game so far, as a record that `replay` and the page's Import can read."""
        return write_record(Record(self.encoding.game, self._deck, self._moves))

    def _info(self, *, illegal: bool) -> dict[str, Any]:
        return {"founded": self.position.founded, "won": self.position.won, "illegal": illegal}
