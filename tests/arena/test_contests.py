"""Bot files on the simulated clock: comparisons, and the reports of what goes wrong."""

import json
import re
import signal
import sys
from functools import reduce
from random import Random

import pytest
from typer.testing import CliRunner

from demon_protocol.patches import patched
from demon_server.arena.comparison import estimate, estimate_share
from demon_server.arena.sights import RoundMemory
from demon_server.cli.main import app
from demon_server.table.simulation import bot_table, play_round
from demon_server.table.view.bot_view import fruitless_ms
from tests.support.arena import PAGE, sample_bot
from tests.support.bots import seat_view
from tests.support.commands import run
from tests.support.layouts import game

SHORT = "--rule reserve=3 --seed 1"
#: It holds the GIL throughout.
ONE_LONG_CALL = "def choose(sight):\n sum(range(10**12))"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    sample_bot(tmp_path)
    return tmp_path


def command(arguments):
    return CliRunner().invoke(app, arguments.split(), catch_exceptions=False)


def compared(arguments):
    return json.loads(command(f"arena {arguments} {SHORT} --jobs 1 --json").stdout)


def test_the_same_bot_in_every_seat_is_exactly_its_own_equal():
    result = compared("tortoise.py tortoise.py tortoise.py --deals 5")
    (difference,) = result["differences"]
    assert difference["points"] == {"mean": 0, "interval": [0, 0]}
    first, second = (round_["scores"] for round_ in result["rounds"][:2])
    assert len(set(first)) > 1
    assert second == first[1:] + first[:1]


def test_a_difference_is_the_mean_lead_of_the_first_bot_in_whichever_seat():
    result = compared("5 1 --deals 5")
    leads = [round_["scores"][0] - round_["scores"][1] for round_ in result["rounds"]]
    points = result["differences"][0]["points"]
    assert points["mean"] == pytest.approx(sum(leads) / 10)
    assert 0 < points["interval"][0] < points["mean"] < points["interval"][1]


def test_the_interval_is_students():
    # The tables give t = 2.776 for four degrees of freedom, and the standard error is 0.707.
    assert estimate([1, 2, 3, 4, 5]).interval == pytest.approx((1.037, 4.963), abs=0.01)
    assert estimate([1, 2, 3, 4]).interval is None


def test_a_bot_that_was_always_ahead_is_not_said_to_be_certainly_so():
    # Clopper and Pearson's interval for 10 of 10 begins at 69.2%.
    assert estimate_share([1] * 10).interval == pytest.approx((0.692, 1), abs=0.001)
    assert estimate_share([0] * 10).interval == pytest.approx((0, 0.308), abs=0.001)
    assert estimate_share([0, 1] * 25) == estimate([0, 1] * 25)


def test_a_file_is_as_quick_as_the_highest_level_unless_a_speed_is_stated():
    def speeds(arguments):
        bots = compared(f"tortoise.py 2 4 --deals 1 {arguments}")["bots"]
        return [(bot["pace_ms"], bot["reaction_ms"]) for bot in bots]

    assert speeds("") == [(650, 450), (2000, 1000), (650, 450)]
    assert speeds("--pace 900 --reaction 100") == [(900, 100)] * 3


def test_a_bot_keeps_to_its_pace():
    arguments = "bots --bot tortoise.py --level 3 --pace 500 --rounds 1 --seed 1 --json"
    round_ = json.loads(command(arguments).stdout)
    assert round_["duration_ms"] / round_["commands"][0] == pytest.approx(500, rel=0.1)


def test_a_class_is_new_in_each_round_and_may_print_and_scribble(folder):
    (folder / "messy.py").write_text(
        "import tortoise\n"
        "class Bot:\n"
        "    def __init__(self):\n"
        "        print('new')\n"
        "    def choose(self, sight):\n"
        "        choice = tortoise.choose(sight)\n"
        "        sight.view()['table']['rules'].clear()\n"
        "        for cards in [sight.foundations, *sight.columns.values()]:\n"
        "            cards.clear()\n"
        "        return choice\n"
    )
    arguments = f"bots --rounds 2 --json {SHORT} --level 3 --bot"
    messy, tidy = command(f"{arguments} messy.py"), command(f"{arguments} tortoise.py")
    assert (messy.stdout, messy.stderr) == (tidy.stdout, "new\nnew\n")


def test_versions_in_two_folders_keep_their_own_modules(folder):
    for version in ("one", "two"):
        (folder / version).mkdir()
        (folder / version / "tactic.py").write_text(f"VERSION = {version!r}")
        (folder / version / "bot.py").write_text(
            "from tactic import VERSION\nprint(VERSION)\ndef choose(sight): ..."
        )
    done = command("bots --bot one/bot.py --bot two/bot.py --rounds 1")
    assert done.stderr.split()[:2] == ["one", "two"]


def test_versions_keep_their_own_modules_when_they_import_them_in_play(folder):
    for version in ("one", "two"):
        (folder / version / "tactics").mkdir(parents=True)
        (folder / version / "tactics/late.py").write_text(f"print({version!r})")
        (folder / version / "bot.py").write_text(
            "def choose(sight):\n"
            "    import tactics.late\n"
            f"    assert {version!r} in open(tactics.late.__file__).read()\n"
        )
    done = command("bots --bot one/bot.py --bot two/bot.py --rounds 2 --seed 1")
    assert (done.exit_code, sorted(done.stderr.split())) == (0, ["one", "two"])


@pytest.mark.long
def test_a_seed_repeats_a_bot_that_guesses_at_its_unknown_cards(folder):
    (folder / "guess.py").write_text(
        "def choose(sight):\n"
        "    print(sight.rng.choice([*sight.unknown_cards()]), sight.moves(), sight.view())\n"
    )
    arguments = f"bots --bot guess.py --level 6 --rounds 1 {SHORT}".split()
    first, second = (run(*arguments, PYTHONHASHSEED=seed) for seed in "12")
    assert (first.returncode, first.stderr) == (0, second.stderr)


def test_a_round_in_which_a_bot_fails_is_saved_up_to_then(folder):
    (folder / "late.py").write_text(
        "import tortoise\n"
        "def choose(sight):\n"
        "    return tortoise.choose(sight) if sight.reserve_left > 9 else 1 / 0\n"
    )
    done = command("arena late.py 1 --seed 1 --round 1 --save saved")
    file = folder / "saved/seed-1-round-1.json"
    assert (done.exit_code, "ZeroDivisionError" in done.stderr) == (1, True)
    assert done.stderr.endswith(f"saved as {file}.\n")
    replay = json.loads(file.read_text())["seats"]["1"]
    end = reduce(patched, (frame["patch"] for frame in replay["frames"]), replay["view"])
    hidden, (top,) = end["layouts"]["1"]["piles"]["r"]
    assert re.search(rf"reserve +{top} \({hidden + 1} left\)", done.stderr)
    assert (end["table"]["phase"], end["sheet"]) == ("playing", [])


@pytest.mark.parametrize(
    ("source", "report"),
    [
        ("def choose(sight)\n", ["raised SyntaxError while loading", "line 1"]),
        ("import no_such_module", ["while loading", "No module named 'no_such_module'"]),
        ("def play(sight): ...", ["has no function `choose(sight)`", "bad.py:NAME"]),
        ("choose = 3", ["is no bot"]),
        ("def choose(): ...", ["raised TypeError", "takes 0 positional arguments"]),
        ("def choose(sight):\n 1 / 0", ["ZeroDivisionError", "line 2", "round 1 of --seed 1"]),
        ("def choose(sight):\n raise SystemExit", ["raised SystemExit", "It saw:"]),
        ("def choose(sight): return 'flip'", ["returned 'flip'", "A choice is one of"]),
        ("def choose(sight): return 'call'", ["illegal play 'call'", "It has 13 to go"]),
        ("def choose(sight): return 'KS', 's', 'f'", ["illegal play ('KS', 's', 'f')"]),
        ("def choose(sight): return '', 'x', 't99'", ["not in sight.moves()"]),
    ],
)
def test_a_fault_is_reported_in_the_bots_own_terms(folder, source, report):
    (folder / "bad.py").write_text(source)
    done = command("arena bad.py 3 --seed 1 --jobs 1")
    assert (done.exit_code, done.stdout, "demon_server" in done.stderr) == (1, "", False)
    assert [part for part in ["bad.py", *report] if part not in done.stderr] == []


@pytest.mark.long
@pytest.mark.parametrize(
    ("source", "report"),
    [
        ("def choose(sight):\n while True: pass", r"more than 0.2 s in seat 1.*line 2, in choose"),
        ("import time\ntime.sleep(99)", r"more than 1.2 s while loading.*line 2"),
        ("import os\nos._exit(3)", "has crashed"),
        (ONE_LONG_CALL, r'bad.py", line 2 in choose.*stuck in one call'),
    ],
)
def test_a_bot_that_never_returns_ends_every_process(folder, source, report):
    (folder / "bad.py").write_text(source)
    done = run("arena", "bad.py", 3, "--jobs", 2, "--timeout", 0.2)
    assert done.returncode == 1
    assert re.search(report, done.stderr, re.S)


@pytest.mark.long
def test_a_bot_that_is_stuck_in_one_call_ends_a_command_of_one_process(folder):
    (folder / "bad.py").write_text(ONE_LONG_CALL)
    done = run("bots", "--bot", "bad.py", "--timeout", 0.2)
    assert (done.returncode, "line 2 in choose" in done.stderr) == (-signal.SIGVTALRM, True)


def test_a_bot_that_never_finishes_a_round_is_told_why(folder):
    (folder / "idle.py").write_text("def choose(sight): ...")
    assert "went out in none of 10" in command(f"bots --bot idle.py --level 5 {SHORT}").stderr
    (folder / "shy.py").write_text(
        "import tortoise\ndef choose(s): return None if s.can_call else tortoise.choose(s)"
    )
    done = command(f"bots --bot shy.py --bot idle.py --rounds 3 --rule columns=8 {SHORT}")
    assert "shy.py emptied its reserve and never called" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("arena tortoise.py", "from 2 to 12 bots"),
        ("arena" + " 1" * 13, "from 2 to 12 bots"),
        ("arena --partners" + " 1" * 7, "from 2 to 6 bots"),
        ("arena 3 5-hasty", "level 1 to 4"),
        ("arena 3 4 --pace 49", "Invalid value for '--pace'"),
        ("arena 3 4 --pace 10001", "Invalid value for '--pace'"),
        ("arena hare.py 3", "no file 'hare.py'"),
        ("arena 3 7", "not 7"),
        ("arena 3 3-lazy", "hasty"),
        ("arena 3 4 --reaction 651", "the pace, which is 650"),
        ("arena 3 4 --round 2", "needs the --seed"),
        ("bots --players 1 --bot 3 --bot 4", "each of the 1 seats"),
        ("join localhost:1 3", "names no table"),
        ("join localhost:1/t/KQ7XWZ 3 --name " + "x" * 33, "32 characters, not 33"),
        ("join localhost:1/t/KQ7XWZ 3 --name \u200b", "one visible character"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    done = command(arguments)
    assert (done.exit_code, done.stdout, cause in done.stderr) == (2, "", True)


@pytest.mark.parametrize(
    "arguments",
    [
        "1 " * 12,
        "--partners" + " 1" * 6,
        "6 4-hasty --pace 50 --reaction 50",
        "tortoise.py 1 --pace 10000 --reaction 0 --timeout inf",
    ],
)
def test_each_limit_can_be_reached(arguments):
    assert len(compared(f"{arguments} --round 1")["rounds"]) == 1


def test_a_live_sight_is_the_one_that_the_simulation_gives():
    table = bot_table(game("nerts"), [5] * 4, partners=True)
    commits = play_round(table, Random(1))
    memory, partner_moves = RoundMemory(seat_view(table, "1")), 0
    for _ in commits:
        if table.phase == "playing":
            memory.see(seat_view(table, "1"), table.now)
            sight = memory.look(table.now, 400, 320, Random(1))()
            touched_at = table.dealt.touched_at["1"]
            unseen = {pile for pile, at in touched_at.items() if at > table.now - 320}
            assert sight.fruitless_ms == fruitless_ms(table, "1", table.now)
            assert sight.unseen == {pile for pile in unseen if not pile.startswith("f")}
            partner_moves += bool(unseen)
    assert partner_moves


def test_the_page_names_only_what_a_sight_has():
    table = bot_table(game("nerts"), [3])
    play_round(table, Random(1))
    sight = RoundMemory(seat_view(table, "1")).look(0, 400, 320, Random(1))()
    cells = re.findall(r"^\| (`.*?) \|", PAGE, re.M)
    names = re.findall(r"`(\w+)", " ".join(cells))
    assert names
    assert [name for name in names if not hasattr(sight, name)] == []
