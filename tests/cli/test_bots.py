import pytest

from tests.support.commands import json_lines, run


def bots(arguments):
    return run("bots", *arguments.split())


def test_a_line_a_round_that_a_seed_repeats():
    arguments = "--game pounce --players 3 --rounds 4 --level 4 --seed 1 --json"
    lines = json_lines(bots(arguments))
    assert [line["round"] for line in lines] == [1, 2, 3, 4]
    for line in lines:
        cards = zip(line["founded"], line["left"], strict=True)
        assert line["scores"] == [founded - 2 * left for founded, left in cards]
        assert (len(line["scores"]), line["ended"], line["left"][line["out"] - 1]) == (3, "out", 0)
    assert json_lines(bots(arguments)) == lines


def test_a_level_for_each_seat_and_partners():
    (line,) = json_lines(
        bots("--level 1 --level 5 --level 3 --partners --rounds 1 --seed 1 --json")
    )
    slow, quick, middling = line["commands"]
    assert slow < middling < quick
    assert len(line["scores"]) == 2


def test_house_rules_can_leave_a_bot_stuck():
    rules = "--rule build=none --rule columns=1 --rule reserve=26"
    (line,) = json_lines(bots(f"--players 1 --rounds 1 --seed 1 --json {rules}"))
    assert (line["ended"], line["out"]) == ("stuck", None)


def test_people_see_a_score_sheet():
    arguments = "--level 2 --level 4 --rounds 1 --seed 5"
    (line,) = json_lines(bots(f"{arguments} --json"))
    first, second = line["scores"]
    teams, levels, row, means, _, summary = map(str.split, bots(arguments).stdout.splitlines())
    assert (teams, levels) == (["Team", "1", "2", "Ended"], ["Level", "2", "4"])
    assert row[:6] == ["1", str(first), str(second), "team", str(line["out"]), "out"]
    assert means == ["Mean", f"{first}.0", f"{second}.0"]
    assert " ".join(summary) == "Rounds with someone out: 1 of 1."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game canfield", "canfield is a solo game"),
        ("--rule draw=9", "draw takes a number from 1 to 7"),
        ("--players 13", "--players"),
        ("--level 7", "--level"),
        ("--players 3 --level 1 --level 2", "once for each of the 3 seats"),
        ("--level 1 " * 13, "12 seats"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    done = bots(arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_line_a_match_and_the_same_for_people():
    arguments = "--level 2 --level 4 --rule handicap=auto --rule target=40 --matches 2 --seed 1"
    lines = json_lines(bots(f"{arguments} --json"))
    _, _, *rows, wins, _ = map(str.split, bots(arguments).stdout.splitlines())
    for line, row in zip(lines, rows, strict=True):
        assert line["totals"][line["winner"] - 1] == max(line["totals"]) >= 40
        assert line["allowances"][0] > line["allowances"][1]
        assert [*map(int, row[1:3]), int(row[-1])] == [*line["totals"], line["rounds"]]
    assert wins[1:] == [str(sum(line["winner"] == team for line in lines)) for team in (1, 2)]


def test_rounds_and_matches_are_not_asked_for_together():
    refused = bots("--rounds 3 --matches 2")
    assert (refused.returncode, "--rule rounds=N" in refused.stderr) == (2, True)
