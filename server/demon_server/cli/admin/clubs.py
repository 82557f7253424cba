"""The `admin` commands that find and close clubs."""

import json
from typing import Annotated

import typer

from demon_server.cli.admin.operating import AsJson, operate
from demon_server.cli.admin.printing import date, person, shown
from demon_server.cli.options import DataFolder, RedisUrl

commands = typer.Typer()


@commands.command()
def clubs(
    context: typer.Context,
    text: Annotated[str, typer.Argument(help="A link, a member's id or a part of a name.")] = "",
    data: DataFolder = None,
    redis: RedisUrl = None,
    as_json: AsJson = False,
) -> None:
    """List up to 100 clubs, the last visited first, with their organisers' ids."""
    reports = operate(context, "clubs", text, data, redis)
    for report in reports:
        if as_json:
            print(json.dumps(report))
            continue
        about = f"members: {report['members']}, visited: {date(report['seen_at'])}"
        print(f"{report['code']}  {about}  {shown(report['name'])}")
        for player in report["organisers"]:
            print(f"  {person(player, 'organiser')}")
    if not reports and not as_json:
        print("No club was found.")


@commands.command()
def close_club(
    context: typer.Context, code: str, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Close a club and its tables for good, and send everyone away from it."""
    print(operate(context, "close-club", code, data, redis))
