"""The server of one data folder, which every command on this machine shares."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

import platformdirs

from demon_server.cli.options import DEFAULT_PORT, LOOPBACK
from demon_server.net.listener import bind, url_of
from demon_server.settings import Settings
from demon_server.store.embedded import FolderInUse, open_embedded

if TYPE_CHECKING:
    from demon_client import Client
    from demon_server.app import Node

_RUNNING_FILE: Final = "running"
_TOKEN_FILE: Final = "token"
#: A server that has the folder's lock notes its address within this many tenths of a second.
_ADDRESS_TRIES: Final = 50


class Serving(NamedTuple):
    url: str
    #: `None` when the server is another process's.
    node: "Node | None"


class Running(NamedTuple):
    """What a server notes in its folder for the other commands on this machine."""

    url: str
    #: It lets `admin` act through the server.
    secret: str


def data_folder(data: Path | None) -> Path:
    return data or platformdirs.user_data_path("racing-demon", appauthor=False)


@asynccontextmanager
async def embedded_server(
    folder: Path,
    settings: Settings,
    host: str,
    port: int,
    *,
    personal: bool = False,
    shareable: bool = False,
    listening: Callable[[str], None] | None = None,
) -> AsyncIterator[Serving]:
    """Starts a data folder's server.

    A `personal` one knows the local player, takes another port if its own is in use, and gives way
    to a server that is already running on the folder. A `shareable` one can be opened to the local
    network. `listening` is told the address before the server is loaded, so that a browser can
    start meanwhile.
    """
    async with AsyncExitStack() as stack:
        try:
            store = await open_embedded(folder)
        except FolderInUse:
            if not personal or (running := await running_server(folder)) is None:
                raise
            found = Serving(running.url, None)
        else:
            stack.push_async_callback(store.close)
            listener = stack.enter_context(bind(host, port, or_any=personal))
            url = url_of(listener)
            if listening:
                listening(url)

            from demon_server.app import serving

            secret, note = secrets.token_hex(20), folder / _RUNNING_FILE
            settings = replace(settings, admin_secret=secret, own_url=url if shareable else None)
            if personal:
                settings = replace(settings, local_token=local_token(folder))
            node = await stack.enter_async_context(serving(store, settings))
            await node.server.accept_from(listener)
            found = Serving(url, node)
            note.touch(mode=0o600)
            note.write_text(f"{url} {secret}")
            stack.callback(note.unlink, missing_ok=True)
        yield found


@asynccontextmanager
async def local_server(data: Path | None) -> AsyncIterator[tuple[str, str]]:
    """The address of the folder's server, started here if none runs, and the player's token."""
    folder = data_folder(data)
    async with embedded_server(folder, Settings(), LOOPBACK, DEFAULT_PORT, personal=True) as found:
        yield found.url, local_token(folder)


def local_token(folder: Path) -> str:
    """Kept beside the store, since a browser forgets its own when the port changes."""
    file = folder / _TOKEN_FILE
    file.touch(mode=0o600)
    if not file.read_text().strip():
        file.write_text(secrets.token_hex(20))
    return file.read_text().strip()


def command_client(url: str, secret: str = "") -> "Client":
    """A token of its own leaves the local player's for their browser to claim.

    The folder's `secret` lets it into a closed server.
    """
    from demon_client import Client

    return Client(f"{url}/?invite={secret}", token=secrets.token_hex())


async def running_server(folder: Path) -> Running | None:
    file = folder / _RUNNING_FILE
    for _ in range(_ADDRESS_TRIES):
        if file.exists() and (words := file.read_text().split()):
            return Running(*words)
        await asyncio.sleep(0.1)
    return None
