"""Run from the project's root, on Linux: python -m bench.wide [ITEM...]

With no item it runs all but `clone`, which needs the network, and the half-hour `soak`.
"""

import os
import sys

from bench.wide import histories, lists, loads, soak, solving, starting
from demon_server.cli.running import run

ITEMS = {
    "starting": starting.installed,
    "commands": starting.commands,
    "joining": histories.joining,
    "replays": histories.replays,
    "solo": histories.solo,
    "lobby": lists.lobby,
    "leaderboard": lists.leaderboard,
    "bots": loads.bots,
    "stores": loads.stores,
    "feed": loads.feed,
    "reconnecting": loads.reconnecting,
    "solver": solving.measure,
}
ON_REQUEST = {"clone": starting.clone, "soak": soak.measure}


def main(names: list[str]) -> None:
    items = ITEMS | ON_REQUEST
    if unknown := [name for name in names if name not in items]:
        sys.exit(f"There is no item {unknown[0]!r}. The items are: {', '.join(items)}.")
    # As on a user's machine, Python is to keep what it has compiled.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for name in names or ITEMS:
        run(items[name]())


if __name__ == "__main__":
    main(sys.argv[1:])
