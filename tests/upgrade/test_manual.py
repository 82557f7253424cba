"""The commands and programs in the manual of release 0.1.0 still do what it says.

Its bot is in `tests/client/earlier_bot.py`, and `test_backups.py` has its operator's commands.
"""

import json
import re
import subprocess
import sys

import pytest

from tests.support.commands import json_lines, run
from tests.support.servers import GameServer

pytestmark = pytest.mark.long


@pytest.fixture
def blocks(old_tree):
    def of(page, language):
        text = (old_tree / "docs" / page).read_text(encoding="utf-8")
        return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)

    return of


def arguments(line):
    return line.partition("racing-demon ")[2].split()


def printed_by(program, *given):
    return subprocess.check_output([sys.executable, "-c", program, *given], text=True, timeout=240)


def test_records_and_deals_are_printed_as_before(blocks, tmp_path):
    (tmp_path / "game.json").write_text(blocks("records.md", "json")[0], encoding="utf-8")
    replaying, dealing = blocks("records.md", "console")
    for command, _, output in (replaying.partition("\n"), dealing.partition("\n")):
        assert run(*arguments(command), cwd=tmp_path).stdout == output


def test_bots_and_rules_are_printed_with_all_that_they_had(blocks, old):
    sheet, as_json = map(arguments, blocks("bots.md", "sh")[0].splitlines())
    assert run(*sheet).stdout.splitlines()[1].split() == ["Level", "3", "4"]
    (then,), (now,) = (json_lines(run(*as_json, "--rounds", 1, **env)) for env in (old, {}))
    assert {key: type(now[key]) for key in then.keys() - {"out"}} == {
        key: type(then[key]) for key in then.keys() - {"out"}
    }
    assert "out" in now
    assert "Canfield" in run(*arguments(blocks("rules.md", "sh")[0])).stdout


def test_requests_can_still_be_sent_together(blocks):
    with GameServer() as server:
        assert printed_by(blocks("library.md", "python")[1], server.url) == "5 moves\n0 moves\n"


def test_the_solver_takes_the_same_program_and_pipe(blocks):
    assert re.fullmatch(r"(True|False) .*\n", printed_by(blocks("solver.md", "python")[0]))
    dealing, solving = map(arguments, blocks("solver.md", "sh")[0].splitlines()[0].split("|"))
    verdict = json.loads(run(*solving, "--json", "--jobs", 1, stdin=run(*dealing).stdout).stdout)
    assert isinstance(verdict["winnable"], bool)
    assert "cpu_s" in verdict
