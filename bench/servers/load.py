"""One measurement: seat everyone, send the scripts on schedule, and work out what that cost."""

import asyncio
import gc
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Final, NamedTuple, Protocol

from bench.servers.rounds import PAUSE_MS, Command, Script, scripts
from bench.servers.wire import Wire, frame

#: Not measured: JavaScript's compiler needs a moment to get up to speed.
WARM_UP_S: Final = 3.0
#: Past this share of its core, the generator's own delays would be taken for the server's.
MOST_GENERATOR_LOAD: Final = 0.7
#: A server that is this far behind at the end has not kept up.
BEHIND_S: Final = 1.0
#: Longer than any server holds a message back on purpose.
_SETTLE_S: Final = 0.3
_SEATED_AT_ONCE: Final = 25
CORES: Final = sorted(os.sched_getaffinity(0))


class Work(NamedTuple):
    tables: int
    seats: int = 4
    spectators: int = 0
    #: Each command is preceded by a move of its player's hand.
    cursors: bool = False


@dataclass
class ScriptedTable:
    number: int
    script: Script
    #: The players' in the order of their seats, and then the spectators'.
    wires: list[Wire] = field(default_factory=list)
    #: By seat: each command, with the time when it was sent.
    sent: dict[int, list[tuple[float, Command]]] = field(default_factory=dict)


class Contender(Protocol):
    name: str
    #: The servers' process ids, and the store's if it has one of its own.
    servers: list[int]
    stores: list[int]

    def running(self, tables: list[ScriptedTable]) -> AbstractAsyncContextManager[None]: ...

    async def seat(self, table: ScriptedTable, spectators: int) -> None: ...

    async def begin(self, tables: list[ScriptedTable]) -> None: ...

    def message(self, table: ScriptedTable, command: Command, index: int) -> bytes | str:
        """`index` counts the commands of that seat."""

    def cursor(self, command: Command) -> bytes: ...

    def sightings(self, table: ScriptedTable, wire: Wire) -> dict[int, list[float]]:
        """By seat, when this client saw each command. Raises `WrongState`."""


class WrongState(Exception):
    """A client did not end up seeing what the script says."""


class Figures(NamedTuple):
    contender: str
    work: Work
    commands_a_second: float
    founding_share: float
    server_us: float
    store_us: float
    connection_kib: float
    command_bytes: float
    command_reads: float
    #: The median and p99, to each of the other viewers.
    founded_ms: tuple[float, float]
    private_ms: tuple[float, float]
    #: The median time from when a player sees their private move until another viewer does.
    private_lag_ms: float
    #: The p99 of the wait for one's own answer.
    answer_ms: float
    generator_load: float
    generator_late_ms: float
    #: Why the figures do not count, if they do not.
    fault: str

    @property
    def cpu_us(self) -> float:
        return self.server_us + self.store_us


async def measure(contender: Contender, work: Work, seconds: float, warm_up_s=WARM_UP_S) -> Figures:
    length_ms = round((warm_up_s + seconds) * 1000)
    tables = [
        ScriptedTable(*each) for each in enumerate(scripts(work.seats, work.tables, length_ms))
    ]
    async with contender.running(tables):
        share_out_cores([*contender.servers, *contender.stores])
        empty_kib = _resident_kib(contender.servers)
        for first in range(0, work.tables, _SEATED_AT_ONCE):
            batch = tables[first : first + _SEATED_AT_ONCE]
            await asyncio.gather(*(contender.seat(each, work.spectators) for each in batch))
        wires = [wire for table in tables for wire in table.wires]
        schedule = sorted(_schedule(contender, tables, work), key=lambda item: item[0])

        def meters() -> list[float]:
            return [
                perf_counter(),
                time.process_time(),
                cpu_s(contender.servers),
                cpu_s(contender.stores),
                sum(wire.bytes_heard for wire in wires),
                sum(wire.reads for wire in wires),
            ]

        gc.collect()
        gc.disable()
        try:
            await contender.begin(tables)
            sending = asyncio.create_task(_send(schedule))
            await asyncio.sleep(warm_up_s)
            before = meters()
            await asyncio.sleep(seconds)
            after = meters()
            late_s = await sending
            fault = await _settle(contender, tables)
            full_kib = _resident_kib(contender.servers)
        finally:
            gc.enable()
            for wire in wires:
                wire.close()
    took_s, own_s, server_s, store_s, size, reads = (
        b - a for a, b in zip(before, after, strict=True)
    )
    timed = [
        command
        for table in tables
        for commands in table.sent.values()
        for at, command in commands
        if before[0] <= at < after[0]
    ]
    if own_s / took_s > MOST_GENERATOR_LOAD:
        fault = "the generator was too busy"
    founded, private, lags, own = (
        ([], [], [], []) if fault else _delays(contender, tables, before[0], after[0])
    )
    return Figures(
        contender.name,
        work,
        commands_a_second=len(timed) / took_s,
        founding_share=sum(command.founds for command in timed) / len(timed),
        server_us=server_s / len(timed) * 1e6,
        store_us=store_s / len(timed) * 1e6,
        connection_kib=(full_kib - empty_kib) / len(wires),
        command_bytes=size / len(timed),
        command_reads=reads / len(timed),
        founded_ms=_quantiles_ms(founded),
        private_ms=_quantiles_ms(private),
        private_lag_ms=_quantiles_ms(lags)[0],
        answer_ms=_quantiles_ms(own)[1],
        generator_load=own_s / took_s,
        generator_late_ms=_quantiles_ms(late_s)[1],
        fault=fault,
    )


def _schedule(contender: Contender, tables: list[ScriptedTable], work: Work) -> Iterator[tuple]:
    rng = Random(0)
    for table in tables:
        offset_ms = rng.uniform(0, PAUSE_MS[1])
        for seat, wire in enumerate(table.wires[: work.seats]):
            sent = table.sent[seat] = []
            own = (command for command in table.script.commands if command.seat == seat)
            for index, command in enumerate(own):
                at_s = (offset_ms + command.at_ms) / 1000
                yield at_s, wire, frame(contender.message(table, command, index)), command, sent
                if work.cursors:
                    ahead_s = max(0, at_s - PAUSE_MS[0] / 2000)
                    yield ahead_s, wire, frame(contender.cursor(command)), command, []


async def _send(schedule: list[tuple]) -> list[float]:
    """It never waits for the server. Returns how late each message left."""
    started_s, late_s = perf_counter(), []
    for at_s, wire, data, command, sent in schedule:
        while (early_s := started_s + at_s - perf_counter()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(max(early_s, 0.001))  # The loop's timers count whole milliseconds.
        late_s.append(-early_s)
        sent.append((perf_counter(), command))
        wire.write(data)
    return late_s


async def _settle(contender: Contender, tables: list[ScriptedTable]) -> str:
    """Waits for every client to see what the script says. Returns what is wrong, if they do not."""
    until_s = perf_counter() + BEHIND_S
    while perf_counter() < until_s:
        await asyncio.sleep(_SETTLE_S)
        try:
            if all(_is_seen(contender, table) for table in tables):
                return ""
        except WrongState as error:
            return str(error)
    return "it fell behind"


def _is_seen(contender: Contender, table: ScriptedTable) -> bool:
    sightings = [contender.sightings(table, wire) for wire in table.wires]
    return all(
        len(seen[seat]) == len(sent) for seen in sightings for seat, sent in table.sent.items()
    )


def _delays(contender: Contender, tables: list[ScriptedTable], from_s: float, until_s: float):
    founded, private, lags, own = [], [], [], []
    for table in tables:
        sightings = [contender.sightings(table, wire) for wire in table.wires]
        for viewer, seen in enumerate(sightings):
            for seat, commands in table.sent.items():
                times = zip(commands, seen[seat], sightings[seat][seat], strict=True)
                for (sent_s, command), seen_s, answered_s in times:
                    if from_s <= sent_s < until_s:
                        kind = own if seat == viewer else founded if command.founds else private
                        kind.append(seen_s - sent_s)
                        if kind is private:
                            lags.append(seen_s - answered_s)
    return founded, private, lags, own


def _quantiles_ms(times_s: list[float]) -> tuple[float, float]:
    ordered = sorted(times_s) or [float("nan")]
    return ordered[len(ordered) // 2] * 1000, ordered[len(ordered) * 99 // 100] * 1000


def cpu_s(processes: Iterable[int]) -> float:
    """User and system time of all threads, by the clock that `clock_getcpuclockid` names."""
    return sum(time.clock_gettime(~pid << 3 | 2) for pid in processes)


def _resident_kib(processes: Iterable[int]) -> float:
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in processes)
    return pages * os.sysconf("SC_PAGE_SIZE") / 1024


def share_out_cores(processes: Iterable[int]) -> None:
    """The server and its store get the last core between them. `__main__` takes the first."""
    for pid in processes:
        for thread in Path(f"/proc/{pid}/task").iterdir():
            os.sched_setaffinity(int(thread.name), CORES[-1:])
