"""Packs a run of commits into a few bytes each, and unpacks them unchanged.

Events of one kind are turned into columns, one for each field. A column holds few different values,
or numbers that follow from the commit's time or from the number before, so it deflates well. This
works on the stored form of events and knows none of them, so a new event needs no change here.
"""

import struct
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import accumulate
from operator import add, itemgetter, sub
from typing import Any, Final

import msgpack

from demon_server.format import deflate, inflate, unpack_with_version

#: How a column is stored. These numbers are stored too, so they may not change.
_WHOLE: Final = 0
_CHOICES: Final = 1
_MIXED: Final = 2
_RECORDS: Final = 3
_NUMBERS: Final = 4
_AFTER_TIME: Final = 5
_AFTER_LAST: Final = 6
_FORMS: Final = (_NUMBERS, _AFTER_TIME, _AFTER_LAST)

#: Describing a column costs more than it saves on fewer values than this.
_FEWEST_VALUES: Final = 6
#: Differences between numbers below this size fit in eight bytes.
_LARGEST_NUMBER: Final = 2**61
#: So many of a column's numbers show which form suits it.
_SAMPLED_NUMBERS: Final = 128
#: A run of bytes this long is worth a Huffman table of its own.
_OWN_BLOCK_BYTES: Final = 64


class ColumnPacker:
    """Takes stored commits one by one, so that its caller can let other work run in between."""

    def __init__(self) -> None:
        self.count = 0
        self._versions: list[int] = []
        self._times: list[int] = []
        #: The tags of each commit's events.
        self._shapes: list[Any] = []
        #: By tag: the fields of each event, and the time of its commit.
        self._events: dict[Any, tuple[list[Any], list[int]]] = {}
        self._writer = _Writer()
        self._event_plans: list[Any] = []

    def add(self, commit: bytes) -> None:
        version, fields = unpack_with_version(commit)
        at, tags = fields.pop(0), []
        for event in fields:
            tag = event.pop(0)
            if tag not in self._events:
                self._events[tag] = ([], [])
            rows, ats = self._events[tag]
            rows.append(event)
            ats.append(at)
            tags.append(tag)
        self._versions.append(version)
        self._times.append(at)
        self._shapes.append(tuple(tags))
        self.count += 1

    def prepare(self) -> bool:
        """Does one step of `finish`, if any is left. No commit may be added after it."""
        if not self._events:
            return False
        tag, (rows, ats) = self._events.popitem()
        self._event_plans.append([tag, self._writer.column(rows, ats)])
        return True

    def finish(self) -> bytes:
        """Packs the commits, of which there must be at least one."""
        while self.prepare():
            pass
        # The events' columns need the times to be read, so these are stored before them.
        writer = _Writer()
        versions = writer.choices(self._versions)
        times = writer.numbers(self._times, [0] * self.count)
        plan = [self.count, versions, times, writer.choices(self._shapes), self._event_plans]
        blocks = [msgpack.packb(plan)]
        for plane in writer.planes + self._writer.planes:
            if len(plane) >= _OWN_BLOCK_BYTES:
                blocks.append(plane)
            else:
                blocks[-1] += plane
        return deflate(blocks)


def unpack_commits(packed: bytes) -> Iterator[bytes]:
    """The commits in their stored form, each made when it is wanted, so that a reader can pause."""
    stream = BytesIO(inflate(packed))
    unpacker = msgpack.Unpacker(stream)
    count, versions_plan, times_plan, shapes_plan, event_plans = unpacker.unpack()
    stream.seek(unpacker.tell())
    reader, no_times = _Reader(stream), [0] * count
    versions = reader.column(versions_plan, no_times)
    times = reader.column(times_plan, no_times)
    shapes = reader.column(shapes_plan, no_times)
    ats: dict[Any, list[int]] = {}
    for at, shape in zip(times, shapes, strict=True):
        for tag in shape:
            ats.setdefault(tag, []).append(at)
    rows = {tag: iter(reader.column(plan, ats[tag])) for tag, plan in event_plans}
    pack = msgpack.Packer().pack
    for version, at, shape in zip(versions, times, shapes, strict=True):
        yield pack([version, at, *[[tag, *next(rows[tag])] for tag in shape]])


class _Writer:
    """Gives each column a plan that says how it is stored, and collects the bytes of them all."""

    def __init__(self) -> None:
        self.planes: list[bytes] = []

    def column(self, values: Sequence[Any], times: Sequence[int]) -> list[Any]:
        if len(values) < _FEWEST_VALUES:
            return [_WHOLE, values]
        types = set(map(type, values))
        if types == {list} and len(set(map(len, values))) == 1:
            return self._records(values, times)
        if types == {int} and max(map(abs, set(values))) < _LARGEST_NUMBER:
            return self.numbers(values, times)
        if types <= {str, bytes, type(None)}:
            return self.choices(values)
        if len(types) == 1 and list not in types:
            return [_WHOLE, values]
        kinds: list[object] = (
            list(map(len, values))
            if types == {list}
            else [len(value) if type(value) is list else type(value).__name__ for value in values]
        )
        plan = [_MIXED, self.choices(kinds)]
        return plan + [self.column(_at(values, rows), _at(times, rows)) for rows in _groups(kinds)]

    def choices(self, values: Sequence[Any]) -> list[Any]:
        if values.count(values[0]) == len(values):
            return [_CHOICES, [values[0]], 0]
        numbers = {value: number for number, value in enumerate(dict.fromkeys(values))}
        return [_CHOICES, list(numbers), self._write(_at(numbers, values), len(numbers) - 1)]

    def numbers(self, values: Sequence[int], times: Sequence[int]) -> list[Any]:
        """Stores the numbers or their differences, whichever vary least."""
        sample = values[:_SAMPLED_NUMBERS]
        how = min(_FORMS, key=lambda each: _variety(_in_form(each, sample, times)))
        numbers = _in_form(how, values, times)
        distinct = set(numbers)
        least = min(distinct)
        width = self._write([number - least for number in numbers], max(distinct) - least)
        return [how, least, width, values[0]] if how == _AFTER_LAST else [how, least, width]

    def _records(self, values: Sequence[Any], times: Sequence[int]) -> list[Any]:
        """Lists of one length. Grouping them by their first field, often a seat, makes runs."""
        if not values[0]:
            return [_RECORDS]
        firsts = [value[0] for value in values]
        plan = [_RECORDS, self.column(firsts, times)]
        if len(values[0]) > 1:
            order = _grouped(firsts)
            values, times = _at(values, order), _at(times, order)
            for field in range(1, len(values[0])):
                plan.append(self.column([value[field] for value in values], times))
        return plan

    def _write(self, numbers: list[int], largest: int) -> int:
        """Writes the lowest byte of every number, then the next, and returns how many it took."""
        width = (largest.bit_length() + 7) // 8
        if width == 1:
            self.planes.append(bytes(numbers))
        elif width:
            data = struct.pack(f"<{len(numbers)}Q", *numbers)
            self.planes += [data[place::8] for place in range(width)]
        return width


class _Reader:
    """Reads columns by their plans, in the order in which they were written."""

    def __init__(self, stream: BytesIO) -> None:
        self._stream = stream

    def column(self, plan: list[Any], times: Sequence[int]) -> list[Any]:
        how, count = plan[0], len(times)
        if how == _WHOLE:
            return list(plan[1])
        if how == _CHOICES:
            return _at(plan[1], self._read(count, plan[2]))
        if how == _RECORDS:
            return self._records(plan[1:], times)
        if how == _MIXED:
            groups = _groups(self.column(plan[1], times))
            values: list[Any] = []
            for part, rows in zip(plan[2:], groups, strict=True):
                values += self.column(part, _at(times, rows))
            return _put_back(values, [row for rows in groups for row in rows])
        numbers = [number + plan[1] for number in self._read(count, plan[2])]
        if how == _AFTER_LAST:
            return list(accumulate(numbers, initial=plan[3]))[1:]
        return list(map(add, numbers, times)) if how == _AFTER_TIME else numbers

    def _records(self, plans: list[Any], times: Sequence[int]) -> list[Any]:
        if not plans:
            return [[] for _ in times]
        firsts = self.column(plans[0], times)
        order = _grouped(firsts)
        times = _at(times, order)
        fields = [_at(firsts, order)] + [self.column(plan, times) for plan in plans[1:]]
        return _put_back(list(zip(*fields, strict=True)), order)

    def _read(self, count: int, width: int) -> Sequence[int]:
        data = bytearray(8 * count)
        for place in range(width):
            data[place::8] = self._stream.read(count)
        return struct.unpack(f"<{count}Q", data)


def _in_form(how: int, values: Sequence[int], times: Sequence[int]) -> Sequence[int]:
    if how == _NUMBERS:
        return values
    return list(map(sub, values, times if how == _AFTER_TIME else [values[0], *values]))


def _variety(numbers: Sequence[int]) -> int:
    distinct = set(numbers)
    return len(distinct) ** 2 * (max(distinct) - min(distinct)).bit_length()


def _groups(keys: Sequence[Any]) -> list[list[int]]:
    """The rows that have each key."""
    groups: dict[Any, list[int]] = {}
    for row, key in enumerate(keys):
        groups.setdefault(key, []).append(row)
    return list(groups.values())


def _grouped(keys: Sequence[Any]) -> Sequence[int]:
    """The rows with equal keys together, if the keys are all text or all numbers."""
    rows = range(len(keys))
    return sorted(rows, key=keys.__getitem__) if set(map(type, keys)) in ({str}, {int}) else rows


def _at(values: Any, rows: Sequence[Any]) -> list[Any]:
    return list(itemgetter(*rows)(values)) if len(rows) > 1 else [values[row] for row in rows]


def _put_back(values: list[Any], rows: Sequence[int]) -> list[Any]:
    """Undoes `_at`."""
    restored: list[Any] = [None] * len(values)
    for row, value in zip(rows, values, strict=True):
        restored[row] = value
    return restored
