"""The `admin` commands that list and moderate players."""

import json
from typing import Annotated, TypeAlias

import typer

from demon_server.cli.admin.operating import AsJson, operate
from demon_server.cli.options import DataFolder, RedisUrl

commands = typer.Typer()

Player: TypeAlias = Annotated[str, typer.Argument(help="An id, from `tables` or `leaders`.")]


@commands.command()
def leaders(
    context: typer.Context, data: DataFolder = None, redis: RedisUrl = None, as_json: AsJson = False
) -> None:
    """List the leaderboard, with its players' ids."""
    reports = operate(context, "leaders", "", data, redis)
    for report in reports:
        print(json.dumps(report) if as_json else "{id}  {rating:4}  {name}".format(**report))
    if not reports and not as_json:
        print("Nobody has a rating.")


@commands.command()
def ban(
    context: typer.Context, player: Player, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Take a player from their tables, and keep them out."""
    print(operate(context, "ban", player, data, redis))


@commands.command()
def unban(
    context: typer.Context, player: Player, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Let a banned player back in."""
    print(operate(context, "unban", player, data, redis))


@commands.command()
def remove_name(
    context: typer.Context, player: Player, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Remove a player's name everywhere."""
    print(operate(context, "remove-name", player, data, redis))
