"""The `admin` commands for the notice to all players, and for the invitation link."""

from typing import TYPE_CHECKING, Annotated

import typer

from demon_protocol.limits import MAX_NOTICE_LENGTH
from demon_protocol.refusal import Refusal
from demon_server.cli.admin.operating import operate
from demon_server.cli.options import DataFolder, PublicUrl, RedisUrl, read_line, read_public_url

if TYPE_CHECKING:
    from demon_protocol.operating import Action

commands = typer.Typer()


@commands.command()
def notice(
    context: typer.Context,
    words: Annotated[list[str] | None, typer.Argument(metavar="TEXT")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take the notice down.")] = False,
    data: DataFolder = None,
    redis: RedisUrl = None,
) -> None:
    """Show a line of text to all players, until it is replaced or cleared."""
    text = read_line("The notice", " ".join(words or ()), MAX_NOTICE_LENGTH)
    if bool(text) == clear:
        raise Refusal("malformed", "Give either the text of the notice, or --clear.")
    print(operate(context, "notice", "", data, redis, text=text))


@commands.command()
def invite(
    context: typer.Context,
    replace: Annotated[
        bool, typer.Option("--replace", help="Make a new link. Those who came by the old one stay.")
    ] = False,
    reset: Annotated[
        bool, typer.Option("--reset", help="Make a new link, which everyone then needs.")
    ] = False,
    public_url: PublicUrl = None,
    data: DataFolder = None,
    redis: RedisUrl = None,
) -> None:
    """Print the link that lets people into a server that runs with --invited-only."""
    address = read_public_url(public_url)
    action: Action = "reset-invite" if reset else "replace-invite" if replace else "invite"
    known, _, query = operate(context, action, "", data, redis).partition("/?")
    print(f"{address or known or 'https://YOUR-SERVER'}/?{query}")
