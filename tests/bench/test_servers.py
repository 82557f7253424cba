"""Our own side of the server benchmark still runs, and still notices a wrong ending."""

import pytest

from bench.servers import load, report
from bench.servers.demon import Demon
from bench.servers.load import Work, measure
from bench.servers.rounds import scripts


@pytest.fixture(autouse=True)
def _on_a_busy_machine(monkeypatch):
    monkeypatch.setattr(load, "share_out_cores", lambda processes: None)
    monkeypatch.setattr(load, "MOST_GENERATOR_LOAD", 2)
    monkeypatch.setattr(load, "BEHIND_S", 60)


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
