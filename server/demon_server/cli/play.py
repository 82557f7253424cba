"""`racing-demon` with no command: a game on this machine, in its browser."""

from functools import partial
from pathlib import Path
from typing import Annotated, Final

import typer

from demon_protocol.refusal import Refusal
from demon_server.cli.options import DEFAULT_PORT, LOOPBACK, DataFolder, Port

_REOPENED: Final = """\
The game is open to the local network again, at {url}, so that its guests can carry on.
To stop that, press "Close it to the network" on the first page."""


def play(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    data: DataFolder = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    version: Annotated[bool, typer.Option("--version", help="Print version and build.")] = False,
) -> None:
    """Racing Demon (Nerts, Pounce) and Canfield.

    With no command, serves the game on this machine alone and opens it in your browser.
    """
    if version:
        from demon_server.process import build

        print(f"racing-demon {build.version()}")
        raise typer.Exit
    if command := context.invoked_subcommand:
        for name in ("port", "data", "browser"):
            source = context.get_parameter_source(name)
            if source and source.name == "COMMANDLINE":
                raise Refusal("malformed", f"Put the options after `{command}`, not before it.")
    else:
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
    from demon_server.settings import Settings

    listening = partial(open_page, staying=True) if browser else None
    folder = data_folder(data)
    async with embedded_server(
        folder,
        Settings(reopening_folder=folder),
        LOOPBACK,
        port,
        personal=True,
        shareable=True,
        listening=listening,
    ) as (url, node):
        if node and node.sharing:
            try:
                if shared := await node.sharing.reopen():
                    print(_REOPENED.format_map(shared))
            except Refusal as refusal:
                print(f"The game is no longer open to the local network. {refusal.reason}")
            await until_stopped(f"Racing Demon is at {url} (Ctrl-C stops it)")
        else:
            if browser:
                open_page(url, staying=False)
            print(f"Racing Demon is already running at {url}")
