"""The course of a race: dealing a round, pausing it, scoring it, and winning the match."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import Final, Literal

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.views import Score, SheetRow
from demon_server.rules import scoring
from demon_server.rules.dealing import deal, shuffled
from demon_server.rules.options import changed_values
from demon_server.table import events as ev
from demon_server.table.race import handicap, lesson, standings
from demon_server.table.state import MatchResult, Table, Tally

COUNTDOWN_MS: Final = 3000
#: Time to read the score sheet at a rated table, which waits for nobody.
BREAK_MS: Final = 15_000


def played_ms(table: Table, now: int) -> int:
    """How long the round has been played for, without its countdowns and pauses."""
    round_ = table.dealt
    return round_.earlier_ms + (0 if table.phase == "paused" else max(0, now - round_.starts_at))


def break_ends_at(table: Table) -> int:
    """For a rated table, which is never paused."""
    return table.dealt.starts_at + table.sheet[-1]["duration_ms"] + BREAK_MS


def rounds_of(table: Table) -> int | Literal["target"]:
    """The length of the match under way, or else of the next one."""
    game = table.game
    if game.rounds != "auto":
        return game.rounds
    if table.between_matches and table.directed_by != "server":
        seats = sum(not seat.left for seat in table.seats.values())
        return scoring.set_rounds(game, seats) or "target"
    return table.set_rounds or "target"


def teams_to_deal(table: Table) -> list[str]:
    """Whoever is away sits the round out, except where that would let them protect a lead."""
    deals_to_absent = table.at_stake or table.directed_by == "server"
    teams = (
        seat.team
        for seat in table.seats.values()
        if not (table.between_matches and seat.left)
        and (seat.present or seat.bot or (deals_to_absent and not seat.left))
    )
    return [*dict.fromkeys(teams)]


def deal_round(table: Table, now: int, rng: Random) -> ev.Events:
    if not table.between_rounds:
        raise Refusal("out_of_turn", Phrase("table-already-dealt"))
    gone = [name for name, seat in table.seats.items() if table.between_matches and seat.left]
    teams = teams_to_deal(table)
    if not teams:
        raise Refusal("out_of_turn", Phrase("table-nobody-to-deal-to"))
    game = table.game.for_teams(len(teams))
    layouts = {
        team: deal(replace(game, reserve=table.reserve_of(team)), shuffled(game, rng)).piles
        for team in teams
    }
    if table.lesson and not table.rounds_dealt and (table.game, len(teams)) == (lesson.GAME, 2):
        layouts = dict(zip(teams, lesson.layouts(game, rng), strict=True))
    dealt = ev.Dealt(layouts, (), game.columns, now + COUNTDOWN_MS, seed=rng.getrandbits(62))
    events: ev.Events = [*map(ev.Unseated, gone), dealt]
    rounds = rounds_of(table)
    if table.between_matches and table.game.rounds == "auto" and isinstance(rounds, int):
        events.append(ev.LengthSet(rounds))
    if allowances := handicap.allowances(table, teams):
        events.append(ev.AllowancesSet(allowances))
    return events


def pause(table: Table, now: int, *, paused: bool) -> ev.Events:
    if paused == (table.phase == "paused"):
        return []
    if not paused:
        return [ev.Resumed(now + COUNTDOWN_MS)]
    if table.public:
        raise Refusal("out_of_turn", Phrase("table-public-unpausable"))
    if table.between_rounds or table.dealt.out:
        raise Refusal("out_of_turn", Phrase("table-nothing-to-pause"))
    return [ev.Paused()]


def end_round(table: Table, now: int) -> ev.Events:
    round_ = table.dealt
    scores = _scores(table)
    row = SheetRow(
        round=round_.id,
        ended="out" if round_.out else "stuck",
        duration_ms=played_ms(table, now),
        scores=scores,
        figures={name: figures.copy() for name, figures in round_.figures.items()},
    )
    if round_.out:
        row["out"] = round_.out.team
    events: ev.Events = [ev.Scored(row)]
    totals = table.totals | {team: score["total"] for team, score in scores.items()}
    # Only those in first place can win, so a team that has left cannot hold the match up in a tie.
    ranked = standings.ranked(standings.finishers(table, totals))
    contenders = {each.team: each.total for each in ranked if each.place == 1}
    game = replace(table.game, rounds=rounds_of(table))
    winner = scoring.winner(game, contenders, len(table.sheet) + 1)
    if table.directed_by == "server":  # A tournament's table plays one deal, even if that is tied.
        winner = ranked[0].team
    if winner:
        events.append(ev.MatchWon(result(table, totals, winner, now, [*table.sheet, row])))
    return events


def _scores(table: Table) -> dict[str, Score]:
    round_, game, out = table.dealt, table.game, table.dealt.out
    founded = {team: round_.founded(team) for team in round_.layouts}
    left = {team: round_.position(team).reserve_left for team in round_.layouts}
    kings = Counter(owners[-1] for owners in round_.owners if len(owners) == len(game.ranks))
    # A call from a slow connection can rank before plays that were already on the table.
    for play in round_.recent:
        team = table.seats[play.seat].team
        if out and team != out.team and play.rank_at > out.rank_at:
            founded[team] -= play.founded is not None
            kings[team] -= play.finished_pile
            left[team] += play.from_reserve
    played = handicap.teams_that_played(table, round_.figures)
    scores = {}
    for team in round_.layouts:
        bonus = scoring.bonus(game, kings=kings[team], went_out=bool(out and out.team == team))
        score = scoring.points(game, founded=founded[team], left=left[team], bonus=bonus)
        allowance = round_.allowances.get(team, 0) if team in played else 0
        total = table.totals.get(team, 0) + score + allowance
        scores[team] = Score(
            founded=founded[team], left=left[team], bonus=bonus, score=score, total=total
        )
        if team in round_.allowances:
            scores[team]["allowance"] = allowance
    return scores


def result(
    table: Table,
    totals: dict[str, int],
    winner: str,
    now: int,
    sheet: list[SheetRow] | None = None,
) -> MatchResult:
    """`sheet` is the finished score sheet. A match that is won by forfeit has none."""
    finishers = standings.finishers(table, totals)
    round_ids = [row["round"] for row in sheet or table.sheet]
    if sheet:
        finishers = handicap.with_forms(table, sheet, [f for f in finishers if f.team in totals])
    elif not table.between_rounds:
        round_ids.append(table.dealt.id)
    allowed = any("allowance" in score for row in sheet or () for score in row["scores"].values())
    return MatchResult(
        id=table.result_id(),
        game=table.game.name,
        standard_rules=not (changed_values(table.game) or table.reserves or allowed),
        ended_at=now + table.behind_ms,
        rounds=len(round_ids),
        winner=winner,
        finishers=finishers,
        rated=table.rated,
        round_ids=tuple(round_ids),
        tallies=tuple(_tally(sheet or table.sheet, team) for team in totals),
        attempt=table.attempt.kind if table.attempt else None,
    )


def _tally(sheet: list[SheetRow], team: str) -> Tally:
    scores = [row["scores"][team] for row in sheet if team in row["scores"]]
    outs = [row["duration_ms"] for row in sheet if row.get("out") == team]
    return Tally(
        team=team,
        rounds=len(scores),
        best_score=max((score["score"] for score in scores), default=0),
        quickest_out_ms=min(outs, default=None),
        allowance=sum(score.get("allowance", 0) for score in scores),
    )
