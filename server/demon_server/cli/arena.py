"""`racing-demon arena`: compares bots on the same deals, with their seats rotated."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING, Annotated, Final

import typer

from demon_protocol.limits import MAX_PARTNERS, MAX_SEATS
from demon_protocol.refusal import Refusal
from demon_server.cli import contests
from demon_server.cli.games import RuleWords
from demon_server.cli.searching import INTERRUPTED_STATUS, with_progress

if TYPE_CHECKING:
    from demon_server.arena.comparison import Estimate, Outcome
    from demon_server.arena.rounds import Contest

_MAX_DEALS: Final = 1_000_000
_BAR_WIDTH: Final = 30


def arena(
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT...", help=f"Each is {contests.BOT_HELP}.")
    ],
    game: contests.Race = "nerts",
    rule: RuleWords = None,
    deals: Annotated[
        int, typer.Option(min=1, max=_MAX_DEALS, help="Each is played once for each bot.")
    ] = 200,
    partners: Annotated[
        bool, typer.Option("--partners", help="Each bot plays both seats of a team.")
    ] = False,
    pace: contests.Pace = None,
    reaction: contests.Reaction = None,
    seed: contests.Seed = None,
    only: Annotated[
        int | None, typer.Option("--round", min=1, help="Play only this round of a --seed again.")
    ] = None,
    save: contests.Save = None,
    timeout: contests.Timeout = contests.DEFAULT_TIMEOUT_S,
    jobs: Annotated[
        int, typer.Option(min=0, max=1024, help="Deals at once; 0 uses every core.")
    ] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Compare the first bot with the others, on the same deals with seats rotated.

    Ctrl-C prints the result so far.
    """
    from demon_server.arena.comparison import play_deal, play_numbered
    from demon_server.arena.entrants import read_entrants
    from demon_server.arena.rounds import Contest
    from demon_server.rules.options import read_rule_words
    from demon_server.table.race.hosting import race_game

    most = MAX_SEATS // (MAX_PARTNERS if partners else 1)
    if not 2 <= len(bots) <= most:
        raise Refusal("bad_rules", f"Name from 2 to {most} bots, such as: arena mine.py 3")
    if only and seed is None:
        raise Refusal("bad_rules", "--round needs the --seed of the run that the round was in.")
    rules, entrants = (
        race_game(game, read_rule_words(rule or ())),
        read_entrants(bots, pace, reaction),
    )
    contest = Contest(rules, entrants, partners, contests.seed_or_any(seed), timeout, save)
    played: list[list[Outcome]] = []

    def progress() -> str:
        bar = "#" * (_BAR_WIDTH * len(played) // deals)
        return f"[{bar:-<{_BAR_WIDTH}}] {len(played)} of {deals} deals"

    status = 0
    try:
        with contests.reporting_faults():
            if only:
                played.append([play_numbered(contest, only)])
            else:
                work = partial(play_deal, contest)
                with with_progress(work, range(deals), jobs, progress) as results:
                    played.extend(results)
    except KeyboardInterrupt:
        status = INTERRUPTED_STATUS
    if played:
        print(_json(contest, played) if as_json else "\n".join(_text(contest, played)), flush=True)
        contests.warn_of_unfinished(entrants, [round_ for deal in played for round_ in deal])
        contests.report_saved(save)
    else:
        typer.echo("Stopped before any deal was played.", err=True)
    raise typer.Exit(status)


def _json(contest: "Contest", deals: Sequence[Sequence["Outcome"]]) -> str:
    from demon_server.arena.comparison import differences
    from demon_server.rules.options import changed_values

    rounds = [round_ for deal in deals for round_ in deal]
    return json.dumps(
        {
            "game": contest.game.name,
            "rules": changed_values(contest.game),
            "seed": contest.seed,
            "deals": len(deals),
            "bots": [
                {"name": each.name, "pace_ms": each.pace_ms, "reaction_ms": each.reaction_ms}
                for each in contest.entrants
            ],
            "differences": [
                {"rival": rival.name, "points": points._asdict(), "ahead": ahead._asdict()}
                for rival, points, ahead in differences(contest.entrants, deals)
            ],
            "rounds": [
                {"round": number, "scores": scores, "out": None if out is None else out + 1}
                for number, scores, _, out in rounds
            ],
        }
    )


def _text(contest: "Contest", deals: Sequence[Sequence["Outcome"]]) -> Iterator[str]:
    from demon_server.arena.comparison import CONFIDENCE, differences
    from demon_server.rules.catalogue import CATALOGUE
    from demon_server.rules.options import changed_values

    rounds, first = [round_ for deal in deals for round_ in deal], contest.entrants[0].name
    rules = "".join(f", {name}={value}" for name, value in changed_values(contest.game).items())
    stuck = sum(round_.out is None for round_ in rounds)
    extent = f"{len(rounds)} rounds, of which {stuck} ended stuck"
    if len(rounds) == 1:
        extent = f"round {rounds[0].number}"
    yield f"{CATALOGUE[contest.game.name].title}{rules}, --seed {contest.seed}: {extent}."
    width = max(len(each.name) for each in contest.entrants)
    yield f"{'Bot':{width}}      Pace  Reaction  Points  Went out"
    for place, each in enumerate(contest.entrants):
        points = fmean(round_.scores[place] for round_ in rounds)
        out = fmean(round_.out == place for round_ in rounds)
        speed = f"{each.pace_ms:7} ms{each.reaction_ms:7} ms"
        yield f"{each.name:{width}}{speed}{points:8.1f}{out:10.0%}"
    if len(rounds) == 1:
        return

    def stated(estimate: "Estimate", form: str, unit: str) -> str:
        ends = " to ".join(format(end, form) for end in estimate.interval or ())
        return f"  {estimate.mean:{form}} {unit}" + f" ({CONFIDENCE:.0%} interval {ends})" * bool(
            ends
        )

    for rival, lead, ahead in differences(contest.entrants, deals):
        yield f"{first} against {rival.name}: {_verdict(lead)}."
        yield stated(lead, "+.1f", "points a round")
        yield stated(ahead, ".0%", "of rounds ahead")
    by_lead = sorted(rounds, key=lambda round_: round_.scores[0] - max(round_.scores[1:]))
    yield f"Its worst was --round {by_lead[0].number}, and its best --round {by_lead[-1].number}."


def _verdict(lead: "Estimate") -> str:
    if lead.interval is None:
        return "too few deals to tell"
    low, high = lead.interval
    return "better" if low > 0 else "worse" if high < 0 else "no clear difference"
