"""What a call would come to, by the counts that everyone can see."""

from demon_server.rules import scoring
from demon_server.table.race.match import rounds_of
from demon_server.table.state import Table


def lead_after_call(table: Table, team: str, out: str | None) -> int:
    """The team's score for the round less its best rival's, if the round ended now."""
    scores = _scores(table, out)
    return scores.pop(team) - max(scores.values(), default=0)


def call_loses_match(table: Table, team: str) -> bool:
    round_, rounds = table.dealt, rounds_of(table)
    totals = dict(table.totals)
    for each, score in _scores(table, team).items():
        totals[each] = totals.get(each, 0) + score + round_.allowances.get(each, 0)
    best = max(totals.values())
    is_last = best >= table.game.target if rounds == "target" else len(table.sheet) + 1 >= rounds
    return is_last and totals[team] < best


def _scores(table: Table, out: str | None) -> dict[str, int]:
    round_, game = table.dealt, table.dealt.game
    ranks = len(game.ranks)
    kings = [owners[-1] for owners in round_.owners if len(owners) == ranks]
    return {
        team: scoring.points(
            game,
            founded=round_.founded(team),
            left=round_.position(team).reserve_left,
            bonus=scoring.bonus(game, kings=kings.count(team), went_out=team == out),
        )
        for team in round_.layouts
    }
