"""What the commands that run bots have in common: their options, and their reports of faults."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from demon_server.cli.searching import positive

if TYPE_CHECKING:
    from demon_server.arena.comparison import Outcome
    from demon_server.arena.entrants import Entrant

BOT_HELP: Final = "a Python file, a level, or a level and a style such as 3-hasty"
DEFAULT_TIMEOUT_S: Final = 10
FAULT_STATUS: Final = 1

#: Well within a server's limit on messages.
_MIN_PACE_MS: Final = 50
_MAX_PACE_MS: Final = 10_000
_CHOSEN_SEEDS: Final = 1_000_000

Race = Annotated[str, typer.Option(help="A race, such as colour-blitz.")]
Seed = Annotated[int | None, typer.Option(help="The same seed plays the same rounds.")]
Pace = Annotated[
    int | None,
    typer.Option(
        min=_MIN_PACE_MS, max=_MAX_PACE_MS, help="Every bot's mean time between choices, in ms."
    ),
]
Reaction = Annotated[
    int | None, typer.Option(min=0, help="Every bot's time to notice a change, in ms.")
]
Timeout = Annotated[
    float, typer.Option(callback=positive, help="The real seconds that a bot may take to choose.")
]
Save = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        file_okay=False,
        resolve_path=True,
        help="Save each round's replay in this folder.",
    ),
]


def seed_or_any(seed: int | None) -> int:
    """Even an unseeded run has a seed, so that a report can say how to repeat it."""
    return secrets.randbelow(_CHOSEN_SEEDS) if seed is None else seed


def warn_of_unfinished(teams: Sequence["Entrant"], rounds: Sequence["Outcome"]) -> None:
    from demon_server.arena.comparison import why_unfinished

    for place, entrant in enumerate(teams):
        if entrant.file and (warning := why_unfinished(entrant.name, place, rounds)):
            typer.echo(warning, err=True)


def report_saved(folder: Path | None) -> None:
    if folder:
        typer.echo(f"Saved in {folder}. To watch a round, open /replay on any server.", err=True)


@contextmanager
def reporting_faults() -> Iterator[None]:
    from concurrent.futures import BrokenExecutor

    from demon_server.arena.watchdog import BotFault

    try:
        yield
    except BotFault as fault:
        typer.echo(fault, err=True)
        raise typer.Exit(FAULT_STATUS) from None
    except BrokenExecutor:
        causes = "has crashed, run out of memory, or been stuck in one call past --timeout"
        typer.echo(f"A process that ran the bots {causes}.", err=True)
        raise typer.Exit(FAULT_STATUS) from None
