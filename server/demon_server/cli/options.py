"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Final, TypeAlias

import typer

DEFAULT_PORT: Final = 8652
LOOPBACK: Final = "127.0.0.1"

Port: TypeAlias = Annotated[
    int, typer.Option(envvar="DEMON_PORT", min=0, max=65535, help="0 takes any free port.")
]
RedisUrl: TypeAlias = Annotated[
    str | None,
    typer.Option(
        envvar="DEMON_REDIS", metavar="URL", help="Keep tables in Redis, which servers can share."
    ),
]
DataFolder: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        envvar="DEMON_DATA",
        metavar="DIR",
        help="Where the embedded store keeps games. By default, your user's data folder.",
    ),
]
