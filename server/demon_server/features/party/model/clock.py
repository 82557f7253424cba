"""A party's own clock, for its breaks and its absent guests. A deal is timed by its table.

Like a table's clock, it stands still while nobody can play. It advances only from one successful
step of the party to the next, so it counts no outage and never reads the date.
"""

from demon_server.features.party.model.state import Party
from demon_server.table.clock import TICK_MS, TOLERANCE_MS


def advanced(party: Party, now: int, since_last_step_ms: int) -> int:
    """A long gap between two steps was an outage, or the machine's sleep."""
    attended = any(guest.away_since is None for guest in party.guests.values())
    return now + min(since_last_step_ms, TOLERANCE_MS) if attended else now


def needs_storing(party: Party, now: int) -> bool:
    """While it times anything, a restart sets it back by no more than a tick."""
    if now - party.now < TICK_MS:
        return False
    if party.tournament and party.tournament.phase != "finished":
        return True
    return any(g.away_since is not None and g.expected(party.now) for g in party.guests.values())
