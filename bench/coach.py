"""Whole games by the coach, beside a player who makes every move at sight.

Run from the project's root: python -m bench.coach canfield passes=3 --deals 200

Neither peeks or undoes. Each line is one player's result, with 95% intervals.
"""

import argparse
import time
from collections.abc import Callable
from statistics import quantiles

from demon_protocol.cards import FOUNDATION, is_column
from demon_server.rules.dealing import deal, numbered_deck
from demon_server.rules.moves import TURN, AnyMove, steps_for, why_not_turn
from demon_server.rules.offers import legal_moves
from demon_server.rules.options import configure_solo, read_rule_words
from demon_server.rules.position import Position
from demon_server.solver.coach.hints import advise
from demon_server.solver.odds import Odds, Outcome
from demon_server.solver.precompile import compile_all


def after(position: Position, move: AnyMove) -> Position:
    return position.after(steps_for(position, move))


def by_coach(position: Position, waits_ms: list[float]) -> Position:
    """Notes the CPU time of each search. One search may plan several hints."""
    while not position.won:
        began = time.process_time()
        line = advise(position)
        waits_ms.append(1000 * (time.process_time() - began))
        if not line:
            break
        for move, _ in line:
            position = after(position, move)
    return position


def at_sight(position: Position, waits_ms: list[float]) -> Position:
    """To a foundation if it can, or else onto a column. It never splits a column."""
    last_pass = position.recycles + 1
    while not position.won and position.recycles <= last_pass:
        moves = sorted(legal_moves(position), key=lambda move: move.target != FOUNDATION)
        for move in moves:
            whole = position.piles[move.source][0] == move.card
            if move.target == FOUNDATION or not is_column(move.source) or whole:
                position, last_pass = after(position, move), position.recycles + 1
                break
        else:
            if why_not_turn(position):
                break
            position = after(position, TURN)
    return position


PLAYERS: dict[str, Callable[[Position, list[float]], Position]] = {
    "coach": by_coach,
    "at sight": at_sight,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("rules", nargs="*", metavar="OPTION=VALUE")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=7_000_001, help="the first deal's number")
    given = parser.parse_args()
    game = configure_solo(given.game, read_rule_words(given.rules))
    compile_all()  # Loads the compiled search, off the clock.
    for name, player in PLAYERS.items():
        odds, waits_ms = Odds(game), list[float]()
        for number in range(given.first, given.first + given.deals):
            end = player(deal(game, numbered_deck(number, game.packs)), waits_ms)
            odds.add(Outcome(end.won, end.founded, end.founded))
        (low, high), (least, most) = odds.interval, odds.founded_interval
        line = (
            f"{name}: won {odds.won} of {odds.deals}, {odds.winnable:.1%} ({low:.1%} to {high:.1%})"
            f"; founded {odds.mean_founded:.1f} ({least:.1f} to {most:.1f})"
            f"; casino's edge {odds.casino_edge:.0%}"
        )
        if waits_ms:
            line += f"; 9 searches in 10 within {quantiles(waits_ms, n=10)[-1]:.0f} ms"
            line += f", the longest {max(waits_ms):.0f} ms"
        print(line, flush=True)


if __name__ == "__main__":
    main()
