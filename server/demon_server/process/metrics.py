"""A node's figures for Prometheus. Workers add theirs up through files in a shared folder."""

import os
from typing import Final

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.process_collector import ProcessCollector

#: prometheus_client reads this variable when it is imported.
WORKERS_FOLDER: Final = "PROMETHEUS_MULTIPROC_DIR"
_COMMIT_BUCKETS_S: Final = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2)
#: Recording every commit would add a twentieth to the cost of a play.
_SAMPLE_EVERY_MS: Final = 20


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"demon_{name}", meaning, registry=registry, multiprocess_mode="livesum")

        def overall(name: str, meaning: str) -> Gauge:
            """Every worker has the figure for the whole server, so theirs are not added up."""
            return Gauge(f"demon_{name}", meaning, registry=registry, multiprocess_mode="livemax")

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"demon_{name}", meaning, labels, registry=registry)

        self.sockets = gauge("sockets", "Open WebSockets.")
        self.tables = gauge("tables", "Tables in memory.")
        self.waiting_tables = gauge("waiting_tables", "Tables that are waiting for the store.")
        self.unhealthy = gauge("unhealthy", "Processes that cannot use the store.")
        self._players = overall("players_online", "Players who are connected to any node.")
        self._matches = overall("matches", "Matches under way on any node.")
        self._store_bytes = overall("store_bytes", "What the store holds.")
        self._store_limit = overall("store_limit_bytes", "What it may hold, or 0 with no limit.")
        self.refusals = counter("refusals", "Refused requests.", "code")
        self.conflicts = counter("conflicts", "Appends that lost to another node's.")
        self._commits = counter("commits", "Commits that this node has made.")
        self._uncounted, self._sample_at_ms = 0, 0.0
        self._commit_s = Histogram(
            "demon_commit_seconds",
            "From deciding on events to having shown them, for a sample of commits.",
            buckets=_COMMIT_BUCKETS_S,
            registry=registry,
        )

    def committed(self, sent_at_ms: float, now_ms: float) -> None:
        self._uncounted += 1
        if sent_at_ms >= self._sample_at_ms:
            self._sample_at_ms = sent_at_ms + _SAMPLE_EVERY_MS
            self._commit_s.observe((now_ms - sent_at_ms) / 1000)
            self._count_commits()

    def counted(self, players: int, matches: int, used_bytes: int, limit_bytes: int | None) -> None:
        self._players.set(players)
        self._matches.set(matches)
        self._store_bytes.set(used_bytes)
        self._store_limit.set(limit_bytes or 0)

    def _count_commits(self) -> None:
        self._commits.inc(self._uncounted)
        self._uncounted = 0

    def as_text(self) -> bytes:
        self._count_commits()
        if WORKERS_FOLDER not in os.environ:
            return generate_latest(self._registry)
        all_workers = CollectorRegistry()
        MultiProcessCollector(all_workers)  # type: ignore[no-untyped-call]
        return generate_latest(all_workers)
