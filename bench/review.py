"""Whether a review finds planted lapses, how long it takes, and what progress costs a round's end.

Run from the project's root: python -m bench.review [ROUNDS]
"""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from itertools import count, islice
from pathlib import Path
from random import Random

from demon_protocol import requests as rq
from demon_server.features.progress import figures
from demon_server.features.progress.figures import Played, RoundId, Sums
from demon_server.features.replays.reading import read_reviews
from demon_server.live.packing import pack_log
from demon_server.store.embedded import open_embedded
from demon_server.store.interface import Store
from tests.support.lapses import KINDS, PLAYER, SEAT, PlantedRound
from tests.support.played_matches import PlayedMatch, store_log

FILINGS = 300


def planted_lapses(rounds: int) -> None:
    print("| planted lapse | shown | shown as a costlier one | not shown |\n|---|---|---|---|")
    for kind in KINDS:
        played = (PlantedRound(kind, seed) for seed in count())
        shown = Counter(
            each.shown_as() for each in islice((p for p in played if p.planted), rounds)
        )
        others = rounds - shown[kind] - shown[None]
        print(f"| {kind} | {shown[kind]} | {others} | {shown[None]} |", flush=True)
    lapses = Counter(
        lapse.kind
        for seed in range(rounds * 4)
        for lapse in PlantedRound(None, seed).reviewer().seats[SEAT].lapses
    )
    print(f"\nIn {rounds * 4} rounds of a flawless player: {dict(lapses) or 'no lapse'}\n")


class LongRound(PlayedMatch):
    """One round in which everyone only turns, until it has this many commits, and then plays."""

    def __init__(self, commits: int) -> None:
        self._turning_until = commits
        super().__init__(0, 12, {"rounds": 1}, code=f"L{commits:05}")

    def _send(self, player: str, command: rq.Command) -> None:
        if isinstance(command, rq.Move | rq.Call) and len(self.log) < self._turning_until:
            # A move now and then keeps the round from being ended as stuck.
            command = command if self.rng.random() < 0.012 else rq.Turn(round=command.round)
        super()._send(player, command)

    def play_match(self) -> None:
        self._play_round()


async def review_times(store: Store, matches: list[LongRound]) -> None:
    print("| commits, twelve seats | CPU ms, one seat | all twelve |\n|---|---|---|")
    for match in matches:
        await store_log(store, match.table.code, match.log)
        await pack_log(store, match.table.code, resting=True)
        times_ms = []
        for players in (match.players[:1], match.players[:1], match.players):
            began_s = time.process_time()
            assert await read_reviews(store, match.table.code, 1, players, lambda: None)
            times_ms.append((time.process_time() - began_s) * 1000)
        print(f"| {len(match.log):,} | {times_ms[1]:.0f} | {times_ms[2]:.0f} |")


async def filing_cost(store: Store) -> None:
    rng = Random(0)
    for number in range(2 * FILINGS):
        if number == FILINGS:
            began_s = time.process_time()
        sums = Sums(1_800_000_000 + 99 * number, 1, 0, rng.randrange(30), rng.randrange(99_000))
        await figures.add_round(store, PLAYER, Played(RoundId("ABCDEF", 0, number), sums))
    cost_ms = (time.process_time() - began_s) * 1000 / FILINGS
    (document,) = await store.get([f"progress:{PLAYER}"])
    assert document
    print(f"\nFiling a player's round: {cost_ms:.2f} ms of CPU. Kept: {len(document.data)} bytes.")


async def costs(matches: list[LongRound]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        store = await open_embedded(Path(folder))
        await review_times(store, matches)
        await filing_cost(store)
        await store.close()


if __name__ == "__main__":
    planted_lapses(int(sys.argv[1]) if sys.argv[1:] else 25)
    asyncio.run(costs([LongRound(1500), LongRound(18_000)]))
