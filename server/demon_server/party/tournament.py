"""The course of a tournament: a break, one deal at every table, and so on up to the final."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from random import Random
from typing import Final

from demon_protocol.limits import MAX_SEATS
from demon_protocol.party import Hurry, StartTournament
from demon_protocol.refusal import Refusal
from demon_server.party.standings import ranked, standing, table_results
from demon_server.party.state import Party, Plan, Tournament
from demon_server.rules.game import Game
from demon_server.rules.options import changed_values
from demon_server.table.hosting import race_game
from demon_server.table.match import COUNTDOWN_MS
from demon_server.table.state import Table

FEWEST_PLAYERS: Final = 2
#: After a restart, time for every phone to find the server again.
RETURN_MS: Final = 15_000


def start(party: Party, request: StartTournament, now: int) -> None:
    if party.tournament:
        raise Refusal("out_of_turn", "There is a tournament already. End it first.")
    game = race_game(request.game, request.rules)
    for option in changed_values(game).keys() & {"target", "rounds", "handicap"}:
        raise Refusal(
            "bad_rules", f"`{option}` is for matches, and a tournament plays single deals."
        )
    if len(party.expected(now)) < FEWEST_PLAYERS:
        raise Refusal("out_of_turn", f"A tournament needs at least {FEWEST_PLAYERS} guests.")
    plan = Plan(
        game=game.name,
        rules=changed_values(game),
        rounds=request.rounds,
        finals=request.finals,
        table_size=request.table_size,
        round_ms=request.round_s * 1000,
        break_ms=request.break_s * 1000,
    )
    party.tournament = Tournament(plan, ends_at=now + plan.break_ms)


def game_of(tournament: Tournament) -> Game:
    return race_game(tournament.plan.game, tournament.plan.rules | {"rounds": 1})


def next_tables(party: Party, now: int, rng: Random) -> list[list[str]]:
    """Who plays with whom, leaders first, if the next round is due and has enough players."""
    tournament = party.tournament
    if not tournament or tournament.phase != "break" or tournament.held or now < tournament.ends_at:
        return []
    if tournament.finalists:
        # They are dealt in wherever they are, so that leaving cannot protect a lead.
        return [tournament.finalists]
    players = party.expected(now)
    if len(players) < FEWEST_PLAYERS:
        return []
    rng.shuffle(players)
    players = ranked(tournament, players)
    if tournament.round > tournament.plan.rounds:
        last_in = standing(tournament, players[final_size(tournament, len(players)) - 1])
        return [[p for p in players if standing(tournament, p) >= last_in][:MAX_SEATS]]
    count = ceil(len(players) / tournament.plan.table_size)
    cuts = [ceil(len(players) * number / count) for number in range(count + 1)]
    return [players[first:last] for first, last in pairwise(cuts)]


def final_size(tournament: Tournament, players: int) -> int:
    """Whoever ties with the last of them joins them, if there is a seat."""
    better_half = max(ceil(players / 2), FEWEST_PLAYERS)
    return len(tournament.finalists) or min(better_half, tournament.plan.table_size)


def begin_round(party: Party, tables: dict[str, list[str]], now: int) -> None:
    tournament = _under_way(party)
    party.change_tables(list(tables))
    tournament.phase = "playing"
    tournament.ends_at = now + COUNTDOWN_MS + tournament.plan.round_ms
    if tournament.round > tournament.plan.rounds:
        (tournament.finalists,) = tables.values()


def score_round(party: Party, tables: Sequence[Table], now: int) -> None:
    tournament = _under_way(party)
    tournament.results.append({p: r for table in tables for p, r in table_results(table).items()})
    over = len(tournament.results) == tournament.plan.rounds + tournament.plan.finals
    tournament.phase = "finished" if over else "break"
    tournament.ends_at = now + tournament.plan.break_ms


def hurry(party: Party, request: Hurry, now: int) -> None:
    tournament = _under_way(party)
    if (request.round, request.phase) != (tournament.round, tournament.phase):
        raise Refusal("out_of_turn", "The tournament is not at that point.")
    tournament.ends_at = now
    tournament.held &= tournament.phase == "playing"


def hold(party: Party) -> None:
    _under_way(party).held = True


def end(party: Party) -> None:
    if not party.in_free_play:
        party.change_tables([])
    party.tournament = None


def resume(party: Party, now: int) -> None:
    """After a restart."""
    if party.tournament:
        party.tournament.ends_at = max(party.tournament.ends_at, now + RETURN_MS)


def _under_way(party: Party) -> Tournament:
    if party.tournament is None or party.tournament.phase == "finished":
        raise Refusal("out_of_turn", "No tournament is under way.")
    return party.tournament
