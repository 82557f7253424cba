"""The moves worth trying on a board: the rules once more, for speed. Compiled."""

from typing import Final

from demon_server.solver.board import column_size, face_of
from demon_server.solver.compiled import Data, inner, lowest_bit
from demon_server.solver.plan import BOTTOM, FACES, FOUNDED, TALON, UNLIMITED

_PACK: Final = (1 << FACES) - 1


@inner
def list_moves(plan: Data, board: Data, moves: Data) -> int:
    """Writes the reserve's moves, the columns' and then the talon's, and says how many."""
    spare = _spare_faces(plan, board) if plan.safe else 0
    # A card that is forced into a gap must be able to move on as it could from the reserve.
    may_hasten = plan.lifts_end or plan.lifts_whole or not (plan.auto_refill and board.left)
    wanted, fitting = _wanted_faces(plan, board), 0
    for index in range(board.laid):
        card = board.table[index]
        fitting |= plan.guests[card] * (board.open[plan.kind[card]] > 0)
    has_gap = board.bottoms < plan.columns and _gap_is_free(plan, board)
    movable = -1 if has_gap and plan.gaps_any else fitting
    count = 0
    for fan in range(plan.fans):
        if board.tops[fan] < plan.fan_sizes[fan] and not (plan.face_down and board.left > 1):
            card = int(plan.reserve[fan, board.tops[fan]])
            if spare >> face_of(card) & 1 and may_hasten:
                return _only(moves, card, board.waste, board.recycles)
            count = _from_pile(plan, board, moves, count, card, board.waste, board.recycles)
    for index in range(board.laid):
        card = int(board.table[index])
        if wanted >> face_of(card) & (board.open[plan.kind[card]] > 0):
            if spare >> face_of(card) & 1 and (may_hasten or board.place[card] != BOTTOM):
                return _only(moves, card, board.waste, board.recycles)
            count = _add(moves, count, card, FOUNDED, board.waste, board.recycles)
        if movable >> face_of(card) & 1:
            count = _between_columns(plan, board, moves, count, card)
    playable = -1 if has_gap else wanted | fitting
    return _from_talon(plan, board, moves, count, playable, spare if plan.draw == 1 else 0)


@inner
def _from_talon(plan: Data, board: Data, moves: Data, count: int, playable: int, spare: int) -> int:
    """Each card that turning brings up, at its first showing. A third pass shows no more."""
    size, waste, recycles = board.talon_size, board.waste, board.recycles
    turned_over = False
    while True:
        card = int(board.talon[max(waste - 1, 0)])
        is_playable = waste and playable >> face_of(card) & 1
        if is_playable and not (turned_over and _first_pass_shows(plan, board, waste)):
            if spare >> face_of(card) & 1:
                # Turning singly, a card's going hides no other. So it is never worth passing.
                if waste == board.waste or plan.recycles == UNLIMITED:
                    return _only(moves, card, waste - 1, recycles)
                return _add(moves, count, card, FOUNDED, waste - 1, recycles)
            count = _from_pile(plan, board, moves, count, card, waste - 1, recycles)
        if waste < size:
            waste = min(waste + plan.draw, size)
        elif turned_over or recycles == plan.recycles:
            return count
        else:
            turned_over, waste = True, 0
            recycles += plan.recycles != UNLIMITED


@inner
def _first_pass_shows(plan: Data, board: Data, waste: int) -> bool:
    turned = waste - board.waste
    return bool(turned >= 0 and (turned % plan.draw == 0 or waste == board.talon_size))


@inner
def _from_pile(
    plan: Data, board: Data, moves: Data, count: int, card: int, waste: int, recycles: int
) -> int:
    """The moves of a card on top of the reserve or the waste."""
    if _wanted_faces(plan, board) >> face_of(card) & 1:
        count = _add(moves, count, card, FOUNDED, waste, recycles)
    for place in range(plan.holder_count[card]):
        holder = plan.holders[card, place]
        if board.open[holder] and (plan.twins or column_size(board, holder) < plan.column_limit):
            count = _add(moves, count, card, place, waste, recycles)
    if board.bottoms < plan.columns and (board.place[card] != TALON or _gap_is_free(plan, board)):
        count = _add(moves, count, card, BOTTOM, waste, recycles)
    return count


@inner
def _between_columns(plan: Data, board: Data, moves: Data, count: int, card: int) -> int:
    whole = board.place[card] == BOTTOM
    if not (plan.twins or _may_lift(plan, board, card)):
        return count
    for place in range(plan.holder_count[card]):
        holder = plan.holders[card, place]
        if not board.open[holder]:
            continue
        if plan.twins:
            fits = whole and board.bottoms > 1
        else:
            has_room = column_size(board, holder) + board.lifted[card] <= plan.column_limit
            fits = has_room and board.column[holder] != board.column[card]
        if fits:
            count = _add(moves, count, card, place, board.waste, board.recycles)
    if board.bottoms < plan.columns and plan.gaps_any and not whole and _gap_is_free(plan, board):
        count = _add(moves, count, card, BOTTOM, board.waste, board.recycles)
    return count


@inner
def _may_lift(plan: Data, board: Data, card: int) -> bool:
    single, whole = board.lifted[card] == 1, board.place[card] == BOTTOM
    if not (plan.lifts_part or (single and plan.lifts_end) or (whole and plan.lifts_whole)):
        return False
    if plan.packs == 1:
        return True
    # A card that is twice in a column means the upper one.
    copy = (card + FACES) % (2 * FACES)
    together = board.place[copy] <= BOTTOM and board.column[copy] == board.column[card]
    return not (together and board.lifted[copy] < board.lifted[card])


@inner
def _gap_is_free(plan: Data, board: Data) -> bool:
    return bool(plan.free_refill or not board.left)


@inner
def _wanted_faces(plan: Data, board: Data) -> int:
    """A bit for each face that a foundation would take."""
    wanted = (board.started << 4 | 15) & ~board.started | (board.gone << 4 | 15) & ~board.gone
    return 0 if plan.sets else int(wanted & _PACK)


@inner
def _spare_faces(plan: Data, board: Data) -> int:
    """A bit for each card that may be founded, all its copies too, and that no column needs.

    A card is not needed if all that could lie on it are founded already, or are spare themselves.
    """
    spare, faces = 0, (board.gone << 4 | 15) & ~board.gone & _PACK
    while faces:
        face = lowest_bit(faces)
        faces &= faces - 1
        # A base card's guests are of the highest rank, so they are never counted on.
        needs = plan.guests[face] & (-1 if face < 4 else ~(board.gone | spare))
        spare |= (needs == 0) << face
    return spare


@inner
def _only(moves: Data, card: int, waste: int, recycles: int) -> int:
    return _add(moves, 0, card, FOUNDED, waste, recycles)


@inner
def _add(moves: Data, count: int, card: int, place: int, waste: int, recycles: int) -> int:
    move = moves[count]
    move.card, move.place, move.waste, move.recycles = card, place, waste, recycles
    return count + 1
