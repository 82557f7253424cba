"""What a sight says that stays true throughout a plan: the rules, and what the rivals wait for."""

from typing import final

from demon_protocol.cards import RANKS, RESERVE, WASTE, is_column
from demon_server.bots.planner.card_sets import RANK_BITS, CardSet, card_set
from demon_server.bots.view import Sight


@final
class Reading:
    def __init__(self, sight: Sight) -> None:
        self.build: str = sight.build
        self.draw: int = sight.draw
        #: The most cards with which a column may move onto another.
        self.longest_move: int = {"none": 0, "single": 1}.get(sight.column_moves, len(RANKS))
        self.unknown: CardSet = card_set(sight.unknown_cards())
        reserves = lone = ends = wastes = 0
        layouts = sight.rival_piles()
        for piles in layouts:
            reserves |= card_set(piles[RESERVE][1])
            wastes |= card_set(piles[WASTE][1])
            for name, (_, cards) in piles.items():
                if is_column(name) and len(cards) == 1:
                    lone |= card_set(cards)
                elif is_column(name):
                    ends |= card_set(cards[-1:])
        #: The rivals' free cards. Founding a card that is alone in its column makes a gap.
        self.rival_reserves: CardSet = reserves
        self.rival_lone: CardSet = lone
        self.rival_ends: CardSet = ends
        self.rival_wastes: CardSet = wastes
        free = reserves | lone | ends
        #: Founding one of these lets a rival found a card at once.
        self.helpful: CardSet = free >> RANK_BITS
        #: A rival could follow one of these with a card that shortens their reserve.
        self.rival_leads: CardSet = (reserves | lone) >> RANK_BITS & free
        #: Helping one rival matters less when there are many, and not at all when there are none.
        self.rivalry: float = 1 / len(layouts) if layouts else 0.0
