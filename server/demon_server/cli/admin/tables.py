"""The `admin` commands that list and close tables."""

import json

import typer

from demon_server.cli.admin.operating import AsJson, operate
from demon_server.cli.admin.printing import person
from demon_server.cli.options import DataFolder, RedisUrl

commands = typer.Typer()


@commands.command()
def tables(
    context: typer.Context, data: DataFolder = None, redis: RedisUrl = None, as_json: AsJson = False
) -> None:
    """List the tables in use, with their players' and spectators' ids."""
    reports = operate(context, "tables", "", data, redis)
    for report in reports:
        if as_json:
            print(json.dumps(report))
            continue
        access = "public" if report["public"] else "private"
        print(
            f"{report['code']}  {report['game']}, {report['phase']}, {access}, "
            f"bots: {report['bots']}, spectators: {report['spectators']}"
        )
        for player in report["players"]:
            print(f"  {person(player, 'here' if player['present'] else 'away')}")
        for player in report["watching"]:
            print(f"  {person(player, 'watching')}")
    if not reports and not as_json:
        print("No table is in use.")


@commands.command()
def close(
    context: typer.Context, code: str, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Close a race table, and send everyone away from it."""
    print(operate(context, "close", code, data, redis))
