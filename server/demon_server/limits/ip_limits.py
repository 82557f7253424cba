"""What one network address may use of a node. Sixty guests may share one, behind their router."""

import logging
from ipaddress import IPv4Address, IPv6Address, ip_network
from typing import Final

from demon_server.limits.rate_limit import RateLimit

log = logging.getLogger(__name__)

#: Each is a rate a second, and a burst.
#: New race tables, which last a month: sixty guests can each open six an hour all evening.
_TABLES: Final = (1 / 60, 1000)
#: New players and solo games, which last for good: sixty guests can each try every game at once.
_KEPT: Final = (1 / 60, 1000)
#: Places in matches, which histories keep: sixty guests can play one-round matches all evening.
_MATCHES: Final = (0.1, 5000)
#: Moves that are imported, or made late in a very long game: ten of the longest games.
_SOLO_MOVES: Final = (1, 200_000)
#: An operator who allows an address more sockets than this lets it store more in proportion.
_USUAL_SOCKETS: Final = 250
#: New clubs: a teacher can start one for every class.
_CLUBS: Final = (0.01, 20)
#: At this rate, finding one of a thousand tables by its code takes a month on average.
_WRONG_CODES: Final = (0.1, 120)
#: Commits read for replays, and records' moves: sixty guests can each open several long rounds.
_REPLAYED_COMMITS: Final = (5000, 1_000_000)
#: HTTP requests: sixty guests can each load the page's hundred files three times over.
_REQUESTS: Final = (200, 20_000)
#: Beside its sockets, a browser opens up to six connections to fetch the page.
_FETCHES_A_SOCKET: Final = 4
#: The operator's own machine runs bots and load tests.
_OWN_MACHINE_SHARE: Final = 40
#: By now an address that has gone has all its allowances back, but for those on storing.
_FORGET_MS: Final = 2_000_000


class IpLimits:
    def __init__(self, name: str, max_sockets: int, share: int) -> None:
        self.name = name
        self.max_sockets = max_sockets * share
        self.max_connections = self.max_sockets * _FETCHES_A_SOCKET
        self.sockets = 0
        self.connections = 0
        crowd = share * max(1, max_sockets / _USUAL_SOCKETS)
        self.tables = RateLimit(_TABLES[0] * crowd, _TABLES[1] * crowd)
        self.kept = RateLimit(_KEPT[0] * crowd, _KEPT[1] * crowd)
        self.matches = RateLimit(_MATCHES[0] * crowd, _MATCHES[1] * crowd)
        self.solo_moves = RateLimit(_SOLO_MOVES[0] * crowd, _SOLO_MOVES[1] * crowd)
        #: The new players who have been counted against `kept`, since it was last full.
        self.new_players: set[str] = set()
        self.clubs = RateLimit(_CLUBS[0] * share, _CLUBS[1] * share)
        self.wrong_codes = RateLimit(*_WRONG_CODES)
        self.replayed_commits = RateLimit(*_REPLAYED_COMMITS)
        self.requests = RateLimit(_REQUESTS[0] * share, _REQUESTS[1] * share)
        self.seen_at_ms = 0.0
        self._reported: set[str] = set()

    def report(self, limit: str) -> None:
        """Logs that a limit was reached, but only once, so that a flood fills no disk."""
        if limit not in self._reported:
            self._reported.add(limit)
            log.warning("A limit was reached.", extra={"limit": limit, "address": self.name})


class IpLimitsByAddress:
    def __init__(self, max_sockets: int) -> None:
        self._max_sockets = max_sockets
        self._known: dict[str, IpLimits] = {}

    def find(self, ip: IPv4Address | IPv6Address, now_ms: float, *, forwarded: bool) -> IpLimits:
        """One home has a whole /64 of IPv6 addresses, so that counts as one."""
        name = str(ip_network((ip, 64), strict=False) if ip.version == 6 else ip)
        own = str(ip) in ("127.0.0.1", "::1") and not forwarded
        name = "this machine" if own else name
        if name not in self._known:
            self._known[name] = IpLimits(name, self._max_sockets, _OWN_MACHINE_SHARE if own else 1)
        self._known[name].seen_at_ms = now_ms
        return self._known[name]

    def forget_idle(self, now_ms: float) -> None:
        for name, limits in list(self._known.items()):
            if limits.kept.is_full(now_ms):
                limits.new_players.clear()
            storing = (limits.tables, limits.kept, limits.matches, limits.solo_moves)
            if limits.sockets or limits.connections:
                limits.seen_at_ms = now_ms
            elif now_ms - limits.seen_at_ms > _FORGET_MS and all(
                allowance.is_full(now_ms) for allowance in storing
            ):
                del self._known[name]
