"""`racing-demon` with no command: a game on this machine, in its browser."""

from pathlib import Path
from typing import Annotated

import typer

from demon_server.cli.options import DEFAULT_PORT, LOOPBACK, DataFolder, Port


def play(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    data: DataFolder = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Racing Demon (Nerts, Pounce) and Canfield.

    With no command, serves the game on this machine alone and opens it in your browser.
    """
    if context.invoked_subcommand is None:
        from demon_server.cli.running import run

        run(_play(port, data, browser))


def open_page(url: str, *, staying: bool) -> None:
    """Some browsers do not return until they are closed, and a server cannot wait for that."""
    import threading
    import webbrowser

    threading.Thread(target=webbrowser.open, args=[url], daemon=staying).start()


async def _play(port: int, data: Path | None, browser: bool) -> None:
    from demon_server.cli.local import data_folder, embedded_server
    from demon_server.cli.running import until_stopped
    from demon_server.node.party.sharing import Sharing
    from demon_server.node.settings import Settings

    folder = data_folder(data)
    async with embedded_server(folder, Settings(), LOOPBACK, port, personal=True) as (url, server):
        if browser:
            open_page(url, staying=bool(server))
        if server:
            Sharing(server, url)
            await until_stopped(f"Racing Demon is at {url} (Ctrl-C stops it)")
        else:
            print(f"Racing Demon is already running at {url}")
