"""`racing-demon winnable`: makes the lists of winnable deals afresh."""

import json
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from demon_server.cli.searching import Jobs, searches

if TYPE_CHECKING:
    from demon_server.rules.game import Game
    from demon_server.solver.grading import Trial


def winnable(
    games: Annotated[
        list[str] | None, typer.Argument(help="Solo games; all of them if none is named.")
    ] = None,
    each: Annotated[int, typer.Option(min=1, help="Deals of each difficulty.")] = 200,
    out: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="A folder to write to, in place of the game's own."),
    ] = None,
    jobs: Jobs = 0,
) -> None:
    """Regenerate the lists of winnable deals. A game's daily deals are listed only once."""
    from demon_server.rules.catalogue import CATALOGUE
    from demon_server.rules.options import configure_solo
    from demon_server.solver.grading import graded
    from demon_server.solver.winnable import DAILY_LISTS, DIFFICULTIES, LISTS

    names = games or [name for name, listing in CATALOGUE.items() if listing.game.kind == "solo"]
    for game in [configure_solo(name, {}) for name in names]:
        path = (out or LISTS) / f"{game.name}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        trials = _first_winnable(game, each * len(DIFFICULTIES), jobs)
        grades = graded(trials)
        lines = [f'"{name}": {json.dumps(grade)}' for name, grade in grades.items()]
        # A server may be reading the list, so it is replaced whole.
        draft = path.with_suffix(".new")
        draft.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        draft.replace(path)
        daily = DAILY_LISTS / path.name
        if not out and not daily.exists():
            daily.write_text(f"{json.dumps([trial.number for trial in trials])}\n")
        wins = ", ".join(f"{grade['casual_wins']:.1%} {name}" for name, grade in grades.items())
        print(
            f"{game.name}: {len(trials)} of deals 1 to {trials[-1].number}. "
            f"A casual player wins {wins}.",
            flush=True,
        )


def _first_winnable(game: "Game", wanted: int, jobs: int) -> list["Trial"]:
    from demon_server.solver.grading import try_deal

    trials: list[Trial] = []

    def progress() -> str:
        return f"{game.name}, {len(trials)} of {wanted} deals"

    with searches(partial(try_deal, game), count(1), jobs, progress) as results:
        for trial in filter(None, results):
            trials.append(trial)
            if len(trials) == wanted:
                break
    return trials
