"""Our own side of the server benchmark still runs, and still notices a wrong ending."""

import pytest

from bench.servers import comparison, load, report
from bench.servers.demon import Demon
from bench.servers.load import Figures, Work, measure
from bench.servers.rounds import scripts


@pytest.fixture(autouse=True)
def _on_a_busy_machine(monkeypatch):
    monkeypatch.setattr(load, "share_out_cores", lambda processes: None)
    monkeypatch.setattr(load, "MOST_GENERATOR_LOAD", 2)
    monkeypatch.setattr(load, "BEHIND_S", 60)


def _run(name, cpu_us, *, p99_ms=8.0, kib=10.0, fault=""):
    return Figures(*[1.0] * len(Figures._fields))._replace(
        contender=name,
        work=Work(1000),
        server_us=cpu_us - 10,
        store_us=10,
        connection_kib=kib,
        founded_ms=(1.0, p99_ms),
        private_ms=(1.0, 2.0),
        fault=fault,
    )


def test_a_row_is_the_median_of_each_figure():
    runs = [_run("A", 90, p99_ms=2), _run("A", 50, p99_ms=99), _run("A", 60, p99_ms=1)]
    assert comparison.median_of(runs) == _run("A", 60, p99_ms=2)


def test_a_row_counts_only_if_most_of_its_runs_do():
    good, bad = _run("A", 50), _run("A", 900, fault="it fell behind")
    assert comparison.median_of([bad, good, good]) == good
    assert comparison.median_of([good, bad, bad]).fault == "it fell behind"


def test_each_ratio_is_against_the_best_colyseus_that_kept_up():
    table = comparison.ratios(
        [
            _run(Demon().name, 40, p99_ms=2),
            _run("Colyseus on Redis, messages", 100, p99_ms=4),
            _run("Colyseus on Redis, held", 80),
            _run("Colyseus, messages", 60, kib=40),
            _run("Colyseus, held", 20, fault="it fell behind"),
        ]
    )
    assert table.splitlines()[-1] == "| 1000 of 4 | 2.00 | 1.50 | 0.50 | 1.00 | 1.0 |"


def test_two_workers_are_compared_with_one_node_at_half_the_tables():
    results = [
        _run(Demon().name, 40),
        _run(Demon().name, 50)._replace(work=Work(500)),
        _run(Demon(workers=2).name, 55),
        _run(Demon(nodes=2, proxied=True).name, 60),
    ]
    assert [line.split(": ")[1] for line in comparison.pairs_against_one(results)] == [
        f"{ratio} times the CPU a command of one node at 500 of 4" for ratio in ("1.10", "1.20")
    ]


@pytest.mark.long
async def test_scripted_races_end_with_the_right_cards_for_everyone():
    figures = await measure(Demon(), Work(1, seats=2, spectators=1, cursors=True), 1, warm_up_s=0)
    assert figures.fault == ""
    assert figures.command_bytes > 0
    assert figures.cpu_us > figures.store_us > 0
    assert report.row(figures).count("|") == report.HEADING.splitlines()[0].count("|")
    assert "Racing Demon, Redis" in report.chart([figures])


@pytest.mark.long
async def test_a_run_that_ends_with_other_cards_does_not_count(monkeypatch):
    one, another = scripts(1, 2, 1000)
    monkeypatch.setattr(load, "scripts", lambda *_: [one._replace(ending=another.ending)])
    figures = await measure(Demon(embedded=True), Work(1, seats=1), 1, warm_up_s=0)
    assert "does not count: a client ended with the wrong cards" in report.row(figures)
