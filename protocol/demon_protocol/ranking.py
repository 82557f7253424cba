"""The messages for finding a game, and for a player's standing and identity."""

from typing import Literal, TypeAlias

from demon_protocol.requests import Numbered


class QuickMatch(Numbered):
    type: Literal["quick_match"] = "quick_match"


RankingRequest: TypeAlias = QuickMatch
