"""Deals as Solvitaire saves them, and files that are no record at all."""

import gzip
import json
import pickle
from pathlib import Path

import pytest

from demon_protocol.refusal import Refusal
from demon_server.cli.record_files import read_records, read_told
from demon_server.rules.records import NotText, play_through, read_record, write_record
from tests.support.commands import json_lines, run
from tests.support.layouts import SOLO_GAMES, dealt, game, pile
from tests.support.solvitaire import solvitaire_deal

PUBLISHED = "canfield moves=runs gaps=any wrap=base"
SAVED = {
    "tableau piles": [["KS"], ["2S"], ["3H"], ["KH"]],
    "foundations": ["JD"],
    "reserve": ["2D", "9H", "JC", "5D", "7H", "7C", "5H", "KD", "KC", "9S", "5S", "AD", "QC"],
    "stock": [
        *("6H", "2H", "9C", "6S", "10C", "8C", "3D", "6C", "QS", "8D", "8S", "6D", "7D", "JH"),
        *("2C", "8H", "10H", "4S", "10D", "3S", "7S", "4D", "AC", "4H", "QH", "10S", "5C", "4C"),
        *("3C", "AH", "AS", "JS", "QD", "9D"),
    ],
}


def read(**changes):
    return read_record(json.dumps(SAVED | changes))


@pytest.fixture
def entries(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def of_file(content, told=None):
        Path("deal").write_bytes(content)
        return [record for _, record in read_records(["deal"], told)]

    return of_file


def test_piles_read_bottom_to_top_under_the_published_rules():
    assert play_through(read()) == dealt(PUBLISHED, 1)
    end = play_through(read(moves=["turn", "JS w f", "QC r t4"]))
    assert (pile(end, "w"), pile(end, "t")) == ("9D QD", "KS | 2S | 3H | KH QC")


@pytest.mark.parametrize(
    "changes",
    [
        {"waste": []},
        {"foundations": [[], [], [], ["JD"]]},
        {"foundations": ["11D"], "tableau piles": [["13s"], ["2s"], ["3h"], ["kh"]]},
        {"reserve": " ".join(SAVED["reserve"]).replace("AD", "1D")},
    ],
)
def test_other_spellings_give_the_same_deal(changes):
    assert read(**changes) == read()


@pytest.mark.parametrize("name", SOLO_GAMES)
def test_a_deal_of_any_game_is_read_when_the_game_is_named(name):
    position = dealt(name, 5)
    record = read_record(json.dumps(solvitaire_deal(position) | {"game": name}))
    assert play_through(record) == position


def test_foundations_that_every_deal_has_may_be_left_out():
    position = dealt("storehouse", 5)
    saved = solvitaire_deal(position) | {"game": "storehouse", "foundations": None}
    assert play_through(read_record(json.dumps(saved))).piles == position.piles


@pytest.mark.parametrize(
    ("in_file", "told", "rules"),
    [
        ({"rules": {"Wrap": "full"}}, (None, []), "canfield moves=runs gaps=any"),
        ({"game": "canfield"}, (None, []), "canfield"),
        ({}, ("Demon", []), "canfield"),
        ({"rules": {"draw": 2}}, (None, ["DRAW=1"]), f"{PUBLISHED} draw=1"),
        ({"game": "rainbow"}, ("superior", ["passes=2"]), "superior passes=2"),
    ],
)
def test_the_user_and_then_the_file_may_name_other_rules(entries, in_file, told, rules):
    (record,) = entries(json.dumps(SAVED | in_file).encode(), read_told(*told))
    assert record.game == game(rules)


def test_options_are_not_quietly_ignored_for_a_record(entries):
    (fault,) = entries(write_record(read()).encode(), read_told(None, ["draw=1"]))
    assert "names its own game and rules" in fault.reason


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"waste": ["9D"], "stock": SAVED["stock"][:-1]}, '"waste" must be empty'),
        ({"tableau piles": [["KS"], [], ["3H", "2S"], ["KH"]]}, "must hold one card"),
        ({"tableau piles": [["KS"], ["2S"]]}, '"tableau piles": 2, where canfield deals 4'),
        ({"tableau piles": {"count": 4}}, '"tableau piles" must list cards'),
        ({"foundations": []}, '"foundations": 0, where canfield deals 1'),
        ({"reserve": SAVED["reserve"][1:]}, '"reserve": 12, where canfield deals 13'),
        ({"stock": ["14H"]}, "In \"stock\": '14H' is not a card"),
        ({"foundations": ["KS"]}, "Missing: JD. Repeated too often: KS."),
        ({"game": "storehouse", "foundations": "2C 2D 2H JD"}, "must hold 2C 2D 2H 2S"),
    ],
)
def test_a_wrong_deal_is_refused_with_its_cause(changes, cause):
    with pytest.raises(Refusal, match=cause):
        read(**changes)


def test_a_cut_off_deal_does_not_lose_the_next(entries):
    line = json.dumps(SAVED)
    fault, record = entries(f'{{"tableau piles": [\n{line}\n'.encode())
    assert (type(fault.reason), record) == (str, read())


class Trap:
    def __reduce__(self):
        return open, ("unpickled", "w")


BINARY = {f"pickle {n}": pickle.dumps(["PySolFC", Trap(), "[" * 99], n) for n in range(1, 6)}
BINARY |= {"picture": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "gzip": gzip.compress(b"{}", mtime=0)}
BINARY |= {"UTF-16": json.dumps(SAVED, indent=1).encode("utf-16")}


@pytest.mark.parametrize("content", BINARY.values(), ids=BINARY)
def test_a_binary_file_is_refused_once_and_never_unpickled(entries, content):
    assert [fault.reason for fault in entries(content)] == [NotText().reason]
    with pytest.raises(Refusal, match="This is not a record"):
        read_record(content.decode(errors="replace"))
    assert not Path("unpickled").exists()


@pytest.mark.long
def test_the_commands_read_a_deal_and_the_win_replays(tmp_path):
    path, saved = tmp_path / "deal.json", solvitaire_deal(dealt("canfield", 65))
    path.write_text(json.dumps(saved, indent=4))
    (verdict,) = json_lines(run("solve", path, "--json", "--jobs", 1, "--rule", "draw=1"))
    path.write_text(json.dumps(saved | {"moves": verdict["moves"]}))
    assert "won in" in run("replay", path, "--rule", "draw=1").stdout
    assert run("replay", path).returncode == 1
