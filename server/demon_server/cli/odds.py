"""`racing-demon odds`: the share of a game's deals that can be won."""

import json
from functools import partial
from typing import TYPE_CHECKING, Annotated, Final

import typer

from demon_server.cli.games import RuleWords
from demon_server.cli.searching import (
    INTERRUPTED_STATUS,
    Jobs,
    Memory,
    Seconds,
    searches,
)
from demon_server.solver import DEFAULT_MEMORY_MB

if TYPE_CHECKING:
    from demon_server.solver.odds import Odds

#: Low numbers come from a weak generator, under which neighbouring deals are related.
FIRST_DEAL: Final = 100_000


def odds(
    game: Annotated[str, typer.Argument(help="A solo game, such as canfield.")],
    rule: RuleWords = None,
    deals: Annotated[int, typer.Option(min=1, help="How many deals to search.")] = 1000,
    first: Annotated[int, typer.Option(min=0, help="The first deal's number.")] = FIRST_DEAL,
    seconds: Seconds = 1,
    jobs: Jobs = 0,
    memory_mb: Memory = DEFAULT_MEMORY_MB,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find the share of deals that can be won with every card known.

    Ctrl-C prints the result so far.
    """
    from demon_server.rules.options import configure_solo, read_rule_words
    from demon_server.solver.odds import Odds, deal_outcome

    tally = Odds(configure_solo(game, read_rule_words(rule or ())))

    def progress() -> str:
        return f"{tally.deals} of {deals} deals, {tally.won} won, {tally.undecided} undecided"

    work, status = partial(deal_outcome, tally.game, seconds, memory_mb), 0
    try:
        with searches(work, range(first, first + deals), jobs, progress) as outcomes:
            for outcome in outcomes:
                tally.add(outcome)
    except KeyboardInterrupt:
        status = INTERRUPTED_STATUS
    if tally.deals:
        print(_json(tally, first) if as_json else _text(tally, first, seconds))
    else:
        typer.echo("Stopped before any deal was searched.", err=True)
    raise typer.Exit(status)


def _json(tally: "Odds", first: int) -> str:
    from demon_server.rules.options import changed_values

    return json.dumps(
        {
            "game": tally.game.name,
            "rules": changed_values(tally.game),
            "first": str(first),
            "deals": tally.deals,
            "won": tally.won,
            "lost": tally.lost,
            "undecided": tally.undecided,
            "winnable": round(tally.winnable, 5),
            "interval": [round(end, 5) for end in tally.interval],
            "mean_founded": round(tally.mean_founded, 3),
            "founded_interval": [round(end, 3) for end in tally.founded_interval],
            "founded_unproved": tally.unproved,
            "casino_edge": round(tally.casino_edge, 4),
        }
    )


def _text(tally: "Odds", first: int, seconds: float) -> str:
    from demon_server.rules.catalogue import CATALOGUE
    from demon_server.rules.options import changed_values
    from demon_server.solver.odds import CONFIDENCE

    game, interval = tally.game, f"{CONFIDENCE:.0%} interval"
    rules = "".join(f", {name}={value}" for name, value in changed_values(game).items())
    at_least, at_most = ("at least ", "at most ") if tally.unproved else ("", "")
    return "\n".join(
        [
            f"{CATALOGUE[game.name].title}{rules}, with every card known.",
            f"Deals {first} to {first + tally.deals - 1}, at {seconds:g} s a search: "
            f"{tally.won} won, {tally.lost} lost, {tally.undecided} undecided.",
            f"Can be won:    {'at least ' * bool(tally.undecided)}{tally.winnable:.1%} "
            f"({interval} {tally.interval[0]:.1%} to {tally.interval[1]:.1%})",
            f"Most founded:  {at_least}{tally.mean_founded:.1f} cards on average "
            f"({interval} {tally.founded_interval[0]:.1f} to {tally.founded_interval[1]:.1f})",
            f"Casino's edge: {at_most}{tally.casino_edge:+.0%} of the stake",
        ]
    )
