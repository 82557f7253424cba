"""`racing-demon admin`: an operator's commands, for a server that may be running."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import typer

from demon_protocol.refusal import Refusal
from demon_server.cli.options import DataFolder, RedisUrl

admin = typer.Typer(
    help="List and close tables, ban players and remove names.", no_args_is_help=True
)

Action: TypeAlias = Literal["tables", "close", "ban", "unban", "remove-name"]
Player: TypeAlias = Annotated[str, typer.Argument(help="A player's id, from `admin tables`.")]


@admin.command()
def tables(
    data: DataFolder = None,
    redis: RedisUrl = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a table.")] = False,
) -> None:
    """List the tables in use, with their players' ids."""
    reports = _run("tables", "", data, redis)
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
            print(f"  {player['id']}  {'here' if player['present'] else 'away'}  {player['name']}")
    if not reports and not as_json:
        print("No table is in use.")


@admin.command()
def close(code: str, data: DataFolder = None, redis: RedisUrl = None) -> None:
    """Close a race table, and send everyone away from it."""
    print(_run("close", code, data, redis))


@admin.command()
def ban(player: Player, data: DataFolder = None, redis: RedisUrl = None) -> None:
    """Take a player from their tables, and keep them out."""
    print(_run("ban", player, data, redis))


@admin.command()
def unban(player: Player, data: DataFolder = None, redis: RedisUrl = None) -> None:
    """Let a banned player back in."""
    print(_run("unban", player, data, redis))


@admin.command()
def remove_name(player: Player, data: DataFolder = None, redis: RedisUrl = None) -> None:
    """Remove a player's name everywhere."""
    print(_run("remove-name", player, data, redis))


def _run(action: Action, subject: str, data: Path | None, redis: str | None) -> Any:
    from demon_server.cli.running import run

    return run(_operate(action, subject[:64], data, redis))


async def _operate(action: Action, subject: str, data: Path | None, redis: str | None) -> Any:
    from demon_client import Client
    from demon_protocol.operating import Operate
    from demon_server.cli.local import data_folder, running_server
    from demon_server.node.operating import operate
    from demon_server.node.results import file_results
    from demon_server.node.server import serving
    from demon_server.node.settings import Settings
    from demon_server.store.embedded import FolderInUse, open_embedded
    from demon_server.store.redis import open_redis

    folder = data_folder(data)
    if not redis and not folder.is_dir():
        raise Refusal("no_table", f"There is no data folder at {folder}. See --data and --redis.")
    try:
        store = await (open_redis(redis) if redis else open_embedded(folder))
    except FolderInUse:
        if (running := await running_server(folder)) is None:
            raise
        async with Client(running.url) as client:
            return await client.request(
                Operate(secret=running.secret, action=action, subject=subject)
            )
    async with serving(store, Settings()) as server:
        # Results are left to the real nodes, which may also have a feed to send them to.
        server.node.chores.remove(file_results)
        result = await operate(server.node, Operate(action=action, subject=subject))
        await server.node.finish_chores()
        return result
