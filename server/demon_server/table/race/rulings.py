"""What a host may do to a match under way: void a round, adjourn the match, or end it.

Each command names a round, so a second one from another tab changes nothing more.
"""

from demon_protocol.phrase import Phrase, Text
from demon_protocol.refusal import Refusal
from demon_protocol.views import RulingKind
from demon_server.table import events as ev
from demon_server.table.race import claims, match, standings
from demon_server.table.state import Ruling, Table


def ruled(table: Table, host: str, kind: RulingKind, seat: str = "", value: int = 0) -> ev.Ruled:
    """The record of a ruling, which everyone sees until the next match."""
    number = len(table.sheet) + (kind == "voided" and not table.between_rounds)
    player = table.seats[seat].player if seat else None
    return ev.Ruled(Ruling(kind, table.seats[host].player, host, number, value, player, seat))


def describe(ruling: Ruling, host: Text, for_name: Text) -> Phrase:
    number, is_on = ruling.number, bool(ruling.value)
    match ruling.kind:
        case "voided":
            return Phrase("table-ruled-voided", host=host, round=number)
        case "adjourned":
            return Phrase("table-ruled-adjourned", host=host, round=number)
        case "ended":
            return Phrase("table-ruled-ended", host=host, round=number)
        case "handicap":
            return Phrase("table-ruled-handicap", host=host, round=number, on=is_on)
        case "marking":
            return Phrase("table-ruled-marking", host=host, round=number, on=is_on)
    return Phrase("table-ruled-reserve", host=host, count=ruling.value, name=for_name)


def void(table: Table, host: str, round_id: int) -> ev.Events:
    """Strikes out the round under way or, between rounds, the last one on the sheet."""
    if any(each.kind == "voided" and each.value == round_id for each in table.rulings):
        return []
    _require_under_way(table)
    last = table.sheet[-1]["round"] if table.between_rounds else table.dealt.id
    if round_id != last:
        raise Refusal("out_of_turn", Phrase("table-void-last-only"))
    for seat in table.seats.values():
        claims.require_settled(table, seat.team)
    return [ruled(table, host, "voided", value=round_id), ev.Voided(round_id)]


def adjourn(table: Table, host: str, round_id: int) -> ev.Events:
    if table.adjourned:
        return []
    return [*_stop(table, host, round_id), ruled(table, host, "adjourned"), ev.Adjourned()]


def end(table: Table, host: str, round_id: int, now: int) -> ev.Events:
    if table.phase == "finished" and round_id == table.dealt.id:
        return []
    stopping = _stop(table, host, round_id)
    finishers = [f for f in standings.finishers(table, table.totals) if f.team in table.totals]
    winner = standings.ranked(finishers)[0].team
    result = match.result(table, table.totals, winner, now, table.sheet)
    return [*stopping, ruled(table, host, "ended"), ev.MatchWon(result._replace(ended_early=True))]


def _stop(table: Table, host: str, round_id: int) -> ev.Events:
    """Voids any round under way, so that the match stands as it is on the sheet."""
    _require_under_way(table)
    if round_id != table.dealt.id:
        raise Refusal("out_of_turn", Phrase("table-dealt-meanwhile"))
    if not table.totals:
        raise Refusal("out_of_turn", Phrase("table-nothing-scored"))
    return [] if table.between_rounds else void(table, host, round_id)


def _require_under_way(table: Table) -> None:
    if table.phase == "finished":
        raise Refusal("out_of_turn", Phrase("table-match-recorded"))
    if table.phase == "lobby":
        raise Refusal("out_of_turn", Phrase("table-no-match"))
