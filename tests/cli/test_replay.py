import json
import re
import subprocess
from pathlib import Path

import pytest

from demon_protocol.cards import RANKS, SUITS
from demon_server.cli.record_files import read_records
from demon_server.rules.records import MAX_RECORD_LENGTH, NotText, Record, write_record
from tests.support.commands import COMMAND, json_lines, run
from tests.support.layouts import random_record

RECORDS = [random_record(name, 1, 20) for name in ("canfield draw=1", "duchess", "variegated")]
LINES = [write_record(record) for record in RECORDS]
PRETTY = [json.dumps(json.loads(line), indent=2) for line in LINES]


def with_moves(line, *moves):
    return json.dumps(json.loads(line) | {"moves": moves})


@pytest.fixture
def read(tmp_path, monkeypatch):
    """What the reader makes of a file: each record, or the message that takes its place."""
    monkeypatch.chdir(tmp_path)

    def entries(content):
        Path("a.jsonl").write_bytes(content if isinstance(content, bytes) else content.encode())
        return [
            record if isinstance(record, Record) else f"{where}: {record.reason}"
            for where, record in read_records(["a.jsonl"])
        ]

    return entries


SAVED = {
    "no last newline": "\n".join(LINES),
    "Windows": "\ufeff" + "\r\n".join(LINES) + "\r\n",
    "blank lines and indents": "\n \n  " + "\n\n\t".join(LINES) + "\n\n",
    "pretty-printed": "\n".join(PRETTY),
    "braces on their own lines": "\n".join(PRETTY).replace(": {", ":\n\n{"),
    "a list": f"[{', '.join(LINES)}]",
    "a list, an item a line": "[\n" + ",\n".join(LINES) + "\n]",
    "a pretty list": json.dumps([json.loads(line) for line in LINES], indent=0),
    "notes with brackets": "\n".join(PRETTY).replace("{\n", '{"x": ["}\\"]",\n {"deck": 1}],\n', 1),
    "a note in Latin-1": "\n".join(LINES).replace("{", '{"by": "Zoë", ', 1).encode("latin-1"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it(read, how):
    assert read(SAVED[how]) == RECORDS


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (LINES[1].replace("2D", "3D", 1), "Missing: 2D. Repeated too often: 3D."),
        (LINES[1].replace("duchess", "duke"), "no game called 'duke'"),
        (LINES[1].replace('"', "'"), "The JSON is broken at column 2"),
        (LINES[1][:-1], "The JSON ends before the record does."),
        (LINES[1][:60], "unterminated string"),
        ('{"game": "canfield",', "The JSON ends before the record does."),
        ('{"moves": [', "The JSON ends before the record does."),
        ("}", "The JSON is broken at column 1"),
        ("[]", "A record is one JSON object"),
        ("\0\0\0", "not UTF-8"),
        ("[" * 100_000, "32 brackets deep at most"),
        ('{"note": "' + "x" * 2 * MAX_RECORD_LENGTH + '"}', "characters long at most"),
        (" " * (MAX_RECORD_LENGTH + 1) + LINES[1], "characters long at most"),
    ],
    ids=lambda value: value[:20].strip("\0"),
)
def test_a_bad_record_names_its_file_line_and_cause_and_loses_no_other(read, bad, cause):
    first, message, last = read(f"{LINES[0]}\n\n{bad}\n{LINES[2]}\n")
    assert (first, last) == (RECORDS[0], RECORDS[2])
    assert message.startswith("a.jsonl, line 3: ")
    assert cause in message


def test_broken_json_in_a_pretty_record_names_its_own_line(read):
    (message,) = read("\n" + PRETTY[1].replace('"duchess",', '"duchess"'))
    assert message.startswith('a.jsonl, line 4: The JSON is broken at column 3, at \'"deck"')


def test_a_bad_item_of_a_list_is_named(read):
    assert read(f"[{LINES[0]}, {{}}]")[1] == 'a.jsonl, line 1, item 2: The record has no "game".'


def test_a_file_that_is_not_utf8_is_refused_once(read):
    message = f"a.jsonl, line 1: {NotText().reason}"
    assert read("\n".join(PRETTY).encode("utf-16")) == [message]


def test_an_empty_file_is_refused(read):
    assert read("\n") == ["a.jsonl: There is no record in it."]


def test_a_record_is_given_before_the_rest_of_the_file_is_read(tmp_path):
    path = tmp_path / "growing.jsonl"
    path.write_text(LINES[0] + "\n")
    entries = read_records([str(path)])
    assert next(entries).record == RECORDS[0]
    with path.open("a") as file:
        file.write(LINES[1])
    assert [entry.record for entry in entries] == [RECORDS[1]]


def test_a_win():
    deck = [rank + suit for rank in RANKS for suit in SUITS]
    moves = ["AD t1 f", *(move for card in deck[2:] for move in ("turn", f"{card} w f"))]
    rules = {"reserve": 0, "columns": 1, "draw": 1}
    record = json.dumps({"game": "canfield", "rules": rules, "deck": deck, "moves": moves})
    done = run("replay", "-", "--json", stdin=record)
    piles = {"r": [], "s": [], "w": [], "t1": []}
    assert (done.returncode, json_lines(done)) == (
        0,
        [{"won": True, "founded": 52, "piles": piles}],
    )
    assert run("replay", "-", stdin=record).stdout.endswith("canfield, won in 101 moves.\n")


def test_the_piles_are_those_of_the_game():
    selective = with_moves(LINES[0].replace("canfield", "selective"), "KS t2 f")
    ends = json_lines(run("replay", "-", "--json", stdin=f"{selective}\n{LINES[1]}"))
    assert " ".join(ends[0]["piles"]) == "r s w t1 t2 t3 t4"
    assert " ".join(ends[1]["piles"]) == "r1 r2 r3 r4 s w t1 t2 t3 t4"
    assert ends[0]["piles"]["s"][-1] == "9D"


ILLEGAL = with_moves(LINES[0], "turn", "QC r t1")


def test_an_illegal_move_is_status_1():
    done = run("replay", "-", "--json", stdin=f"{ILLEGAL}\n{LINES[1]}")
    illegal, legal = json_lines(done)
    assert illegal == {"illegal": 2, "reason": "The Q♣ needs a red King."}
    assert (done.returncode, legal["won"], done.stderr) == (1, False, "")


def test_what_cannot_be_read_is_status_2_and_keeps_its_place_in_the_results(tmp_path):
    (tmp_path / "a.jsonl").write_text(f"{{}}\n{ILLEGAL}\n")
    done = run("replay", "gone.json", ".", "a.jsonl", "--json", cwd=tmp_path)
    *errors, illegal = json_lines(done)
    assert (done.returncode, illegal["illegal"]) == (2, 2)
    assert [line["error"] for line in errors] == done.stderr.splitlines()
    assert [line["error"].split(":")[0] for line in errors] == ["gone.json", ".", "a.jsonl, line 1"]


def test_a_terminal_without_suit_signs():
    done = run("replay", "-", stdin=ILLEGAL, PYTHONIOENCODING="ascii")
    assert done.returncode == 1
    assert done.stdout.startswith("standard input, line 1: Move 2 (QC r t1) is illegal. The Q")


@pytest.mark.parametrize("records", [1, 500])
def test_a_closed_pipe_is_quiet(records):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([COMMAND, "replay", "-"], **pipes) as process:
        process.stdout.close()
        _, errors = process.communicate(f"{LINES[0]}\n".encode() * records, timeout=120)
    assert errors == b""


def test_the_examples_in_the_docs(tmp_path):
    page = (Path(__file__).parents[2] / "docs/reference/records.md").read_text(encoding="utf-8")
    (tmp_path / "game.json").write_text(re.search(r"```json\n(.*?)```", page, re.S)[1])
    examples = re.findall(r"^\$ racing-demon (.*)\n((?:[^$`].*\n)+)", page, re.M)
    assert len(examples) == 2
    for command, output in examples:
        assert run(*command.split(), cwd=tmp_path).stdout == output
