"""The options that several commands share."""

import re
from pathlib import Path
from typing import Annotated, Final, TypeAlias

import typer

from demon_protocol.refusal import Refusal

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


PublicUrl: TypeAlias = Annotated[
    str | None,
    typer.Option(envvar="DEMON_PUBLIC_URL", metavar="URL", help="Where players reach the server."),
]

#: Invitations start with it, so it has no room for a login, a path or a query.
_PUBLIC_URL: Final = re.compile(r"(https?://(?:[\w.-]+|\[[\da-f:.]+\])(?::\d{1,5})?)/*")


def read_public_url(text: str | None) -> str | None:
    if not text:
        return None
    if url := _PUBLIC_URL.fullmatch(text.strip().lower()):
        return url[1]
    raise Refusal(
        "malformed", "--public-url must be like https://cards.example.org, with no login or path."
    )


def read_line(what: str, text: str, max_length: int) -> str | None:
    """Text for players to read, as one line. It is `None` if it is blank."""
    if not text.strip():
        return None
    from demon_protocol.text import one_line  # It loads pydantic, which would slow the start.

    try:
        line = one_line(text.encode().decode())
    except UnicodeError:
        raise Refusal("malformed", f"{what} is not UTF-8 text.") from None
    except ValueError as error:
        raise Refusal("malformed", f"{what} is wrong: {error}.") from None
    if len(line) > max_length:
        raise Refusal("too_large", f"{what} may have {max_length} characters, not {len(line)}.")
    return line


def require_one_store(context: typer.Context, redis: str | None) -> None:
    """`DEMON_DATA` may stand beside a Redis URL, since the image and the unit always set it."""
    if redis == "":
        raise Refusal("malformed", "--redis is empty. Leave it out to use the embedded store.")
    source = context.get_parameter_source("data")
    if redis and source and source.name == "COMMANDLINE":
        raise Refusal("malformed", "--data and --redis (or DEMON_REDIS) name two stores. Give one.")
