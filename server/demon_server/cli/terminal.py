"""`racing-demon terminal`: the terminal client, on any server or on one of its own."""

from pathlib import Path
from typing import Annotated

import typer


def terminal(
    link: Annotated[
        str | None,
        typer.Argument(help="A table's link, or a server's address. Without one, play here."),
    ] = None,
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The name that others see.")
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="DEMON_DATA",
            metavar="DIR",
            help="The folder for your games and your seats' tokens.",
        ),
    ] = None,
) -> None:
    """Play in this terminal: against bots, solo, or at a table with browsers."""
    import asyncio
    import sys

    from demon_client.terminal.app import play
    from demon_client.terminal.keyring import Keyring
    from demon_client.terminal.text import explained
    from demon_protocol.refusal import Refusal

    async def run() -> str | None:
        if link is not None:
            return await play(link, Keyring(data), name=name)
        from demon_server.cli.local import local_server

        async with local_server(data) as (url, token):
            return await play(url, Keyring(data), name=name, own_token=token)

    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        sys.exit("`racing-demon terminal` needs a terminal. A program can use `demon_client`.")
    try:
        failure = asyncio.run(run())
    except (Refusal, OSError, ValueError) as error:
        failure = explained(error)
    if failure:
        sys.exit(failure)
