"""The `admin` commands that back up and restore a store."""

from pathlib import Path

import typer

from demon_protocol.refusal import Refusal
from demon_server.cli.options import DataFolder, RedisUrl, require_one_store

commands = typer.Typer()


@commands.command()
def backup(
    context: typer.Context, file: Path, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Copy the embedded store to a file, even during play."""
    from demon_server.store import backups

    backups.back_up(_embedded_folder(context, data, redis), file)
    print(f"The backup is {file}.")


@commands.command()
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
