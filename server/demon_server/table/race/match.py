"""The course of a race: dealing a round, pausing it, scoring it, and winning the match."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import Final

from demon_protocol.refusal import Refusal
from demon_protocol.views import Score, SheetRow
from demon_server.rules import scoring
from demon_server.rules.dealing import deal, shuffled
from demon_server.rules.options import changed_values
from demon_server.table import events as ev
from demon_server.table.race import lesson, standings
from demon_server.table.state import MatchResult, Table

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


def deal_round(table: Table, now: int, rng: Random) -> ev.Events:
    if not table.between_rounds:
        raise Refusal("out_of_turn", "The round has been dealt already.")
    first = table.between_matches
    gone = [name for name, seat in table.seats.items() if first and seat.left]
    # Whoever is away sits the round out, except where that would let them protect a lead.
    deals_to_absent = table.at_stake or table.directed_by == "server"
    teams = dict.fromkeys(
        seat.team
        for name, seat in table.seats.items()
        if name not in gone and (seat.present or seat.bot or (deals_to_absent and not seat.left))
    )
    if not teams:
        raise Refusal("out_of_turn", "There is nobody to deal to.")
    game = table.game.for_teams(len(teams))
    layouts = {
        team: deal(replace(game, reserve=table.reserve_of(team)), shuffled(game, rng)).piles
        for team in teams
    }
    if table.lesson and not table.rounds_dealt and (table.game, len(teams)) == (lesson.GAME, 2):
        layouts = dict(zip(teams, lesson.layouts(game, rng), strict=True))
    dealt = ev.Dealt(layouts, (), game.columns, now + COUNTDOWN_MS, seed=rng.getrandbits(62))
    return [*map(ev.Unseated, gone), dealt]


def pause(table: Table, now: int, *, paused: bool) -> ev.Events:
    if paused == (table.phase == "paused"):
        return []
    if not paused:
        return [ev.Resumed(now + COUNTDOWN_MS)]
    if table.public:
        raise Refusal("out_of_turn", "Only a private game can be paused.")
    if table.between_rounds or table.dealt.out:
        raise Refusal("out_of_turn", "There is no round under way to pause.")
    return [ev.Paused()]


def end_round(table: Table, now: int) -> ev.Events:
    round_, game = table.dealt, table.game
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
    if game.handicap == "auto":
        top = max(score["score"] for score in scores.values())
        events += [
            ev.Handicapped(team, scoring.handicapped(table.reserve_of(team), score["score"], top))
            for team, score in scores.items()
        ]
    totals = table.totals | {team: score["total"] for team, score in scores.items()}
    # Only those in first place can win, so a team that has left cannot hold the match up in a tie.
    ranked = standings.ranked(standings.finishers(table, totals))
    contenders = {each.team: each.total for each in ranked if each.place == 1}
    winner = scoring.winner(game, contenders, len(table.sheet) + 1)
    if table.directed_by == "server":  # A tournament's table plays one deal, even if that is tied.
        winner = ranked[0].team
    if winner:
        events.append(ev.MatchWon(result(table, totals, winner, now)))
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
    scores = {}
    for team in round_.layouts:
        bonus = scoring.bonus(game, kings=kings[team], went_out=bool(out and out.team == team))
        score = scoring.points(game, founded=founded[team], left=left[team], bonus=bonus)
        total = table.totals.get(team, 0) + score
        scores[team] = Score(
            founded=founded[team], left=left[team], bonus=bonus, score=score, total=total
        )
    return scores


def result(table: Table, totals: dict[str, int], winner: str, now: int) -> MatchResult:
    return MatchResult(
        id=table.result_id(),
        game=table.game.name,
        standard_rules=not changed_values(table.game) and not table.reserves,
        ended_at=now + table.behind_ms,
        rounds=len(table.sheet) + (not table.between_rounds),
        winner=winner,
        finishers=standings.finishers(table, totals),
        rated=table.rated,
    )
