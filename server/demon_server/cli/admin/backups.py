"""The `admin` commands that back up and restore a store."""

import os
import signal
from pathlib import Path
from typing import Annotated

import typer

from demon_protocol.refusal import Refusal
from demon_server.cli.options import DataFolder, RedisUrl, require_one_store

commands = typer.Typer()


@commands.command()
def backup(
    context: typer.Context,
    file: Annotated[str, typer.Argument(help="A file, or a folder for one named by its date.")],
    data: DataFolder = None,
    redis: RedisUrl = None,
    keep: Annotated[
        int | None, typer.Option(min=1, help="Keep only this many dated backups in the folder.")
    ] = None,
) -> None:
    """Copy the store to a file, even during play."""
    from demon_server.store import backups

    store = _chosen_store(context, data, redis)
    _clean_up_on_sigterm()
    path = Path(file)
    if path.is_dir():
        path = backups.back_up_into(store, path, keep)
    elif keep or file.endswith(("/", os.sep)):
        raise Refusal("malformed", f"There is no folder at {file}. Make it first.")
    else:
        backups.back_up(store, path)
    print(f"The backup is {path}.")


@commands.command()
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A backup of either kind of store.")],
    data: DataFolder = None,
    redis: RedisUrl = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="If Redis holds a store, save it and replace it.")
    ] = False,
) -> None:
    """Put a backup in the place of a stopped server's store."""
    from demon_server.store import backups

    store = _chosen_store(context, data, redis)
    _clean_up_on_sigterm()
    aside = backups.restore(file, store, replace=replace)
    kept = f" The store that was there is in {aside}." if aside else ""
    print(f"{'Redis' if redis else store} is restored.{kept}")


def _chosen_store(context: typer.Context, data: Path | None, redis: str | None) -> Path | str:
    from demon_server.cli.local import data_folder

    require_one_store(context, redis)
    return redis or data_folder(data)


def _clean_up_on_sigterm() -> None:
    """Ends the command as Ctrl-C does, which removes an unfinished copy."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
