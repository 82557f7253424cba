"""What a host may do to a match under way: void a round, adjourn the match, or end it.

Each command names a round, so a second one from another tab changes nothing more.
"""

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


def describe(ruling: Ruling, for_name: str) -> str:
    """What the host did, to follow their name."""
    after = f"after round {ruling.number}"
    match ruling.kind:
        case "voided":
            return f"voided round {ruling.number}"
        case "adjourned" | "ended":
            return f"{ruling.kind} the match {after}"
        case "handicap":
            return f"turned the automatic handicap {'on' if ruling.value else 'off'} {after}"
        case "marking":
            return f"{'allowed' if ruling.value else 'forbade'} marking playable cards {after}"
    return f"set a reserve of {ruling.value} for {for_name}"


def void(table: Table, host: str, round_id: int) -> ev.Events:
    """Strikes out the round under way or, between rounds, the last one on the sheet."""
    if any(each.kind == "voided" and each.value == round_id for each in table.rulings):
        return []
    _require_under_way(table)
    last = table.sheet[-1]["round"] if table.between_rounds else table.dealt.id
    if round_id != last:
        raise Refusal("out_of_turn", "Only the last round can be voided, and that is another now.")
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
        raise Refusal("out_of_turn", "Another round has been dealt meanwhile.")
    if not table.totals:
        raise Refusal("out_of_turn", "No round has been scored yet. Void this one instead.")
    return [] if table.between_rounds else void(table, host, round_id)


def _require_under_way(table: Table) -> None:
    if table.phase == "finished":
        raise Refusal("out_of_turn", "The match is over, and its result has been recorded.")
    if table.phase == "lobby":
        raise Refusal("out_of_turn", "No match is under way.")
