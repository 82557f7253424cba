"""Turns a player's command into events. It does no I/O, and changes nothing."""

from random import Random
from typing import Final, final

from demon_protocol import requests as rq
from demon_protocol.coaching import Rewind
from demon_protocol.moderating import RemovePerson, Silence
from demon_protocol.offers import Possible
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.rules.moves import TURN, AnyMove
from demon_server.table import dedup, seating, solo
from demon_server.table import events as ev
from demon_server.table.race import claims, hosting, match, referee, rulings, visitors
from demon_server.table.state import CommandId, Table

_NOT_PLAYING: Final = {
    "lobby": Phrase("table-not-dealt"),
    "countdown": Phrase("table-counting-down"),
    "paused": Phrase("table-paused"),
    "scored": Phrase("table-round-over"),
    "finished": Phrase("table-game-over"),
}


@final
class ReceivedCommand:
    """A command, with who sent it and when it was received."""

    __slots__ = ("at", "command", "instance", "likely_seat", "player")

    def __init__(
        self, player: str, instance: str, command: rq.Command, at: int, likely_seat: str = ""
    ) -> None:
        self.player, self.instance, self.command, self.at = player, instance, command, at
        self.likely_seat = likely_seat


def decide(table: Table, received: ReceivedCommand, now: int, rng: Random) -> ev.Events:
    """The events of a command, or none if it had its effect earlier. May raise `Held`.

    The answer is an `Answered` event, either among these or in the commit that settles the claim. A
    refusal is committed too, so that a copy of the command on another node cannot succeed. It is
    raised instead if the player has no seat, the log is full, or the number is used up.
    """
    command, name = received.command, table.seat_of(received.player, received.likely_seat)
    if name is None or (seat := table.seats[name]).left or table.closed:
        raise Refusal("not_seated", Phrase("table-no-seat"))
    claims.require_settled(table, seat.team)
    command_id = CommandId(received.instance, command.n)
    if command_id.n <= dedup.highest(seat, command_id.instance):
        if dedup.was_accepted(seat, command_id):
            return []
        raise Refusal("out_of_turn", f"The number {command.n} is used up: `n` must keep rising.")
    if table.log_is_full:
        raise Refusal("too_large", seating.LOG_FULL)
    try:
        if table.patience:
            return _decide_solo(table, command, now) + claims.answer(name, command_id)
        if isinstance(command, rq.Play):
            if table.refereed:
                return _decide_refereed(table, name, command, received.at, now, command_id)
            return decide_play(table, name, command, received.at, now, command_id)
        return _decide_seat(table, name, command, now, rng) + claims.answer(name, command_id)
    except Refusal as refusal:
        return claims.answer(name, command_id, refusal)


def decide_play(
    table: Table, name: str, play: rq.Play, at: int, now: int, command_id: CommandId | None
) -> ev.Events:
    """A play in a race, by a person or a bot."""
    _require_playing(table, play)
    if name not in table.dealt.figures:
        raise Refusal("not_seated", Phrase("table-next-round"))
    if (move := _as_move(play)) is not None:
        return claims.play(table, name, move, at, now, command_id)
    match play:
        case rq.Call():
            return claims.call(table, name, at) + claims.answer(name, command_id)
        case rq.Vote(choice=choice):
            return [ev.Voted(name, choice), *claims.answer(name, command_id)]
    raise Refusal("out_of_turn", Phrase("table-solo-only"))


def _decide_refereed(
    table: Table, name: str, play: rq.Play, at: int, now: int, command_id: CommandId
) -> ev.Events:
    """A program is not checked, since its result counts for nothing anyway."""
    _require_playing(table, play)
    seat = table.seats[name]
    if seat.program or name not in table.dealt.figures or _as_move(play) is None:
        return decide_play(table, name, play, at, now, command_id)
    if referee.is_over_cap(table, name, now):
        refusal = Refusal("too_fast", referee.TOO_FAST)
        return claims.answer(name, command_id, refusal) + referee.judge_pace(table, name)
    if not isinstance(play, rq.Move) or (opened := referee.opened_at(table, seat, play)) is None:
        return decide_play(table, name, play, at, now, command_id)
    earliest = opened + referee.REACTION_MS + table.credit_ms(seat)
    events = decide_play(table, name, play, max(at, earliest), now, command_id)
    return events + referee.judge_reaction(table, name, play.source, opened, at)


def _decide_seat(table: Table, name: str, command: rq.Command, now: int, rng: Random) -> ev.Events:
    if table.attempt and not isinstance(command, rq.Prefer):
        if not isinstance(command, rq.Pause):
            raise Refusal("out_of_turn", Phrase("table-one-round"))
        if table.attempt.counts:
            raise Refusal("out_of_turn", Phrase("table-attempt-unpausable"))
        return match.pause(table, now, paused=command.paused)
    match command:
        case rq.Prefer():
            return _prefer(table, name, command)
        case rq.Ready(ready=ready):
            if table.directed_by == "server":
                raise Refusal("out_of_turn", Phrase("table-dealt-for-you"))
            if not table.between_rounds:
                raise Refusal("out_of_turn", Phrase("table-already-dealt"))
            return [ev.Readied(name, ready)]
    if table.at_stake:
        raise Refusal("not_host", Phrase("table-no-host"))
    if name != table.host:
        raise Refusal("not_host", Phrase("table-host-only"))
    match command:
        case rq.Start():
            return match.deal_round(table, now, rng)
        case rq.Pause(paused=paused):
            return match.pause(table, now, paused=paused)
        case rq.Configure():
            return hosting.configure(table, name, command)
        case rq.AddBot(level=level):
            return hosting.add_bot(table, level)
        case rq.SetSeat():
            return hosting.set_seat(table, name, command)
        case rq.Void():
            return rulings.void(table, name, command.round)
        case rq.Adjourn():
            return rulings.adjourn(table, name, command.round)
        case rq.EndMatch():
            return rulings.end(table, name, command.round, now)
        case Silence():
            return visitors.silence(table, command.who, command.silenced)
        case RemovePerson():
            return visitors.remove(table, name, command.who)
    assert isinstance(command, rq.Remove)
    return hosting.remove(table, name, command.seat)


def _decide_solo(table: Table, command: rq.Command, now: int) -> ev.Events:
    if isinstance(command, rq.Play):
        _require_playing(table, command)
        if move := _as_move(command):
            return solo.play(table, move, now)
    match command:
        case rq.Undo():
            return solo.undo(table)
        case rq.Restart():
            return solo.restart(table)
        case rq.Redo():
            return solo.redo(table, now)
        case Rewind(moves=moves):
            return solo.rewind(table, moves)
        case rq.Finish():
            return solo.finish(table, now)
        case rq.Pause(paused=paused):
            return solo.pause(table, now, paused=paused)
        case rq.Prefer():
            return _prefer(table, solo.SEAT, command)
    raise Refusal("out_of_turn", Phrase("table-race-only"))


def _prefer(table: Table, name: str, command: rq.Prefer) -> ev.Events:
    seat = table.seats[name]
    auto_call = seat.auto_call if command.auto_call is None else command.auto_call
    auto_found = seat.auto_found if command.auto_found is None else command.auto_found
    return [ev.Preferred(name, auto_call, auto_found)]


def _as_move(play: rq.Play) -> AnyMove | None:
    if type(play) is rq.Move:
        # This is `Possible(...)`, without its constructor, which is always interpreted.
        return tuple.__new__(Possible, (play.card, play.source, play.target, play.under))
    return TURN if type(play) is rq.Turn else None


def _require_playing(table: Table, play: rq.Play) -> None:
    if table.phase != "playing":
        raise Refusal("out_of_turn", _NOT_PLAYING[table.phase])
    if play.round != table.dealt.id:
        raise Refusal(
            "out_of_turn",
            Phrase("table-other-round", meant=str(play.round), current=str(table.dealt.id)),
        )
