"""The course of a tournament: a break, one deal at every table, and so on up to the final."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from random import Random
from typing import Final

from demon_protocol.limits import MAX_SEATS
from demon_protocol.party import Hurry, StartTournament
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.evening import waiting
from demon_server.features.clubs.evening.standings import ranked, standing, table_results
from demon_server.features.clubs.evening.state import Evening, Plan, Tournament
from demon_server.rules.game import Game
from demon_server.rules.options import changed_values
from demon_server.table.race.hosting import race_game
from demon_server.table.state import Table

FEWEST_PLAYERS: Final = 2


def start(evening: Evening, request: StartTournament, tables: Sequence[Table], now: int) -> None:
    if evening.tournament:
        raise Refusal("out_of_turn", Phrase("party-has-tournament"))
    game = race_game(request.game, request.rules)
    for option in changed_values(game).keys() & {"target", "rounds", "handicap"}:
        raise Refusal("bad_rules", Phrase("party-match-option", option=option))
    if len(evening.expected(now)) < FEWEST_PLAYERS:
        raise Refusal("out_of_turn", Phrase("party-too-few", fewest=FEWEST_PLAYERS))
    plan = Plan(
        game=game.name,
        rules=changed_values(game),
        rounds=request.rounds,
        finals=request.finals,
        table_size=request.table_size,
        round_ms=request.round_s * 1000,
        break_ms=request.break_s * 1000,
    )
    evening.tournament = Tournament(
        plan,
        ends_at=now + plan.break_ms,
        finishing=waiting.in_mid_round(evening, tables, now),
        called=[player for player, guest in evening.guests.items() if guest.away_since is not None],
    )


def finish_free_play(evening: Evening, tables: Sequence[Table], now: int) -> None:
    """The first break begins once the rounds that it waits for have ended, or stayed paused."""
    tournament = evening.tournament
    if not (tournament and tournament.finishing):
        return
    playing = waiting.in_mid_round(evening, tables, now)
    tournament.finishing = [code for code in tournament.finishing if code in playing]
    if any(table.code in tournament.finishing and table.phase != "paused" for table in tables):
        tournament.paused_since = None
    elif tournament.paused_since is None:
        tournament.paused_since = now
    if not tournament.finishing or waiting.pause_left_ms(tournament, now) == 0:
        tournament.finishing, tournament.ends_at = [], now + tournament.plan.break_ms


def game_of(tournament: Tournament) -> Game:
    return race_game(tournament.plan.game, tournament.plan.rules | {"rounds": 1})


def next_tables(evening: Evening, now: int, rng: Random) -> list[list[str]]:
    """Who plays with whom, leaders first, if the next round is due and has enough players."""
    tournament = evening.tournament
    if not tournament or not tournament.is_counting_down or now < tournament.ends_at:
        return []
    if evening.finalists:
        # They are dealt in wherever they are, so that leaving cannot protect a lead.
        return [evening.finalists]
    players = evening.expected(now)
    if len(players) < FEWEST_PLAYERS:
        return []
    rng.shuffle(players)
    if tournament.round > tournament.plan.rounds:
        return [qualifiers(evening, players, now)]
    players = ranked(tournament, players)
    count = ceil(len(players) / tournament.plan.table_size)
    cuts = [ceil(len(players) * number / count) for number in range(count + 1)]
    return [players[first:last] for first, last in pairwise(cuts)]


def qualifiers(evening: Evening, expected: Sequence[str], now: int) -> list[str]:
    """Those of the expected guests who would play the final if it were first dealt now."""
    tournament = evening.tournament
    assert tournament
    players = ranked(tournament, expected)
    best = [standing(tournament, player) for player in players[: final_size(evening, now)]]
    return [player for player in players if standing(tournament, player) in best][:MAX_SEATS]


def final_size(evening: Evening, now: int) -> int:
    """Whoever ties with the last of them joins them, if there is a seat."""
    assert evening.tournament
    better_half = max(ceil(len(evening.expected(now)) / 2), FEWEST_PLAYERS)
    return len(evening.finalists) or min(better_half, evening.tournament.plan.table_size)


def shelve(evening: Evening, tables: Sequence[Table]) -> None:
    """Before a round: free play's unfinished matches wait until the tournament is ended."""
    evening.shelved += [table.code for table in tables if table.kept_for_good]


def begin_round(evening: Evening, tables: dict[str, list[str]], now: int) -> None:
    tournament = _under_way(evening)
    evening.tables = list(tables)
    tournament.phase, tournament.ends_at = "playing", now
    if tournament.round > tournament.plan.rounds:
        (tournament.finalists,) = tables.values()


def score_round(evening: Evening, tables: Sequence[Table], now: int) -> None:
    """Notes each table's results as it finishes, and ends the round with the last of them."""
    tournament = _under_way(evening)
    for table in tables:
        if table.sheet:
            tournament.early_results = table_results(table) | tournament.early_results
    if not all(table.sheet for table in tables):
        return
    tournament.results.append(tournament.early_results)
    tournament.early_results, tournament.cut_short = {}, False
    over = len(tournament.results) == tournament.plan.rounds + tournament.plan.finals
    if over:
        tournament.placed = [each for each in evening.listed(now) if tournament.takes_part(each)]
    tournament.phase = "finished" if over else "break"
    tournament.ends_at = now + tournament.plan.break_ms


def hurry(evening: Evening, request: Hurry, now: int) -> None:
    tournament = _under_way(evening)
    if (request.round, request.phase) != (tournament.round, tournament.phase):
        raise Refusal("out_of_turn", Phrase("party-not-at-that-point"))
    if tournament.phase == "playing":
        tournament.cut_short = True
    else:
        tournament.ends_at, tournament.held, tournament.finishing = now, False, []


def hold(evening: Evening) -> None:
    _under_way(evening).held = True


def end(evening: Evening) -> None:
    if not evening.in_free_play:
        evening.tables, evening.shelved = evening.shelved, []
    evening.tournament = None


def _under_way(evening: Evening) -> Tournament:
    if evening.tournament is None or evening.tournament.phase == "finished":
        raise Refusal("out_of_turn", Phrase("party-no-tournament"))
    return evening.tournament
