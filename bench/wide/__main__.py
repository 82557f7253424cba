"""What each feature costs, at its usual size and at ten times that. It needs Linux."""

import argparse
import os
import time
from typing import Final

from bench.wide import (
    clubs,
    histories,
    languages,
    lists,
    loads,
    operating,
    regulars,
    soak,
    solving,
    starting,
)
from bench.wide.report import show
from demon_server.cli.running import run

ITEMS: Final = {
    "starting": starting.installed,
    "commands": starting.commands,
    "joining": histories.joining,
    "replays": histories.replays,
    "solo": histories.solo,
    "lobby": lists.lobby,
    "leaderboard": lists.leaderboard,
    "clubs": clubs.measure,
    "regulars": regulars.measure,
    "challenges": regulars.challenges,
    "operator": operating.measure,
    "languages": languages.measure,
    "bots": loads.bots,
    "stores": loads.stores,
    "reconnecting": loads.reconnecting,
    "solver": solving.measure,
}
#: One needs the network, and the other half an hour.
ON_REQUEST: Final = {"clone": starting.clone, "soak": soak.measure}


def main() -> None:
    items = ITEMS | ON_REQUEST
    parser = argparse.ArgumentParser("python -m bench.wide", description=__doc__)
    parser.add_argument("items", nargs="*", help=f"By default, all but {' and '.join(ON_REQUEST)}.")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.items if name not in items]:
        parser.error(f"There is no item {unknown[0]!r}. The items are: {', '.join(items)}.")
    # As on a user's machine, Python is to keep what it has compiled.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("Times are in milliseconds. Those in brackets, and holds, are of CPU.")
    started_s = time.monotonic()
    for name in arguments.items or ITEMS:
        print(f"\n## `{name}`, from {time.monotonic() - started_s:.0f} s\n")
        run(show(items[name]()))
    print(f"\nIt took {time.monotonic() - started_s:.0f} s.")


if __name__ == "__main__":
    main()
