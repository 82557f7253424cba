"""What may be lifted, and what it may lie on. Moves and offers are both made of these answers."""

from functools import cache, lru_cache
from typing import Final, TypeAlias, final

from demon_protocol.cards import (
    CARDS,
    EMPTY,
    RANKS,
    STOCK,
    SUITS,
    WASTE,
    Card,
    is_column,
    is_red,
    is_reserve,
)
from demon_protocol.phrase import Phrase
from demon_server.rules.game import Game
from demon_server.rules.position import Cards, Position, foundation_name

_ONE_BELOW: Final = {card: RANKS[RANKS.index(card[0]) - 1] + card[1] for card in CARDS}

# These are made once, since working out the offers asks the same questions.
_CHOOSE_FROM_FAN: Final = Phrase("move-choose-from-fan")
_CHOOSE_FROM_COLUMN: Final = Phrase("move-choose-from-column")
_TURN_FIRST: Final = Phrase("move-turn-first")
_HIDDEN_RESERVE: Final = Phrase("move-hidden-reserve")
_NONE_BETWEEN_COLUMNS: Final = Phrase("move-none-between-columns")
_ONLY_END_CARD: Final = Phrase("move-only-end-card")
_ONLY_WHOLE_COLUMN: Final = Phrase("move-only-whole-column")
_PART_OF_COLUMN: Final = Phrase("move-part-of-column")
_WHOLE_INTO_GAP: Final = Phrase("move-whole-into-gap")
_GAP_FROM_RESERVE: Final = Phrase("move-gap-from-reserve")
_GAP_FROM_WASTE: Final = Phrase("move-gap-from-waste")
_SLIDE_OFF: Final = Phrase("move-slide-off")
_SLIDE_ONE: Final = Phrase("move-slide-one")
_SLIDE_NEEDS_GAP: Final = Phrase("move-slide-needs-gap")


@final
class Surroundings:
    """All that these rules may know of a layout, beyond the cards in question.

    Offers are cached by it, so a rule that needs more must add it here. Layouts share equal ones,
    so that those caches can go by identity, which is far cheaper.
    """

    def __init__(
        self,
        game: Game,
        base: str | None,
        choosing: bool,
        reserve_lasts: bool,
        can_slide: bool,
        column_sizes: tuple[tuple[str, int], ...],
    ) -> None:
        self.game, self.base, self.choosing = game, base, choosing
        self.reserve_lasts, self.can_slide = reserve_lasts, can_slide
        #: Only in a game that limits a column's size.
        self.column_sizes = column_sizes


#: A position knows all that its surroundings do.
Conditions: TypeAlias = Position | Surroundings

_shared_surroundings: Final = lru_cache(1024)(Surroundings)


def surroundings(position: Position, before: Surroundings | None = None) -> Surroundings:
    """`before` is from earlier in the same game, and is the result if nothing has changed."""
    game, base, choosing = position.game, position.base, position.choosing
    reserve_lasts, can_slide = position.reserve_lasts, position.can_slide
    sizes: tuple[tuple[str, int], ...] = ()
    if game.column_limit:
        sizes = tuple([(name, len(position.piles[name])) for name in position.columns])
    elif (
        before is not None
        and before.base == base
        and before.choosing == choosing
        and before.reserve_lasts == reserve_lasts
        and before.can_slide == can_slide
    ):
        return before
    return _shared_surroundings(game, base, choosing, reserve_lasts, can_slide, sizes)


def column_tops(position: Conditions, card: Card) -> Cards:
    """The cards on which this one may lie in a column."""
    game = position.game
    barred = position.base if game.wrap == "base" else None
    return _column_tops(card, game.build, game.pack, barred)


@cache
def _column_tops(card: Card, build: str, pack: int, barred: str | None) -> Cards:
    ranks = RANKS[: pack // len(SUITS)]
    rank = card[0] if build == "rank" else ranks[(ranks.index(card[0]) + 1) % len(ranks)]
    if build == "none" or rank == barred:
        return ()
    tops = [rank + suit for suit in SUITS if rank + suit != card]
    if build == "alternate":
        return tuple(top for top in tops if is_red(top) != is_red(card))
    return tuple(top for top in tops if build != "suit" or top[1] == card[1])


def foundation_top(position: Conditions, card: Card) -> Card | None:
    """The card on which this one may be founded: `EMPTY` if it starts a pile, `None` if never."""
    if position.game.base == "none":
        return None
    if card[0] == position.base or position.choosing:
        return EMPTY
    # In the 40-card pack the Ace is always the base, so the turn from King to Ace never arises.
    return _ONE_BELOW[card]


def foundations_for(position: Position, card: Card) -> list[str]:
    """The foundations that take this card now."""
    top = foundation_top(position, card)
    if top == EMPTY:
        return [foundation_name(len(position.foundations))]
    return [foundation_name(i) for i, pile in enumerate(position.foundations) if pile[-1] == top]


def hidden_in_reserve(game: Game, size: int) -> int:
    """How many cards are face down in a reserve pile of this size."""
    if game.face == "up" or size <= 1:
        return 0
    return size if game.face == "down" else size - 1


def why_not_playable(position: Conditions, pile: str, *, is_last: bool) -> Phrase | None:
    """Why no card may leave this pile, whatever it holds. `is_last` if it holds one at most."""
    game = position.game
    if pile == STOCK:
        return _TURN_FIRST
    if position.choosing and not (is_reserve(pile) if game.fans > 1 else is_column(pile)):
        return choose_first(game)
    if game.face == "down" and is_reserve(pile) and not is_last:
        return _HIDDEN_RESERVE
    return None


def choose_first(game: Game) -> Phrase:
    return _CHOOSE_FROM_FAN if game.fans > 1 else _CHOOSE_FROM_COLUMN


def why_not_between_columns(game: Game, size: int, column_size: int) -> Phrase | None:
    """Why the last `size` cards of a column may not move to another."""
    single, whole = size == 1, size == column_size
    match game.moves:
        case "none":
            return _NONE_BETWEEN_COLUMNS
        case "single" if not single:
            return _ONLY_END_CARD
        case "whole" if not whole:
            return _ONLY_WHOLE_COLUMN
        case "column" if not (single or whole):
            return _PART_OF_COLUMN
    return None


def why_not_into_gap(position: Conditions, source: str, *, is_whole: bool) -> Phrase | None:
    game = position.game
    if is_reserve(source):
        return None
    if source != WASTE and is_whole:
        return _WHOLE_INTO_GAP
    if game.refill != "free" and position.reserve_lasts:
        return _GAP_FROM_RESERVE
    if source != WASTE and game.gaps == "waste":
        return _GAP_FROM_WASTE
    return None


def has_room(game: Game, column_size: int, size: int) -> bool:
    return not game.column_limit or column_size + size <= game.column_limit


def why_not_under(position: Conditions, size: int) -> Phrase | None:
    """Why these cards may slide under no column, whatever its first card."""
    if position.game.slide == "off":
        return _SLIDE_OFF
    if size > 1:
        return _SLIDE_ONE
    if not position.can_slide:
        return _SLIDE_NEEDS_GAP
    return None
