"""What a player sees, as an array of fixed size. It is made only from views."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from demon_protocol.cards import CARDS, RANKS, STOCK, Card
from demon_protocol.views import LayoutView, Pile
from demon_server.rules.game import Game
from demon_server.rules.position import Cards, Position
from demon_server.training.actions import Actions, Legal

Observation: TypeAlias = dict[str, NDArray[np.int8]]

_INT8: Final = np.dtype(np.int8)
_CARD_INDEXES: Final = {card: index for index, card in enumerate(CARDS)}
_BASES: Final = {base: bytes(rank == base for rank in RANKS) for base in (*RANKS, None)}
#: As many as a game may be limited to. Unlimited passes are counted no further.
_MAX_COUNT: Final = 99
#: Most piles are unchanged from one step to the next. These take about 2 MB.
_REMEMBERED_PILES: Final = 4096


class Encoding:
    """The observations and actions of one game, as it is dealt to this many seats."""

    def __init__(self, game: Game, seats: int = 1) -> None:
        self.game, self.seats = game, seats
        self.actions = Actions(game)
        self._piles = [name for name in Position(game, {}).pile_names if name != STOCK]
        self._no_pile = _pile(0, (), game.packs)
        #: Where each part lies in the array, by name.
        self.parts: dict[str, slice] = {}
        self._highest: list[int] = []
        self._add_layout("own")
        self._add_pile("own.turned")
        for number in range(1, seats):
            self._add_layout(f"rival{number}")
        self._add("foundations", len(CARDS), seats * game.packs)
        self._add("base", len(RANKS), 1)
        self._add("shifts" if game.kind == "race" else "recycles", 1, _MAX_COUNT)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, np.array(self._highest, np.int8), dtype=np.int8),
            action_mask=spaces.Box(0, 1, (len(self.actions.names),), np.int8),
        )

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(len(self.actions.names))

    def layout(self, layout: LayoutView) -> bytes:
        """What everyone sees of one layout."""
        piles = {name: self.pile(name, pile) for name, pile in layout["piles"].items()}
        return self.joined(layout["founded"], piles)

    def pile(self, name: str, pile: Pile) -> bytes:
        hidden, cards = pile
        return bytes((hidden,)) if name == STOCK else _pile(hidden, tuple(cards), self.game.packs)

    def joined(self, founded: int, piles: Mapping[str, bytes]) -> bytes:
        """A layout from its piles. One whose base is chosen from its columns then has one fewer."""
        others = [piles.get(name, self._no_pile) for name in self._piles]
        return b"".join((bytes((founded,)), piles[STOCK], *others))

    def middle(self, tops: Iterable[Card], base: str | None, count: int) -> bytes:
        """The parts that follow the layouts. `count` is of a race's shifts, or else of recycles."""
        counts = bytearray(len(CARDS))
        for top in tops:
            counts[_CARD_INDEXES[top]] += 1
        return b"".join((counts, _BASES[base], bytes((min(count, _MAX_COUNT),))))

    def observation(
        self, layouts: Sequence[bytes], waste: Sequence[Card], middle: bytes, legal: Legal
    ) -> Observation:
        """The player's own layout comes first, and `waste` is the cards that its waste shows."""
        turned = _pile(0, tuple(waste), self.game.packs)
        whole = bytearray().join((layouts[0], turned, *layouts[1:], middle))
        return {"observation": np.frombuffer(whole, _INT8), "action_mask": self.mask(legal)}

    def mask(self, legal: Legal) -> NDArray[np.int8]:
        mask = bytearray(len(self.actions.names))
        for action in legal:
            mask[action] = 1
        return np.frombuffer(mask, _INT8)

    def _add_layout(self, owner: str) -> None:
        self._add(f"{owner}.founded", 1, len(self.game.cards))
        self._add(f"{owner}.{STOCK}.size", 1, len(self.game.cards))
        for name in self._piles:
            self._add_pile(f"{owner}.{name}")

    def _add_pile(self, name: str) -> None:
        self._add(f"{name}.size", 1, len(self.game.cards))
        self._add(f"{name}.top", len(CARDS), 1)
        self._add(f"{name}.depths", len(CARDS) * self.game.packs, len(self.game.cards))

    def _add(self, name: str, length: int, highest: int) -> None:
        self.parts[name] = slice(len(self._highest), len(self._highest) + length)
        self._highest += [highest] * length


@lru_cache(_REMEMBERED_PILES)
def _pile(hidden: int, cards: Cards, packs: int) -> bytes:
    """Its size, its top card, and how deep each face-up card lies."""
    top, depths = bytearray(len(CARDS)), bytearray(len(CARDS) * packs)
    if cards:
        top[_CARD_INDEXES[cards[-1]]] = 1
    for depth, card in enumerate(reversed(cards), 1):
        index = _CARD_INDEXES[card]
        depths[index + len(CARDS) if depths[index] else index] = depth
    return bytes((hidden + len(cards), *top, *depths))
