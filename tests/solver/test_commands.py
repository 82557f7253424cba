"""`solve`, `odds` and `winnable`, as a shell runs them."""

import json
import os
import signal
import subprocess
import sys

import pytest

from demon_server.rules.dealing import numbered_deck
from demon_server.rules.records import Record, play_through, read_record, write_record
from demon_server.solver import warm_up
from tests.support.commands import COMMAND, json_lines, run
from tests.support.layouts import game, random_record

PUBLISHED = "canfield moves=runs gaps=any wrap=base"


def record(rules, number):
    return write_record(Record(game(rules), numbered_deck(number), []))


WON, LOST, HARD = record("duchess", 1), record(PUBLISHED, 50001), record(PUBLISHED, 50038)


@pytest.fixture(autouse=True)
def compiled():
    warm_up()


@pytest.mark.long
@pytest.mark.parametrize("jobs", [1, 2])
def test_solve_keeps_results_and_faults_in_order(jobs):
    begun = write_record(random_record("duchess", 2, 6))
    illegal = json.dumps(json.loads(WON) | {"moves": ["turn"]})
    lines = [LOST, begun, illegal, "{}", WON]
    done = run("solve", "-", "--json", "--jobs", jobs, stdin="\n".join(lines))
    lost, rest, refused, unread, won = json_lines(done)
    assert (lost["winnable"], lost["moves"], done.returncode) == (False, [], 2)
    assert (refused["illegal"], list(unread)) == (1, ["error"])
    for text, result in ((begun, rest), (WON, won)):
        fields = json.loads(text)
        fields["moves"] += result["moves"]
        assert result["winnable"] is True
        assert play_through(read_record(json.dumps(fields))).won


def test_solve_says_when_time_ran_out():
    done = run("solve", "-", "--seconds", 0.01, stdin=HARD)
    assert done.returncode == 0
    assert "unknown" in done.stdout
    assert "more --seconds" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "-", "--seconds", "nan"], "more than 0"),
        (["odds", "canfield", "--deals", 0], "--deals"),
        (["odds", "nerts"], "is a race"),
        (["winnable", "klondike"], "no game called"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    done = run(*arguments)
    assert done.returncode == 2
    assert cause in done.stderr


@pytest.mark.long
def test_odds_find_about_what_a_plain_search_does_for_storehouse():
    done = run("odds", "storehouse", "--rule", "passes=3", "--deals", 300, "--jobs", 1, "--json")
    (odds,) = json_lines(done)
    assert (odds["won"] + odds["lost"], odds["rules"]) == (300, {"passes": 3})
    assert 0.3 < odds["interval"][0] < odds["winnable"] < odds["interval"][1] < 0.55


@pytest.mark.long
def test_odds_reproduce_the_published_figures():
    rules = [word for rule in PUBLISHED.split()[1:] for word in ("--rule", rule)]
    (odds,) = json_lines(run("odds", "canfield", *rules, "--deals", 500, "--json"))
    assert odds["interval"][0] < 0.712 < odds["interval"][1]
    assert odds["founded_interval"][0] < 39.9 < odds["founded_interval"][1]


def test_ctrl_c_prints_the_odds_so_far():
    with subprocess.Popen(
        [COMMAND, "odds", "storehouse", "--deals", "9999999", "--jobs", "2", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            progress = next(line for line in process.stderr if " 0 of" not in line)
        finally:
            os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    assert "of 9999999 deals" in progress
    assert "Traceback" not in errors
    assert process.returncode == 130
    assert 0 < json.loads(output)["deals"] < 9999999


def test_winnable_writes_a_list_of_the_first_deals_that_it_wins(tmp_path):
    done = run("winnable", "Duchess", "--each", 2, "--jobs", 1, "--out", tmp_path / "new")
    grades = json.loads((tmp_path / "new" / "duchess.json").read_text())
    assert (done.returncode, list(grades)) == (0, ["easy", "medium", "hard"])
    assert sorted(n for grade in grades.values() for n in grade["numbers"]) == [1, 2, 3, 4, 5, 6]


def test_without_numba_the_lists_work_and_the_commands_say_how_to_get_it():
    program = """
import sys
sys.modules["numba"] = sys.modules["numpy"] = None
from datetime import date
from demon_server.cli.main import app
from demon_server.rules.catalogue import find_game
from demon_server.solver.winnable import daily_number
print(daily_number(find_game("canfield"), date.today()))
app(["odds", "canfield"])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip().isdecimal()) == (2, True)
    assert 'pip install --prefer-binary ".[solver]"' in done.stderr
