"""What a challenge takes from a finished round: its cards, and the player's result."""

from typing import NamedTuple

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.challenges.storage import Result, WhyUnranked
from demon_server.table import events as ev
from demon_server.table.apply import apply
from demon_server.table.race import set_deal
from demon_server.table.race.set_deal import SetDeal
from demon_server.table.state import Attempt, Table


class PlayedRound(NamedTuple):
    #: Unique for good.
    id: str
    cards: SetDeal
    #: Everyone who was dealt in.
    people: tuple[str, ...]
    #: If the table's own deal was set.
    attempt: Attempt | None
    #: Only of a round that was scored, and was raced against the bots of `cards` throughout.
    result: Result | None = None


class RoundCopier:
    """Copies a round. Start it from before the deal, and feed it commits until `finished`."""

    def __init__(self, table: Table, round_id: int, player: str) -> None:
        self.finished: PlayedRound | None = None
        self._table, self._round_id, self._player = table, round_id, player
        self._dealt: PlayedRound | None = None
        self._same_rivals = True

    def feed(self, commit: ev.Commit) -> None:
        table = self._table
        apply(table, commit)
        if dealt := self._dealt:
            if any(type(event) in (ev.BotSet, ev.Styled) for event in commit.events):
                self._same_rivals = False
            if table.between_rounds:
                scored = bool(table.sheet) and table.sheet[-1]["round"] == self._round_id
                alike = scored and self._same_rivals and len(dealt.people) == 1
                result = result_of(table, dealt.cards.seat) if alike else None
                self.finished = dealt._replace(result=result)
        elif table.round and table.round.id == self._round_id:
            seat = table.seat_of(self._player)
            if seat is None or seat not in table.round.figures:
                raise Refusal("not_seated", Phrase("challenge-round-not-yours"))
            people = tuple(filter(None, (table.seats[each].player for each in table.round.figures)))
            cards = set_deal.just_dealt(table, seat)
            self._dealt = PlayedRound(table.result_id(), cards, people, table.attempt)


def result_of(table: Table, seat: str) -> Result:
    """The seat's result in the round that has just been scored."""
    row, team = table.sheet[-1], table.seats[seat].team
    score = row["scores"][team]
    return Result(
        points=score["score"],
        founded=score["founded"],
        left=score["left"],
        duration_ms=row["duration_ms"],
        went_out=row.get("out") == team,
        program=table.seats[seat].program,
        unranked=_why_unranked(table, seat),
    )


def _why_unranked(table: Table, seat: str) -> WhyUnranked | None:
    if table.seats[seat].scripted:
        return "scripted"
    is_daily = table.attempt is not None and table.attempt.kind == "daily"
    return "program" if is_daily and table.seats[seat].program else None
