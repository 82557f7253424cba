"""`racing-demon replay`: checks records move by move, and shows where each ends."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from demon_protocol.refusal import Refusal

if TYPE_CHECKING:
    from demon_server.rules.position import Position
    from demon_server.rules.records import Record

RecordFiles = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE", help="One record or Solvitaire deal, or one a line. - is standard input."
    ),
]
DealsGame = Annotated[
    str | None,
    typer.Option(
        "--game", help="The game of Solvitaire's deals, if not Canfield under the published rules."
    ),
]
DealsRules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="OPTION=VALUE", help="A rule to change in Solvitaire's deals."),
]


def replay(
    files: RecordFiles,
    game: DealsGame = None,
    rule: DealsRules = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a record.")] = False,
) -> None:
    """Check solo records move by move, and show where each ends.

    The status is 1 if a record holds an illegal move, and 2 if one cannot be read.
    """
    from demon_server.cli.record_files import read_records, read_told, report_fault
    from demon_server.rules.records import play_through

    status = 0
    for where, record in read_records(files, read_told(game, rule)):
        try:
            if isinstance(record, Refusal):
                raise record
            end = play_through(record)
        except Refusal as fault:
            status = max(status, report_fault(where, fault, as_json=as_json))
        else:
            print(_ending_json(end) if as_json else f"{where}: {_ending_text(record, end)}")
    raise typer.Exit(status)


def layout_text(position: "Position") -> str:
    """A line a pile, in the notation of records, with the foundations' top cards last."""
    rows = {name: position.piles[name] for name in position.pile_names}
    rows["f"] = tuple(pile[-1] for pile in position.foundations)
    return "\n".join(f"  {name:3} {' '.join(cards) or '-'}" for name, cards in rows.items())


def _ending_json(end: "Position") -> str:
    piles = {name: end.piles[name] for name in end.pile_names}
    return json.dumps({"won": end.won, "founded": end.founded, "piles": piles})


def _ending_text(record: "Record", end: "Position") -> str:
    moves = f"{len(record.moves)} move{'' if len(record.moves) == 1 else 's'}"
    if end.won:
        return f"{record.game.name}, won in {moves}."
    founded = f"{end.founded} of {len(record.deck)} cards founded"
    return f"{record.game.name}, {founded} after {moves}.\n{layout_text(end)}"
