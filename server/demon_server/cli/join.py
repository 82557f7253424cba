"""`racing-demon join`: a bot plays a match at a live table."""

from typing import TYPE_CHECKING, Annotated

import typer

from demon_protocol.limits import MAX_NAME_LENGTH
from demon_protocol.refusal import Refusal
from demon_server.cli import contests
from demon_server.cli.options import read_line

if TYPE_CHECKING:
    from demon_protocol.views import View


def join(
    link: Annotated[str, typer.Argument(help="The table's link.")],
    bot: Annotated[str, typer.Argument(help=f"It is {contests.BOT_HELP}.")],
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The name that others see.")
    ] = None,
    pace: contests.Pace = None,
    reaction: contests.Reaction = None,
    timeout: contests.Timeout = contests.DEFAULT_TIMEOUT_S,
) -> None:
    """Seat a bot at a live table, where it plays one match."""
    import asyncio

    from demon_client import Client, NotAtTable, parse_link
    from demon_server.arena.entrants import read_entrants
    from demon_server.arena.live import LivePlayer

    (entrant,) = read_entrants([bot], pace, reaction)
    own_name = entrant.file.path.stem if entrant.file else entrant.name
    name = read_line("The name", name or own_name.capitalize()[:MAX_NAME_LENGTH], MAX_NAME_LENGTH)
    try:
        if not parse_link(link).code:
            raise ValueError("That link names no table. Copy the link from the table's page.")
        client = Client(link, name=name)
    except ValueError as error:
        raise Refusal("malformed", str(error)) from None

    def seated(view: "View") -> None:
        speed = f"a pace of {entrant.pace_ms} ms and a reaction of {entrant.reaction_ms} ms"
        print(f"{client.name} is at table {view['table']['code']}, with {speed}.", flush=True)

    async def play() -> "View":
        player = LivePlayer(client, entrant, timeout)
        await player.check()
        async with client:
            return await player.play_match(seated)

    with contests.reporting_faults():
        try:
            end = asyncio.run(play())
        except NotAtTable as dismissal:
            raise Refusal("not_seated", str(dismissal)) from None
    for standing in end.get("standings", ()):
        names = " and ".join(player["name"] for player in standing["players"])
        print(f"{standing['place']}. {names}: {standing['total']}")
