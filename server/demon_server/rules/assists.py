"""What a solo game does for its player. Nothing here acts on a card that they have not seen."""

from collections import Counter
from collections.abc import Iterator, Sequence

from demon_protocol.cards import EMPTY, FOUNDATION, STOCK, WASTE, Card, is_column
from demon_protocol.offers import Possible
from demon_server.rules import building
from demon_server.rules.moves import TURN, AnyMove, steps_for, why_not_turn
from demon_server.rules.offers import legal_moves
from demon_server.rules.position import Position
from demon_server.rules.progress import can_progress


def safe_move(position: Position) -> Possible | None:
    """A card for a foundation that the columns have no more use for."""
    if position.choosing:
        return None
    for move in _foundings(position):
        if not _disturbs(position, move.source) and _unneeded(position, move.card):
            return move
    return None


def finishing_moves(position: Position) -> list[AnyMove] | None:
    """The rest of a game that is plainly won: it takes only turning, and cards going home."""
    if position.choosing or not _stock_is_known(position):
        return None
    if any(
        building.hidden_in_reserve(position.game, len(position.piles[name]))
        for name in position.reserves
    ):
        return None
    moves: list[AnyMove] = []
    last_pass = position.recycles + 1
    while not position.won:
        move: AnyMove | None = next(_homeward(position, moves[-1:] == [TURN]), None)
        if move:
            last_pass = position.recycles + 1
        elif why_not_turn(position) or position.recycles > last_pass:
            return None
        moves.append(move or TURN)
        position = position.after(steps_for(position, moves[-1]))
    return moves


def is_stuck(position: Position) -> bool:
    """True only when no useful move is left, and the player has seen enough to know it."""
    return _stock_is_known(position) and not position.won and not can_progress(position)


def _stock_is_known(position: Position) -> bool:
    return position.recycles > 0 or not position.piles[STOCK]


def _disturbs(position: Position, source: str) -> bool:
    """Whether taking this pile's top card could spoil the play of other cards."""
    game = position.game
    if source == WASTE:
        # It changes which cards later turns of several will show.
        return game.draw > 1
    # It draws the reserve's top card into a column from which that could not be built elsewhere.
    strands = game.refill == "auto" and game.moves == "none" and game.build != "none"
    gap = is_column(source) and len(position.piles[source]) == 1
    return strands and gap and position.reserve_left > 0


def _unneeded(position: Position, card: Card) -> bool:
    # Players expect a base card to go up at once, though the highest rank could lie on it.
    if card[0] == position.base:
        return True
    packs = position.game.packs
    founded = Counter(card for pile in position.foundations for card in pile)
    # With two packs, the card's twin may be the one that needs the only place open to them.
    places = founded[building.foundation_top(position, card) or EMPTY]
    return places == packs and all(
        founded[lower] == packs
        for lower in position.game.cards
        if card in building.column_tops(position, lower)
    )


def _foundings(position: Position, sources: Sequence[str] = ()) -> Iterator[Possible]:
    """The moves to a foundation, from these piles or else all. It is cheaper than every move."""
    tops = {EMPTY, *[pile[-1] for pile in position.foundations]}
    for source in sources or (*position.reserves, WASTE, *position.columns):
        pile = position.piles[source]
        if (
            pile
            and building.foundation_top(position, pile[-1]) in tops
            and not building.why_not_playable(
                position, source, is_last=len(position.piles[source]) <= 1
            )
        ):
            yield Possible(pile[-1], source, FOUNDATION)


def _homeward(position: Position, just_turned: bool) -> Iterator[Possible]:
    # A turn is made only when nothing can go home, and it changes only the waste.
    sources = (WASTE,) if just_turned else ()
    if position.game.base != "none":
        return _foundings(position, sources)
    return (move for move in legal_moves(position, sources) if _gathers(position, move))


def _gathers(position: Position, move: Possible) -> bool:
    """Where sets are gathered, home is a column of the same rank, or else a gap to start one in."""
    if is_column(move.source):
        return bool(position.piles[move.target]) and position.piles[move.source][0] == move.card
    ranks = {pile[0][0] for name in position.columns if (pile := position.piles[name])}
    return bool(position.piles[move.target]) or move.card[0] not in ranks
