"""The `admin` commands that list and moderate players."""

import json
import re
from typing import Annotated, Final, TypeAlias

import typer

from demon_protocol.refusal import Refusal
from demon_server.cli.admin.operating import AsJson, operate
from demon_server.cli.admin.printing import date, person, shown
from demon_server.cli.options import DataFolder, RedisUrl

commands = typer.Typer()

Player: TypeAlias = Annotated[str, typer.Argument(help="An id, from `find` or another list.")]

_MINUTES: Final = {"m": 1, "h": 60, "d": 24 * 60, "w": 7 * 24 * 60}
_TIME: Final = re.compile(r"([0-9]{1,9}) *(m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)")


@commands.command()
def leaders(
    context: typer.Context, data: DataFolder = None, redis: RedisUrl = None, as_json: AsJson = False
) -> None:
    """List the leaderboard, with its players' ids."""
    reports = operate(context, "leaders", "", data, redis)
    for report in reports:
        print(json.dumps(report) if as_json else person(report, f"{report['rating']:4}"))
    if not reports and not as_json:
        print("Nobody has a rating.")


@commands.command()
def find(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="Any part of a present or earlier name, or an id.")],
    data: DataFolder = None,
    redis: RedisUrl = None,
    as_json: AsJson = False,
) -> None:
    """Find players by name, even after they have left."""
    found = operate(context, "find", name, data, redis)
    for player in found:
        if as_json:
            print(json.dumps(player))
            continue
        place = f" at {player['table']}" if "table" in player else ""
        seen = [f"seen {date(player['seen_at'])}{place}"] if "seen_at" in player else []
        print(person(player, *seen))
        for earlier in player["earlier_names"]:
            print(f"  earlier  {shown(earlier)}")
    if not found and not as_json:
        print("Nobody who has been here in the last 90 days has such a name.")


@commands.command()
def bans(
    context: typer.Context, data: DataFolder = None, redis: RedisUrl = None, as_json: AsJson = False
) -> None:
    """List the players who are banned or muted."""
    listed = operate(context, "bans", "", data, redis)
    for player in listed:
        print(json.dumps(player) if as_json else person(player))
    if not listed and not as_json:
        print("Nobody is banned or muted.")


@commands.command()
def mute(
    context: typer.Context,
    player: Player,
    time: Annotated[str, typer.Argument(help="Such as 30m, 12h, 7d or 2w.")],
    data: DataFolder = None,
    redis: RedisUrl = None,
) -> None:
    """Keep a player from chatting and reacting for a time."""
    from demon_protocol.operating import MAX_MUTE_MINUTES

    read = _TIME.fullmatch(time.strip().lower())
    minutes = int(read[1]) * _MINUTES[read[2][0]] if read else 0
    if not 1 <= minutes <= MAX_MUTE_MINUTES:
        raise Refusal("malformed", "The time must be like 30m, 12h, 7d or 2w, and at most a year.")
    print(operate(context, "mute", player, data, redis, minutes=minutes))


@commands.command()
def unmute(
    context: typer.Context, player: Player, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Let a muted player chat again."""
    print(operate(context, "unmute", player, data, redis))


@commands.command()
def ban(
    context: typer.Context, player: Player, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Take a player from their tables, and keep them out."""
    print(operate(context, "ban", player, data, redis))


@commands.command()
def unban(
    context: typer.Context, player: Player, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Let a banned player back in."""
    print(operate(context, "unban", player, data, redis))


@commands.command()
def remove_name(
    context: typer.Context, player: Player, data: DataFolder = None, redis: RedisUrl = None
) -> None:
    """Remove a player's name everywhere."""
    print(operate(context, "remove-name", player, data, redis))
