"""A simulated round as a file, which the page opens at `/replay`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Final

from msgspec import json

from demon_protocol.languages.encoding import worded
from demon_protocol.refusal import Refusal
from demon_server.arena.entrants import Entrant
from demon_server.arena.watchdog import BotFault
from demon_server.table.encoding import decode_snapshot
from demon_server.table.events import Commit
from demon_server.table.view.replay import Replayer

#: `review/replay-file.js` checks it.
_FORMAT: Final = "racing-demon replay 1"


def save_replay(
    file: Path,
    number: int,
    opening: bytes,
    commits: Sequence[Commit],
    seated: Mapping[str, Entrant],
) -> None:
    """`opening` is the table's snapshot from before the deal, which is the first commit.

    The commits may stop short of the round's end.
    """
    try:
        whole = _replay(opening, commits, seated, None)
        seats = {seat: _replay(opening, commits, seated, seat) for seat in seated}
    except Refusal as refusal:
        raise BotFault(f"Round {number} cannot be saved. {refusal.reason}") from None
    saved = {"format": _FORMAT, "round": number, "spectator": whole, "seats": seats}
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(json.encode(saved))


def _replay(
    opening: bytes, commits: Sequence[Commit], seated: Mapping[str, Entrant], seat: str | None
) -> object:
    table = decode_snapshot(opening)
    replayer = Replayer(table, table.rounds_dealt + 1, {}, seat)
    for commit in commits:
        replayer.feed(commit)
    replay: Any = worded(replayer.so_far)
    # The table knows only the levels that hold the seats, and gives those its own bots' names.
    for name, shown in replay["view"]["seats"].items():
        shown["name"] = seated[name].name
        if seated[name].file:
            del shown["bot"]
    for part in [replay["view"], *(frame["patch"] for frame in replay["frames"])]:
        for standing in part.get("standings") or ():
            for player in standing["players"]:
                player["name"] = seated[player["seat"]].name
    return replay
