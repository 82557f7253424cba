"""`racing-demon bots`: bots play whole rounds or matches on a simulated clock."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from statistics import median
from typing import TYPE_CHECKING, Annotated, Final

import typer

from demon_protocol.limits import DEFAULT_BOT_LEVEL, MAX_BOT_LEVEL, MAX_SEATS
from demon_protocol.refusal import Refusal
from demon_server.cli.games import RuleWords

if TYPE_CHECKING:
    from demon_protocol.views import SheetRow
    from demon_server.table.state import MatchResult, Table

_DEFAULT_PLAYERS: Final = 4
_DEFAULT_ROUNDS: Final = 10
_CELL_WIDTH: Final = 8


def bots(
    game: Annotated[str, typer.Option(help="A race, such as colour-blitz.")] = "nerts",
    players: Annotated[
        int | None,
        typer.Option(
            min=1, max=MAX_SEATS, help=f"Seats. By default {_DEFAULT_PLAYERS}, or one a --level."
        ),
    ] = None,
    rounds: Annotated[
        int | None,
        typer.Option(min=1, help=f"How many rounds to play. By default {_DEFAULT_ROUNDS}."),
    ] = None,
    matches: Annotated[
        int | None, typer.Option(min=1, help="Play this many whole matches instead.")
    ] = None,
    level: Annotated[
        list[int] | None,
        typer.Option(
            min=1,
            max=MAX_BOT_LEVEL,
            help=f"Once for all seats, or once for each. By default {DEFAULT_BOT_LEVEL}.",
        ),
    ] = None,
    partners: Annotated[
        bool, typer.Option("--partners", help="Seats 1 and 2 share a layout, 3 and 4, and so on.")
    ] = False,
    rule: RuleWords = None,
    seed: Annotated[int | None, typer.Option(help="The same seed plays the same rounds.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a line.")] = False,
) -> None:
    """Have bots play whole rounds or matches of a race, on a simulated clock."""
    from demon_server.rules.options import read_rule_words
    from demon_server.table.race.hosting import race_game
    from demon_server.table.simulation import bot_rounds, bot_table, play_match

    levels = _seat_levels(players, level or [DEFAULT_BOT_LEVEL])
    rules = race_game(game, read_rule_words(rule or ()))
    if matches and rounds:
        raise Refusal(
            "bad_rules", "Give --rounds or --matches. For a match's length, use --rule rounds=N."
        )
    table = bot_table(rules, levels, partners=partners)
    # As text, since a number's sign would be ignored.
    rng = Random(None if seed is None else str(seed))
    if matches:
        # Each match has a table of its own, so that no form is carried into the next.
        results = (
            play_match(bot_table(rules, levels, partners=partners), rng) for _ in range(matches)
        )
        if as_json:
            _print_objects(map(_match_object, results))
        else:
            _print_matches(table, results)
    else:
        rows = bot_rounds(table, rounds or _DEFAULT_ROUNDS, rng)
        if as_json:
            _print_objects(map(_round_object, rows))
        else:
            _print_sheet(table, rows)


def _seat_levels(players: int | None, levels: Sequence[int]) -> Sequence[int]:
    if len(levels) == 1:
        return [*levels] * (players or _DEFAULT_PLAYERS)
    if len(levels) > MAX_SEATS:
        raise Refusal("full", f"A table has {MAX_SEATS} seats, and there are {len(levels)} levels.")
    if players not in (None, len(levels)):
        raise Refusal(
            "bad_rules",
            f"Give --level once, or once for each of the {players} seats, not {len(levels)} times.",
        )
    return levels


def _round_object(row: "SheetRow") -> dict[str, object]:
    scores = row["scores"].values()
    return {
        "round": row["round"],
        "scores": [score["score"] for score in scores],
        "ended": row["ended"],
        "out": int(row["out"]) if "out" in row else None,
        "founded": [score["founded"] for score in scores],
        "left": [score["left"] for score in scores],
        "commands": [figures["commands"] for figures in row["figures"].values()],
        "duration_ms": row["duration_ms"],
    }


def _match_object(result: "MatchResult") -> dict[str, object]:
    return {
        "winner": int(result.winner),
        "rounds": result.rounds,
        "totals": _totals(result),
        "allowances": [tally.allowance for tally in result.tallies],
    }


def _totals(result: "MatchResult") -> list[int]:
    return [*{each.team: each.total for each in result.finishers}.values()]


def _print_objects(objects: Iterable[object]) -> None:
    for each in objects:
        print(json.dumps(each))


def _print_teams(table: "Table", note: str) -> list[str]:
    """Prints the headings, and returns the teams."""
    levels: dict[str, list[str]] = {}
    for seat in table.seats.values():
        levels.setdefault(seat.team, []).append(str(seat.bot))
    _print_line("Team", levels, note)
    _print_line("Level", map("+".join, levels.values()))
    return [*levels]


def _print_matches(table: "Table", results: Iterable["MatchResult"]) -> None:
    teams = _print_teams(table, "Won by")
    wins, lengths = Counter[str](), list[int]()
    for result in results:
        wins[result.winner] += 1
        lengths.append(result.rounds)
        note = f"team {result.winner} in round {result.rounds}"
        _print_line(str(len(lengths)), _totals(result), note)
    _print_line("Wins", [wins[team] for team in teams])
    print(f"Rounds a match: median {median(lengths):g}, longest {max(lengths)}.")


def _print_sheet(table: "Table", rows: Iterable["SheetRow"]) -> None:
    teams = _print_teams(table, "Ended")
    points, tops, endings = Counter[str](), Counter[str](), Counter[str]()
    for row in rows:
        scores = {team: score["score"] for team, score in row["scores"].items()}
        points.update(scores)
        tops.update(team for team, score in scores.items() if score == max(scores.values()))
        endings[row["ended"]] += 1
        minutes, seconds = divmod(row["duration_ms"] // 1000, 60)
        ending = f"team {row['out']} out" if "out" in row else "stuck"
        _print_line(str(row["round"]), scores.values(), f"{ending} after {minutes}:{seconds:02}")
    _print_line("Mean", [f"{points[team] / endings.total():.1f}" for team in teams])
    _print_line("Top in", [tops[team] for team in teams])
    print(f"Rounds with someone out: {endings['out']} of {endings.total()}.")


def _print_line(label: str, cells: Iterable[object], note: str = "") -> None:
    line = f"{label:<{_CELL_WIDTH}}" + "".join(f"{cell:>{_CELL_WIDTH}}" for cell in cells)
    print(f"{line}   {note}".rstrip())
