"""The row of data that defines a game. The defaults are Canfield's."""

from dataclasses import dataclass, replace
from typing import Literal

from demon_protocol.cards import CARDS, RANKS, SUITS, Card
from demon_protocol.views import Kind
from demon_server.value import Stored, restore_annotations


@dataclass(frozen=True, slots=True)
class Game(Stored):
    name: str
    kind: Kind = "solo"

    packs: int = 1
    pack: int = 52
    reserve: int = 13
    #: The reserve is split evenly into this many piles.
    fans: int = 1
    #: Which reserve cards show. With `down`, only the last one shows, and only it plays.
    face: Literal["top", "up", "down"] = "top"
    columns: int = 4
    #: Small races get wider layouts: two more columns for `two` teams, and `both` one for three.
    extra_columns: Literal["none", "two", "both"] = "none"
    #: The most cards in a column, or 0 for any number.
    column_limit: int = 0
    #: With `none` there are no foundations, and sets of four leave the table.
    base: Literal["dealt", "chosen", "twos", "aces", "none"] = "dealt"

    build: Literal["alternate", "suit", "any", "rank", "none"] = "alternate"
    moves: Literal["single", "whole", "column", "runs", "none"] = "column"
    wrap: Literal["full", "base"] = "full"
    #: While the reserve lasts it fills a gap by itself, or by hand, or the player is `free` to
    #: choose between it and whatever `gaps` allows.
    refill: Literal["auto", "hand", "free"] = "auto"
    gaps: Literal["waste", "any"] = "waste"
    slide: Literal["off", "on"] = "off"
    draw: int = 3
    passes: int | Literal["unlimited"] = "unlimited"

    #: The price of a pack in dollars.
    casino: int | Literal["off"] = "off"

    #: Points for each card left in the reserve are `-penalty`.
    penalty: int = 2
    out_bonus: int = 0
    king_bonus: int = 0
    ends: Literal["call", "empty"] = "call"
    target: int = 100
    #: A set number of rounds takes the place of the target. `auto` sets one at a large table.
    rounds: int | Literal["target", "auto"] = "target"
    handicap: Literal["off", "auto"] = "off"
    #: Whether a client may mark the cards that can go to a foundation.
    marking: Literal["allowed", "forbidden"] = "allowed"
    credit_ms: int = 150

    @property
    def ranks(self) -> str:
        return RANKS[: self.pack // len(SUITS)]

    @property
    def cards(self) -> list[Card]:
        """One player's cards, unshuffled."""
        ranks = self.ranks
        return [card for card in CARDS if card[0] in ranks] * self.packs

    @property
    def placed_rank(self) -> str | None:
        """The rank that is put on the foundations before the deal."""
        return {"twos": "2", "aces": "A"}.get(self.base) if self.kind == "solo" else None

    def for_teams(self, teams: int) -> "Game":
        """The game as it is dealt to this many teams."""
        extra = 0
        if teams <= 2 and self.extra_columns != "none":
            extra = 2
        elif teams == 3 and self.extra_columns == "both":
            extra = 1
        return replace(self, columns=self.columns + extra, extra_columns="none")


restore_annotations(globals())
