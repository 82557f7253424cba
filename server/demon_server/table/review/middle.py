"""What every seat can see of the others: the foundations' tops, and the reserves'."""

from collections import Counter

from demon_protocol.cards import EMPTY, RESERVE, Card
from demon_server.bots.view import FOUNDED_ON
from demon_server.rules.building import hidden_in_reserve
from demon_server.table.state import Round


class Middle:
    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._piles = Counter(pile[-1] for pile in round_.foundations)
        #: Each card that tops a foundation, and since when. `EMPTY` stands for a new pile.
        self.tops: dict[Card, int] = dict.fromkeys([EMPTY, *self._piles], 0)

    def found(self, card: Card, now_ms: int) -> None:
        self._piles[card] += 1
        self.tops.setdefault(card, now_ms)
        if covered := FOUNDED_ON[card]:
            self._piles[covered] -= 1
            if not self._piles[covered]:
                del self.tops[covered]

    def feeds_rival(self, card: Card, team: str) -> bool:
        """Whether a rival's reserve shows the next card, a reason to hold this one back."""
        for rival, piles in self._round.layouts.items():
            reserve = piles[RESERVE]
            shows = len(reserve) > hidden_in_reserve(self._round.game, len(reserve))
            if rival != team and shows and FOUNDED_ON[reserve[-1]] == card:
                return True
        return False
