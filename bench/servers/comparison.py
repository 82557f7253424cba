"""The median of several runs, and our figures as ratios to those of Colyseus at its best."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from statistics import median
from typing import Final

from bench.servers.load import Figures
from bench.servers.report import describe, shows_memory

_OURS: Final = "Racing Demon, Redis"
_STORING: Final = ("Colyseus on Redis, messages", "Colyseus on Redis, held")
_NOT_STORING: Final = ("Colyseus, messages", "Colyseus, held")
_PAIRS: Final = (f"{_OURS}, 2 workers", f"{_OURS}, Caddy and 2 nodes")
#: The names of the rows that the ratios are made from.
COMPARED: Final = (_OURS, *_PAIRS, *_STORING, *_NOT_STORING)

_HEADING: Final = (
    "| work | commands a CPU second, times Colyseus on Redis | times Colyseus with no store "
    "| foundation p99, times the better Colyseus | memory, times the better Colyseus "
    "| ms from a private move's player to a rival (median) |\n" + "|---" * 6 + "|"
)


def median_of(runs: Sequence[Figures]) -> Figures:
    """Each figure's median over the runs that count. Unless most do, the result does not."""
    good = [run for run in runs if not run.fault]
    if 2 * len(good) <= len(runs):
        return next(run for run in runs if run.fault)
    medians = {}
    for name in set(Figures._fields) - {"contender", "work", "fault"}:
        values = list(map(attrgetter(name), good))
        paired = isinstance(values[0], tuple)
        medians[name] = tuple(map(median, zip(*values, strict=True))) if paired else median(values)
    return good[0]._replace(**medians)


def ratios(results: Sequence[Figures]) -> str:
    """A Markdown table, with a row for each piece of work that our server did on Redis."""
    good = [each for each in results if not each.fault]
    return "\n".join([_HEADING, *(_row(each, good) for each in good if each.contender == _OURS)])


def pairs_against_one(results: Sequence[Figures]) -> Iterator[str]:
    """What a command costs on two nodes, against one node with the load that each of them has."""
    good = [each for each in results if not each.fault]
    alone = {each.work: each for each in good if each.contender == _OURS}
    for pair in good:
        half = pair.work._replace(tables=pair.work.tables // 2)
        if pair.contender in _PAIRS and half in alone:
            yield (
                f"{pair.contender}, at {describe(pair.work)}: "
                f"{pair.cpu_us / alone[half].cpu_us:.2f} times "
                f"the CPU a command of one node at {describe(half)}"
            )


def _row(ours: Figures, results: Sequence[Figures]) -> str:
    peers = [each for each in results if each.work == ours.work]
    storing = [each for each in peers if each.contender in _STORING]
    others = [each for each in peers if each.contender in _NOT_STORING]
    both, racing = storing + others, ours.work.seats > 1
    cells = [
        *(
            f"{min(each.cpu_us for each in kind) / ours.cpu_us:.2f}" if kind else ""
            for kind in (storing, others)
        ),
        f"{ours.founded_ms[1] / min(each.founded_ms[1] for each in both):.2f}"
        if both and racing
        else "",
        f"{ours.connection_kib / min(each.connection_kib for each in both):.2f}"
        if both and shows_memory(ours.work)
        else "",
        f"{ours.private_lag_ms:.1f}" if racing else "",
    ]
    return f"| {describe(ours.work)} | {' | '.join(cells)} |"
