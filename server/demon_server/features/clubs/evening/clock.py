"""An evening's own clock, for its breaks and its absent guests. A deal is timed by its table.

Like a table's clock, it stands still while nobody can play. It advances only from one successful
step to the next, so it counts no outage and never reads the date.
"""

from demon_server.features.clubs.evening.state import Evening
from demon_server.table.clock import TICK_MS, TOLERANCE_MS


def is_running(evening: Evening, now: int) -> bool:
    """It runs only while it has something to time, so a quiet evening needs no steps."""
    if all(guest.away_since is not None for guest in evening.guests.values()):
        return False
    if evening.tournament and evening.tournament.phase != "finished":
        return True
    return any(g.away_since is not None and g.expected(now) for g in evening.guests.values())


def advanced(now: int, since_last_step_ms: int) -> int:
    """A long gap between two steps was an outage, or the machine's sleep."""
    return now + min(since_last_step_ms, TOLERANCE_MS)


def needs_storing(evening: Evening, now: int) -> bool:
    """A restart sets it back by no more than a tick."""
    return now - evening.now >= TICK_MS or (now > evening.now and not is_running(evening, now))
