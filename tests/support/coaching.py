"""Games for the coach to judge, and a view of its worker processes."""

import json
from contextlib import suppress
from pathlib import Path

from demon_server.rules.dealing import numbered_deck

#: In this deal of Canfield, the fifth of these moves turns a win into a loss.
SPOILT_DEAL = 65
SPOILING = ["turn", "turn", "turn", "turn", "JD w f", "turn", "turn"]
#: This one has no move but turning.
BLOCKED_DEAL = 3


def record(number, moves):
    return json.dumps({"game": "canfield", "deck": " ".join(numbered_deck(number)), "moves": moves})


def _processes():
    """Each living process's parent and command line."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, parent = (folder / "stat").read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                found[int(folder.name)] = int(parent), (folder / "cmdline").read_bytes()
    return found


def search_workers(server_pid):
    """Those that descend from this process."""
    processes = _processes()

    def descends(pid):
        return pid == server_pid or (pid in processes and descends(processes[pid][0]))

    workers = (pid for pid, (_, command) in processes.items() if b"coaching.worker" in command)
    return sorted(filter(descends, workers))


def have_ended(pids):
    return not set(pids) & set(_processes())
