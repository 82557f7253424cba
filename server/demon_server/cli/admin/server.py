"""The `admin` commands about the whole server: its status, its switches and the operator's page."""

import json
from typing import Annotated, Literal

import typer

from demon_server.cli.admin.operating import AsJson, operate
from demon_server.cli.options import DataFolder, RedisUrl

commands = typer.Typer()


@commands.command()
def status(
    context: typer.Context, data: DataFolder = None, redis: RedisUrl = None, as_json: AsJson = False
) -> None:
    """Show the players online, the matches, the store's fullness and the open reports."""
    found = operate(context, "status", "", data, redis)
    if as_json:
        print(json.dumps(found))
        return
    used, limit = found["store_bytes"], found.get("store_limit_bytes")
    share = f"{used / limit:.0%} of {limit / 1e6:,.0f} MB" if limit else "with no limit"
    print(f"Players online  {found['players']:,}")
    print(f"Matches         {found['matches']:,}")
    print(f"Store           {used / 1e6:,.1f} MB, {share}")
    print(f"Open reports    {found['open_reports']:,}")
    print(f"Switched off    {', '.join(found['switched_off']) or 'nothing'}")


@commands.command()
def switch(
    context: typer.Context,
    what: Annotated[Literal["chat", "public-tables"], typer.Argument(case_sensitive=False)],
    state: Annotated[Literal["on", "off"], typer.Argument(case_sensitive=False)],
    data: DataFolder = None,
    redis: RedisUrl = None,
) -> None:
    """Switch chat or public tables off or on, for everyone."""
    print(operate(context, "switch-on" if state == "on" else "switch-off", what, data, redis))


@commands.command()
def sign_in(context: typer.Context, data: DataFolder = None, redis: RedisUrl = None) -> None:
    """Make a code that lets one browser into the operator's page, at /admin."""
    code = operate(context, "sign-in", "", data, redis)
    print(f"Open /admin on your server, and enter this code within ten minutes:\n\n    {code}")


@commands.command()
def sign_out(context: typer.Context, data: DataFolder = None, redis: RedisUrl = None) -> None:
    """Sign every browser out of the operator's page."""
    print(operate(context, "sign-out", "", data, redis))
