"""`racing-demon serve`: a server for others to play on."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from demon_protocol.refusal import Refusal
from demon_server.cli.options import DEFAULT_PORT, LOOPBACK, DataFolder, Port
from demon_server.node.settings import Settings


def serve(
    host: Annotated[
        str, typer.Option(envvar="DEMON_HOST", help="0.0.0.0 listens on every interface.")
    ] = LOOPBACK,
    port: Port = DEFAULT_PORT,
    data: DataFolder = None,
    redis: Annotated[
        str | None,
        typer.Option(
            envvar="DEMON_REDIS",
            metavar="URL",
            help="Keep tables in Redis, which several servers can share.",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="DEMON_PUBLIC_URL", metavar="URL", help="Where players reach this server."
        ),
    ] = None,
    messages_a_second: Annotated[
        int,
        typer.Option(envvar="DEMON_MESSAGES_A_SECOND", min=1, help="The limit for a connection."),
    ] = Settings().messages_a_second,
) -> None:
    """Serve the page and the game's socket on one port."""
    from demon_server.cli.running import run

    settings = Settings(
        public_url=public_url and _read_public_url(public_url), messages_a_second=messages_a_second
    )
    run(_serve(settings, host, port, data, redis))


async def _serve(
    settings: Settings, host: str, port: int, data: Path | None, redis: str | None
) -> None:
    from demon_server.cli.running import listen, until_stopped

    if redis:
        from demon_server.node.server import serving
        from demon_server.store.redis import open_redis

        async with serving(await open_redis(redis), settings) as server:
            await until_stopped(f"Serving on {await listen(server, host, port)}")
    else:
        from demon_server.cli.local import data_folder, embedded_server

        async with embedded_server(data_folder(data), settings, host, port) as (url, _):
            await until_stopped(f"Serving on {url}")


def _read_public_url(text: str) -> str:
    url = urlsplit(text.strip())
    if url.scheme not in ("http", "https") or not url.netloc or url.path.strip("/"):
        raise Refusal(
            "malformed", f"--public-url must be like https://cards.example.org, not {text!r}."
        )
    return f"{url.scheme}://{url.netloc.lower()}"
