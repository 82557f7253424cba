"""A deal as the solver Solvitaire saves it: a JSON object of piles, each bottom to top."""

import re
from collections.abc import Mapping
from typing import Final

from demon_protocol.cards import RANKS, Card
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.rules.game import Game
from demon_server.rules.notation import read_card, words

#: Only Solvitaire's deals have this key.
COLUMNS_KEY: Final = "tableau piles"
PILE_KEYS: Final = (COLUMNS_KEY, "foundations", "reserve", "stock", "waste")
#: How its Canfield, which is that of the published odds, differs from ours.
PUBLISHED_RULES: Final = {"moves": "runs", "gaps": "any", "wrap": "base"}

#: It also reads `1S` as an Ace and `13S` as a King.
_NUMBERED_RANK: Final = re.compile(r"^1[0-3]?(?=[CDHS]$)", re.IGNORECASE)


def deck_of(game: Game, fields: Mapping[str, object]) -> list[Card]:
    """The cards in the order that deals these piles. The caller checks that it is a whole deck."""
    piles = {key: _piles(key, fields.get(key, [])) for key in PILE_KEYS}
    columns, founded, reserve, stock, waste = (
        [card for pile in piles[key] for card in pile] for key in PILE_KEYS
    )
    if waste:
        raise _bad(Phrase("record-played-deal"))
    if any(len(pile) != 1 for pile in piles[COLUMNS_KEY]):
        raise _bad(Phrase("record-played-columns", key=COLUMNS_KEY))
    choosing = game.base == "chosen" and game.fans == 1
    placed = [card for card in game.cards if card[0] == game.placed_rank]
    if placed and not founded:
        founded = placed  # It leaves out foundations that every deal starts with.
    for key, cards, wanted in (
        (COLUMNS_KEY, columns, game.columns + choosing),
        ("reserve", reserve, game.reserve),
        ("foundations", founded, len(placed) + (game.base == "dealt")),
    ):
        if len(cards) != wanted:
            raise _bad(
                Phrase("record-pile-size", key=key, count=len(cards), game=game.name, wanted=wanted)
            )
    if placed and sorted(founded) != sorted(placed):
        raise _bad(Phrase("record-wrong-foundations", game=game.name, cards=" ".join(placed)))
    return [*reserve, *founded, *columns, *reversed(stock)]


def _piles(key: str, listed: object) -> list[list[Card]]:
    """Each item is a pile, or a card by itself: its versions write foundations both ways."""
    piles = []
    for item in listed if isinstance(listed, list) else [listed]:
        texts = item if isinstance(item, list) else [item]
        if not all(isinstance(text, str) for text in texts):
            raise _bad(Phrase("record-bad-cards", key=key))
        try:
            piles.append([_card(word) for text in texts for word in words(str(text))])
        except Refusal as refusal:
            raise _bad(Phrase("record-in-key", key=key, why=refusal.text)) from None
    return piles


def _card(word: str) -> Card:
    return read_card(_NUMBERED_RANK.sub(lambda rank: RANKS[int(rank[0]) - 1], word))


def _bad(reason: Phrase) -> Refusal:
    return Refusal("bad_record", reason)
