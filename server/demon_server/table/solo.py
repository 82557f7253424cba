"""A table of one: deals, moves with undo, the clock, and the result."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import Final, NamedTuple

from demon_protocol.languages.encoding import is_wording_of
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.rules import assists, scoring
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.dealing import deal
from demon_server.rules.game import Game
from demon_server.rules.illegal import Illegal
from demon_server.rules.moves import AnyMove, steps_for
from demon_server.rules.notation import move_text, read_move
from demon_server.rules.options import changed_values, rule_values
from demon_server.rules.position import Position, Step
from demon_server.rules.records import IllegalMove, Record, write_record
from demon_server.table import events as ev
from demon_server.table.state import Origin, SoloResult, Table
from demon_server.table.undo import Undoable, moves_of, steps_of, undoable_of

#: The name of the only seat, and of its team.
SEAT: Final = "1"
#: A long game has a few hundred moves. The record of this many can still be imported.
MAX_MOVES: Final = 20_000


class Deal(NamedTuple):
    """A game to lay out, with any moves that a record has already made in it."""

    game: Game
    origin: Origin
    undoables: tuple[Undoable, ...] = ()
    #: The position after those moves.
    reached: Position | None = None

    @property
    def position(self) -> Position:
        return self.reached or deal(self.game, self.origin.deck)

    def after(self, moves: Sequence[AnyMove]) -> "Deal":
        """Raises `IllegalMove`, with its number in the whole record."""
        _require_room(len(self.undoables) + len(moves))
        undoables, reached = _undoable_for_each(self.position, moves, made=len(self.undoables))
        return self._replace(undoables=self.undoables + undoables, reached=reached)


def under_way(table: Table) -> bool:
    return table.patience is not None and table.phase != "finished"


def has_seen(table: Table, origin: Origin) -> bool:
    """Whether the player has learnt more of these cards at this table than their deal shows."""
    same_cards = table.patience is not None and table.solo.origin.deck == origin.deck
    return (same_cards and table.solo.seen) or origin.digest in table.seen_deals


def start(table: Table, wanted: Deal, now: int, *, abandon: bool | str) -> ev.Events:
    """Replaces the table's game, unless what is wanted is that very game or an export of it."""
    game, origin, undoables, _ = wanted
    events: ev.Events = []
    same_cards = table.patience is not None and table.solo.origin.deck == origin.deck
    if under_way(table):
        patience = table.solo
        if same_cards and table.game == game:
            if origin.number is None and _digest(undoables) in patience.exports:
                return _restore(table, undoables, abandon=abandon)
            if not undoables:
                return []
        if patience.started or patience.done:
            _require_consent(table, _cost_of_ending(table, now), abandon=abandon)
        if patience.started:
            events.append(ev.SoloEnded(_result(table, position_at(table), now)))
    position = wanted.position
    events += [
        ev.RulesSet(game.name, rule_values(game)),
        ev.Dealt({SEAT: position.piles}, position.foundations, game.columns, now, origin=origin),
    ]
    if undoables:
        events.append(ev.Imported(undoables, position.recycles))
    elif has_seen(table, origin):
        events.append(ev.Conceded(None))  # A deal counts once, or a known win would pay for ever.
    return [*events, ev.SoloEnded(None)] if position.won else events


def play(table: Table, move: AnyMove, now: int) -> ev.Events:
    _require_room(table.solo.move_count + 1)
    undoable, after = _undoable(position_at(table), [move], table.seats[SEAT].auto_found)
    return _do(table, undoable, after, now)


def finish(table: Table, now: int) -> ev.Events:
    moves = assists.finishing_moves(position_at(table))
    if moves is None:
        raise Refusal("illegal", Phrase("solo-not-won-yet"))
    return _do(table, *_undoable(position_at(table), moves), now)


def undo(table: Table) -> ev.Events:
    _require_a_move(table)
    return [ev.Undid(1)]


def restart(table: Table) -> ev.Events:
    _require_a_move(table)
    return [ev.Restarted()]


def rewind(table: Table, moves: int) -> ev.Events:
    made = accumulate(len(moves_of(undoable)) for undoable in table.solo.done)
    if not (undoables := sum(count > moves for count in made)):
        raise Refusal("illegal", Phrase("solo-nothing-after", move=moves))
    return [ev.Undid(undoables)]


def redo(table: Table, now: int) -> ev.Events:
    if not table.solo.undone:
        raise Refusal("illegal", Phrase("solo-nothing-to-redo"))
    if restart := table.solo.restart:
        return [ev.Redid(restart.undoables), ev.Clocked(restart.time_ms, now)]
    undoable = table.solo.undone[-1]
    after = position_at(table).after(steps_of(undoable))
    return [ev.Redid(), *_after_move(table, after, now, undoable)]


def helped(table: Table, now: int, shown: Sequence[AnyMove] = ()) -> ev.Events:
    """Notes the coach's help. A win that it shows is laid ready for `redo`, and earns nothing."""
    patience, position = table.solo, position_at(table)
    _require_room(patience.move_count + len(shown))
    undoables, _ = _undoable_for_each(position, shown, made=patience.move_count)
    if not undoables:
        return [] if patience.assisted else [ev.Helped()]
    result = _result(table, position, now) if patience.started or patience.origin.daily else None
    return [ev.Conceded(result._replace(shown=True) if result else None), ev.Helped(undoables)]


def exported(table: Table) -> ev.Events:
    """A record shows every card, so a game that is exported before its end is assisted."""
    digest = _digest(table.solo.done)
    return [ev.Exported(digest)] if under_way(table) and digest not in table.solo.exports else []


def pause(table: Table, now: int, *, paused: bool) -> ev.Events:
    if table.phase == "finished":
        raise Refusal("out_of_turn", Phrase("table-game-over"))
    if paused == (table.phase == "paused"):
        return []
    if paused:
        return [ev.Paused(), *stop_clock(table, now)]
    return [ev.Resumed(now), *(_run_clock(table, now) if _is_timed(table) else [])]


def stop_clock(table: Table, now: int) -> ev.Events:
    if table.patience is None or table.solo.running_since is None:
        return []
    return [ev.Clocked(table.solo.time_ms(now), None)]


def resume_clock(table: Table, now: int) -> ev.Events:
    """For a player who has come back to the table."""
    return _run_clock(table, now) if _is_timed(table) and table.phase == "playing" else []


def export(table: Table) -> str:
    moves = [read_move(text) for undoable in table.solo.done for text in moves_of(undoable)]
    return write_record(Record(table.game, list(table.solo.origin.deck), moves))


def position_at(table: Table) -> Position:
    return table.dealt.position(SEAT)


def _is_timed(table: Table) -> bool:
    """The clock runs from the first move after the deal, or after a restart."""
    return table.patience is not None and table.solo.started and not table.solo.restart


def _cost_of_ending(table: Table, now: int) -> Phrase:
    title = CATALOGUE[table.game.name].title
    if (result := _result(table, position_at(table), now)) is None:
        return Phrase("solo-ending-uncounted", game=title)
    money = "pays" if result.winnings > 0 else "costs" if result.winnings else "none"
    return Phrase("solo-ending-lost", game=title, money=money, amount=abs(result.winnings))


def _require_consent(table: Table, cost: Phrase, *, abandon: bool | str) -> None:
    """The reason names the deal and its moves, so agreeing to it gives up no other game."""
    number, moves = table.solo.origin.number, table.solo.move_count
    if number:
        reason = Phrase("solo-at-stake-deal", warning=cost, deal=number, moves=moves)
    else:
        reason = Phrase("solo-at-stake-record", warning=cost, moves=moves)
    if not (is_wording_of(reason, abandon) if isinstance(abandon, str) else abandon):
        raise Refusal("unfinished", reason)


def _require_a_move(table: Table) -> None:
    if not table.solo.done:
        raise Refusal("illegal", Phrase("solo-nothing-to-undo"))


def _digest(undoables: Iterable[Undoable]) -> str:
    """A digest of the moves alone, since an imported record groups them differently."""
    moves = ",".join(move for undoable in undoables for move in moves_of(undoable))
    return blake2b(moves.encode(), digest_size=8).hexdigest()


def _restore(table: Table, undoables: tuple[Undoable, ...], *, abandon: bool | str) -> ev.Events:
    if _digest(undoables) == _digest(table.solo.done):
        return []
    if table.solo.done:
        cost = Phrase("solo-ending-moves")
        _require_consent(table, cost, abandon=abandon)
    return [ev.Restored(undoables)]


def _undoable_for_each(
    position: Position, moves: Iterable[AnyMove], *, made: int
) -> tuple[tuple[Undoable, ...], Position]:
    undoables = []
    for number, move in enumerate(moves, made + 1):
        try:
            undoable, position = _undoable(position, [move])
        except Illegal as illegal:
            raise IllegalMove(number, move, illegal.text) from None
        undoables.append(undoable)
    return tuple(undoables), position


def _undoable(
    position: Position, moves: list[AnyMove], auto_found: bool = False
) -> tuple[Undoable, Position]:
    texts: list[str] = []
    steps: list[Step] = []
    for move in moves:
        position = _make(position, move, texts, steps)
    while auto_found and (safe := assists.safe_move(position)):
        position = _make(position, safe, texts, steps)
    return undoable_of(texts, steps), position


def _make(position: Position, move: AnyMove, texts: list[str], steps: list[Step]) -> Position:
    """Makes a move, and adds its text and its steps to those lists."""
    more = steps_for(position, move)
    texts.append(move_text(move))
    steps.extend(more)
    return position.after(more)


def _do(table: Table, undoable: Undoable, after: Position, now: int) -> ev.Events:
    return [ev.Did(undoable), *_after_move(table, after, now, undoable)]


def _after_move(table: Table, after: Position, now: int, made: Undoable) -> ev.Events:
    if after.won:
        result = _result(table, after, now, len(moves_of(made)))
        return [*stop_clock(table, now), ev.SoloEnded(result)]
    return _run_clock(table, now)


def _run_clock(table: Table, now: int) -> ev.Events:
    return [ev.Clocked(table.solo.elapsed_ms, now)] if table.solo.running_since is None else []


def _result(table: Table, last: Position, now: int, last_moves: int = 0) -> SoloResult | None:
    if not table.solo.counts:
        return None
    return SoloResult(
        id=table.result_id(),
        player=table.seats[SEAT].player or "",
        game=table.game.name,
        won=last.won,
        assisted=table.solo.assisted,
        founded=last.founded,
        time_ms=table.solo.time_ms(now),
        winnings=scoring.winnings(table.game, last.founded) or 0,
        standard_rules=not changed_values(table.game).keys() - {"casino"},
        ended_at=now + table.behind_ms,
        moves=table.solo.move_count + last_moves,
        deal=table.solo.origin.number,
        daily=table.solo.origin.daily,
    )


def _require_room(moves: int) -> None:
    if moves > MAX_MOVES:
        raise Refusal("too_large", Phrase("solo-too-many-moves", most=MAX_MOVES))
