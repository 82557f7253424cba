"""Packed commits come back exactly as they were stored."""

from random import Random

import msgpack
import pytest

from demon_server.format import pack, unpack, unpack_with_version
from demon_server.table.packing.columns import ColumnPacker, unpack_commits
from demon_server.table.packing.rounds import MAX_PACKED_BYTES, PackedRounds, decode_rounds
from tests.support.played_matches import PlayedMatch
from tests.table.race.test_random_races import race, random_room


def assert_unchanged(commits):
    packer = ColumnPacker()
    for commit in commits:
        packer.add(commit)
    # As text, since `True == 1`.
    assert [repr(unpack_with_version(each)) for each in unpack_commits(packer.finish())] == [
        repr(unpack_with_version(each)) for each in commits
    ]


def test_a_match_with_contests_and_refusals_is_unchanged():
    log = PlayedMatch(1, rules={"rounds": 1}).log
    assert {"Dealt", "Claimed", "MatchWon"} <= {e[0] for each in log for e in unpack(each)[1:]}
    for count in (1, 5, 40, len(log)):
        assert_unchanged(log[:count])


@pytest.mark.long
@pytest.mark.parametrize("seed", range(21))
def test_random_races_under_all_sorts_of_rules_are_unchanged(seed):
    room, rng = random_room(seed)
    race(room, rng)
    assert_unchanged(room.log)


def any_value(rng, depth=0):
    kinds = [
        lambda: rng.randrange(-3, 300),
        lambda: rng.choice([0, 1, True, False, None, 1.0, "", "1", b"1"]),
        lambda: rng.choice([2**64 - 1, -(2**63), 2**61 - 1, 1 - 2**61]),
        lambda: rng.choice([2**61 - 1, 1 - 2**61]),
        lambda: str(rng.randrange(1000)),
        lambda: {"key": rng.random()},
    ]
    if depth < 3:
        fields = [any_value(rng, depth + 1) for _ in range(3)]
        most = rng.randrange(4)
        kinds += [
            lambda: [field() for field in fields[:most]],
            lambda: [field() for field in fields[: rng.randrange(4)]],
        ] * 2
    chosen = rng.sample(kinds, rng.choice([1, 1, 2]))
    return lambda: rng.choice(chosen)()


@pytest.mark.parametrize("seed", range(30))
def test_events_of_any_shape_and_format_are_unchanged(seed):
    rng = Random(seed)
    shapes = {tag: [any_value(rng) for _ in range(rng.randrange(4))] for tag in "ABC"}

    def commit():
        tags = rng.choices("ABC", k=rng.randrange(3))
        events = [[tag, *(field() for field in shapes[tag])] for tag in tags]
        return msgpack.packb([rng.choice([1, 2]), rng.randrange(2**41), *events])

    assert_unchanged([commit() for _ in range(rng.choice([10, 300]))])


def test_a_round_that_never_ends_stops_growing():
    rng, rounds = Random(0), PackedRounds(b"", [])
    for at in range(10_000):
        rounds.add(pack(at, ["Noise", rng.randbytes(150)]))
    assert len(decode_rounds(rounds.encode()).parts) == 2
    assert len(rounds.parts[0]) < MAX_PACKED_BYTES
