"""The `admin` commands that show and free the store's space."""

import json
from typing import Annotated

import typer

from demon_server.cli.admin.operating import AsJson, operate
from demon_server.cli.options import DataFolder, RedisUrl
from demon_server.settings import MAX_REPLAY_DAYS, MEGABYTE

commands = typer.Typer()


@commands.command()
def usage(
    context: typer.Context, data: DataFolder = None, redis: RedisUrl = None, as_json: AsJson = False
) -> None:
    """Show what takes the store's space. For a cluster, the last line is the fullest shard's."""
    from demon_server.features.space.usage import size_text

    report = operate(context, "usage", "", data, redis)
    if as_json:
        print(json.dumps(report))
        return
    for row in report["rows"]:
        print(f"{size_text(row['bytes']):>13} {row['count']:10,}  {row['what']}")
    used, limit = report["store_bytes"], report.get("store_limit_bytes")
    room = f"{used / limit:.0%} of {limit / MEGABYTE:,.0f} MB" if limit else "with no maxmemory"
    print(f"The store holds {used / MEGABYTE:,.1f} MB, {room}.")


@commands.command()
def prune(
    context: typer.Context,
    days: Annotated[
        int | None, typer.Option(min=0, max=MAX_REPLAY_DAYS, help="Also drop older replays.")
    ] = None,
    megabytes: Annotated[
        int | None, typer.Option(min=0, max=10**9, help="Keep no more replays than this.")
    ] = None,
    data: DataFolder = None,
    redis: RedisUrl = None,
) -> None:
    """Pack old logs, and drop the oldest replays until the store has room."""
    print(operate(context, "prune", "", data, redis, days=days, megabytes=megabytes))
