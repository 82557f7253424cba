"""`racing-demon bots`: bots play whole rounds or matches on a simulated clock."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from random import Random
from statistics import median
from typing import TYPE_CHECKING, Annotated, Final

import typer

from demon_protocol.limits import DEFAULT_BOT_LEVEL, MAX_BOT_LEVEL, MAX_SEATS
from demon_protocol.refusal import Refusal
from demon_server.cli import contests
from demon_server.cli.games import RuleWords

if TYPE_CHECKING:
    from demon_protocol.views import SheetRow
    from demon_server.arena.entrants import Entrant
    from demon_server.table.state import MatchResult, Table

_DEFAULT_PLAYERS: Final = 4
_DEFAULT_ROUNDS: Final = 10
_CELL_WIDTH: Final = 8


def bots(
    game: contests.Race = "nerts",
    players: Annotated[
        int | None,
        typer.Option(
            min=1, max=MAX_SEATS, help=f"Seats. By default {_DEFAULT_PLAYERS}, or one for each bot."
        ),
    ] = None,
    rounds: Annotated[
        int | None,
        typer.Option(min=1, help=f"How many rounds to play. By default {_DEFAULT_ROUNDS}."),
    ] = None,
    matches: Annotated[
        int | None, typer.Option(min=1, help="Play this many whole matches instead.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE", help=f"Takes a seat, before any --level: {contests.BOT_HELP}."
        ),
    ] = None,
    level: Annotated[
        list[int] | None,
        typer.Option(
            min=1,
            max=MAX_BOT_LEVEL,
            help=f"Once for all other seats, or once for each. By default {DEFAULT_BOT_LEVEL}.",
        ),
    ] = None,
    partners: Annotated[
        bool, typer.Option("--partners", help="Seats 1 and 2 share a layout, 3 and 4, and so on.")
    ] = False,
    rule: RuleWords = None,
    pace: contests.Pace = None,
    reaction: contests.Reaction = None,
    seed: contests.Seed = None,
    save: contests.Save = None,
    timeout: contests.Timeout = contests.DEFAULT_TIMEOUT_S,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a line.")] = False,
) -> None:
    """Have bots play whole rounds or matches of a race, on a simulated clock."""
    from demon_server.arena.comparison import outcome_of
    from demon_server.arena.entrants import read_entrants
    from demon_server.arena.rounds import Contest
    from demon_server.rules.options import read_rule_words
    from demon_server.table.race.hosting import race_game

    entrants = read_entrants(_seat_bots(players, bot or [], level or []), pace, reaction)
    rules = race_game(game, read_rule_words(rule or ()))
    if matches and rounds:
        raise Refusal(
            "bad_rules", "Give --rounds or --matches. For a match's length, use --rule rounds=N."
        )
    contest = Contest(rules, entrants, partners, contests.seed_or_any(seed), timeout, save)
    # As text, since a number's sign would be ignored.
    rng, numbers, played = Random(str(contest.seed)), count(1), []
    has_files = any(each.file for each in entrants)

    def play_round(table: "Table") -> "SheetRow":
        row = contest.play_round(table, rng, number := next(numbers))
        if has_files:
            played.append(outcome_of(row, number))
        return row

    def play_matches(how_many: int) -> Iterator["MatchResult"]:
        for _ in range(how_many):
            # Each match has a table of its own, so that no form is carried into the next.
            table = contest.new_table()
            while table.phase != "finished":
                play_round(table)
            yield table.unfiled_matches[-1]

    table, teams = contest.new_table(), dict[str, list["Entrant"]]()
    for seat, entrant in zip(table.seats.values(), entrants, strict=True):
        teams.setdefault(seat.team, []).append(entrant)
    rows = (play_round(table) for _ in range(rounds or _DEFAULT_ROUNDS))
    with contests.reporting_faults():
        if matches and as_json:
            _print_objects(map(_match_object, play_matches(matches)))
        elif matches:
            _print_matches(teams, play_matches(matches))
        elif as_json:
            _print_objects(map(_round_object, rows))
        else:
            _print_sheet(teams, rows)
    contests.warn_of_unfinished([members[0] for members in teams.values()], played)
    contests.report_saved(save)


def _seat_bots(players: int | None, named: Sequence[str], levels: Sequence[int]) -> list[str]:
    """The named bots sit first. One level, or the default, fills any seats that are left."""
    given = len(named) + len(levels)
    seats = players or (given if given > 1 else _DEFAULT_PLAYERS)
    if seats > MAX_SEATS:
        raise Refusal("full", f"A table has {MAX_SEATS} seats, and there are {given} bots.")
    if seats < given or (seats > given and len(levels) > 1):
        raise Refusal(
            "bad_rules",
            f"Give --level once, or --bot or --level once for each of the {seats} seats, "
            f"not {given} times.",
        )
    if len(levels) <= 1:
        levels = [*(levels or [DEFAULT_BOT_LEVEL])] * (seats - len(named))
    return [*named, *map(str, levels)]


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


def _print_teams(teams: Mapping[str, Sequence["Entrant"]], note: str) -> None:
    """A bot that is not a plain level at its own speed gets a line above the headings."""
    for team, members in teams.items():
        for each in dict.fromkeys(members):
            if not each.is_usual or each.style != "plain":
                speed = f"pace {each.pace_ms} ms, reaction {each.reaction_ms} ms"
                print(f"Team {team}: {each.name}, {speed}.")
    levels = [["file" if each.file else str(each.level) for each in t] for t in teams.values()]
    _print_line("Team", teams, note)
    _print_line("Level", map("+".join, levels))


def _print_matches(
    teams: Mapping[str, Sequence["Entrant"]], results: Iterable["MatchResult"]
) -> None:
    _print_teams(teams, "Won by")
    wins, lengths = Counter[str](), list[int]()
    for result in results:
        wins[result.winner] += 1
        lengths.append(result.rounds)
        note = f"team {result.winner} in round {result.rounds}"
        _print_line(str(len(lengths)), _totals(result), note)
    _print_line("Wins", [wins[team] for team in teams])
    print(f"Rounds a match: median {median(lengths):g}, longest {max(lengths)}.")


def _print_sheet(teams: Mapping[str, Sequence["Entrant"]], rows: Iterable["SheetRow"]) -> None:
    _print_teams(teams, "Ended")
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
    line = f"{label:<{_CELL_WIDTH}}" + "".join(f" {cell:>{_CELL_WIDTH - 1}}" for cell in cells)
    print(f"{line}   {note}".rstrip())
