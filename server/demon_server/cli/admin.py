"""`racing-demon admin`: an operator's commands, for a server that may be running."""

import json
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final, TypeAlias

import typer

from demon_protocol.refusal import Refusal
from demon_server.cli.options import DataFolder, RedisUrl, require_one_store

if TYPE_CHECKING:
    from demon_protocol.operating import Action

admin = typer.Typer(
    help="Watch and close tables, moderate players, and back up.", no_args_is_help=True
)

Player: TypeAlias = Annotated[str, typer.Argument(help="An id, from `tables` or `leaders`.")]
AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="One JSON object a line.")]

_WATCH_S: Final = 0.25


@admin.command()
def tables(
    context: typer.Context, data: DataFolder = None, redis: RedisUrl = None, as_json: AsJson = False
) -> None:
    """List the tables in use, with their players' ids."""
    reports = _run(context, "tables", "", data, redis)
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
def leaders(
    context: typer.Context, data: DataFolder = None, redis: RedisUrl = None, as_json: AsJson = False
) -> None:
    """List the leaderboard, with its players' ids."""
    reports = _run(context, "leaders", "", data, redis)
    for report in reports:
        print(json.dumps(report) if as_json else "{id}  {rating:4}  {name}".format(**report))
    if not reports and not as_json:
        print("Nobody has a rating.")


@admin.command()
def close(
    context: typer.Context, code: str, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Close a race table, and send everyone away from it."""
    print(_run(context, "close", code, data, redis))


@admin.command()
def ban(
    context: typer.Context, player: Player, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Take a player from their tables, and keep them out."""
    print(_run(context, "ban", player, data, redis))


@admin.command()
def unban(
    context: typer.Context, player: Player, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Let a banned player back in."""
    print(_run(context, "unban", player, data, redis))


@admin.command()
def remove_name(
    context: typer.Context, player: Player, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Remove a player's name everywhere."""
    print(_run(context, "remove-name", player, data, redis))


@admin.command()
def backup(
    context: typer.Context, file: Path, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Copy the embedded store to a file, even during play."""
    from demon_server.store import backups

    backups.back_up(_embedded_folder(context, data, redis), file)
    print(f"The backup is {file}.")


@admin.command()
def restore(
    context: typer.Context, file: Path, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Put a backup in the place of a stopped server's embedded store."""
    from demon_server.store import backups

    folder = _embedded_folder(context, data, redis)
    aside = backups.restore(file, folder)
    print(f"{folder} is restored." + (f" The store that was there is in {aside}." if aside else ""))


def _embedded_folder(context: typer.Context, data: Path | None, redis: str | None) -> Path:
    from demon_server.cli.local import data_folder

    require_one_store(context, redis)
    if redis:
        raise Refusal(
            "malformed", "That is for the embedded store. For Redis, see docs/operate/server.md."
        )
    return data_folder(data)


def _run(
    context: typer.Context, action: "Action", subject: str, data: Path | None, redis: str | None
) -> Any:
    from demon_server.cli.running import run

    require_one_store(context, redis)
    return run(_operate(action, subject[:64], data, redis))


async def _operate(action: "Action", subject: str, data: Path | None, redis: str | None) -> Any:
    from demon_protocol.operating import Operate
    from demon_server.app import serving
    from demon_server.cli.local import command_client, data_folder, running_server
    from demon_server.settings import Settings
    from demon_server.store.embedded import DATABASE_FILE, FolderInUse, open_embedded
    from demon_server.store.redis import open_redis

    folder = data_folder(data)
    if not redis and not (folder / DATABASE_FILE).is_file():
        raise Refusal("no_table", f"There is no store in {folder}. See --data and --redis.")
    try:
        store = await (open_redis(redis, create=False) if redis else open_embedded(folder))
    except FolderInUse:
        if (running := await running_server(folder)) is None:
            raise
        async with command_client(running.url) as client:
            request = Operate(secret=running.secret, action=action, subject=subject)
            return await _for_as_long_as(lambda: client.connected, client.request(request))
    async with serving(store, Settings(files_results=False)) as node:
        request = Operate(action=action, subject=subject)
        result = await _for_as_long_as(node.registry.is_healthy, node.admin.operate(request))
        await _for_as_long_as(node.registry.is_healthy, node.registry.finish_hooks())
        return result


async def _for_as_long_as(well: Callable[[], bool], work: Coroutine[Any, Any, Any]) -> Any:
    """A table waits for its store without end, and a command must not."""
    import asyncio

    task = asyncio.create_task(work)
    while not (await asyncio.wait([task], timeout=_WATCH_S))[0]:
        if not well():
            task.cancel()
            raise Refusal("unavailable", "The store cannot be used just now. Try that again.")
    return task.result()
