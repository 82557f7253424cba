"""The tournament on paper: who sits where, and what each place is worth."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demon_protocol.party import MAX_GUESTS, Hurry, StartTournament
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.evening import guests, tournament
from demon_server.features.clubs.evening.standings import table_results
from demon_server.features.clubs.evening.state import DOZE_MS, Evening
from demon_server.features.clubs.evening.views import party_view
from demon_server.features.clubs.model.state import Club
from demon_server.table.state import Seat, Table


def admit(party, player, now):
    numbers = {each: guest.number for each, guest in party.guests.items()} | party.removed
    guests.admit(party, player, numbers.get(player, max(numbers.values(), default=0) + 1), now)


def party_of(players, **plan):
    party = Evening()
    for player in players:
        admit(party, player, 0)
    if plan:
        tournament.start(party, StartTournament(break_s=0, **plan), [], 0)
    return party


def scored(scores, idle=(), left=()):
    """A table whose one deal gave these scores, by player."""
    row = {"figures": {player: {"commands": int(player not in idle)} for player in scores}}
    seats = {player: Seat(player, player, left=player in left) for player in scores}
    return Table(seats=seats, sheet=[row], totals=scores)


def play_round(party, score_of, now=0, idle=()):
    groups = tournament.next_tables(party, now, Random(1))
    tournament.begin_round(party, {str(i): group for i, group in enumerate(groups)}, now)
    tables = [scored({player: score_of(player) for player in group}, idle) for group in groups]
    tournament.score_round(party, tables, now)
    return groups


def standings(party, now=0):
    names = {player: player for player in [*party.guests, *party.removed]}
    return party_view(party, Club(), [], {}, names, now)["guests"]


def order(party):
    return "".join(row["name"] for row in standings(party))


@pytest.mark.parametrize(
    ("scores", "idle", "points"),
    [
        ([9, 3], "", [100, 0]),
        ([-4, 20, 3, 1, 8], "", [0, 100, 50, 25, 75]),
        ([5, 5, 1], "", [100, 100, 0]),
        ([2, -26, -26], "bc", [100, 0, 0]),
        ([-26, -26], "ab", [0, 0]),
    ],
)
def test_points_go_by_place_and_not_to_the_idle(scores, idle, points):
    results = table_results(scored(dict(zip("abcde", scores, strict=False)), idle))
    assert [results[player].points for player in sorted(results)] == points


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(2, MAX_GUESTS), st.integers(3, 12), st.randoms(use_true_random=True))
def test_any_party_is_split_evenly_and_reseated_by_standing(count, size, rng):
    party = party_of(map(str, range(count)), rounds=3, finals=1, table_size=size)
    for _ in range(3):
        place = {row["name"]: row["place"] for row in standings(party)}
        groups = play_round(party, lambda player: rng.randrange(-26, 40))
        seated = [player for group in groups for player in group]
        assert sorted(seated) == sorted(party.guests)
        assert [place[player] for player in seated] == sorted(place.values())
        sizes = [len(group) for group in groups]
        assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)
        assert (len(groups) - 1) * size < count
    (finalists,) = play_round(party, lambda player: rng.randrange(-26, 40))
    assert party.tournament.phase == "finished"
    assert {row["name"] for row in standings(party)[: len(finalists)]} == set(finalists)


def test_the_final_is_won_on_its_own_scores_and_a_tie_by_the_rounds():
    party = party_of("abcdef", rounds=1, finals=2, table_size=6)
    play_round(party, "fedcba".index)
    assert play_round(party, {"a": -9, "b": 2, "c": 4}.get) == [list("abc")]
    assert order(party) == "cbadef"
    play_round(party, {"a": 0, "b": 2, "c": 0}.get)
    assert order(party) == "bcadef"
    assert [row.get("final") for row in standings(party)] == [4, 4, -9, None, None, None]
    assert [row["place"] for row in standings(party)] == [1, 2, 3, 4, 5, 6]


def test_a_tied_final_is_not_won_by_a_latecomer_who_played_no_round():
    party = party_of("ab", rounds=1, finals=1)
    play_round(party, {"a": 9, "b": -5}.get)
    admit(party, "z", 0)
    guests.note_absences(party, here="bz", leavers="a", now=0)
    assert play_round(party, lambda player: 3) == [list("bz")]
    assert order(party) == "bza"


def test_leaving_in_mid_deal_takes_last_place_and_leaving_after_it_costs_nothing():
    party = party_of("abcde", rounds=2, table_size=3)
    tournament.begin_round(party, {"1": list("abc"), "2": list("de")}, 0)
    first = {"a": 5, "b": 5, "c": 9}
    tournament.score_round(party, [scored(first, left="c"), Table()], 0)
    assert party.tournament.phase == "playing"
    tournament.score_round(party, [scored(first, left="ac"), scored({"d": 1, "e": 0})], 0)
    points = {row["name"]: row["points"] for row in standings(party)}
    assert points == {"a": 100, "b": 100, "c": 0, "d": 100, "e": 0}


@pytest.mark.parametrize(("deals_missed", "finalists"), [(0, "ab"), (1, "b")])
def test_a_readmitted_finalist_has_their_points_and_their_seat_unless_they_missed_a_deal(
    deals_missed, finalists
):
    party = party_of("abcd", rounds=1, finals=3)
    play_round(party, "dcba".index)
    play_round(party, {"a": 9, "b": 0}.get)
    guests.remove(party, "a")
    assert order(party) == "bcd"
    for _ in range(deals_missed):
        play_round(party, lambda player: 0)
    guests.readmit(party, "a", 0)
    assert next(row["points"] for row in standings(party) if row["guest"] == 1) == 100
    assert play_round(party, lambda player: 0) == [list(finalists)]


def test_a_finalist_who_is_readmitted_too_late_stands_on_the_earlier_rounds():
    party = party_of("abcd", rounds=1, finals=2)
    play_round(party, "dcba".index)
    play_round(party, lambda player: -26)
    guests.remove(party, "a")
    tournament.begin_round(party, {"1": ["b"]}, 0)
    guests.readmit(party, "a", 0)
    assert order(party) == "bacd"


def test_the_final_is_not_won_by_someone_who_touched_no_card_of_it():
    party = party_of("abcd", rounds=1, finals=2)
    play_round(party, "dcba".index)
    play_round(party, lambda player: -26, idle="a")
    play_round(party, lambda player: -26, idle="ab")
    assert [(row["name"], row["place"]) for row in standings(party)[:2]] == [("b", 1), ("a", 2)]


@pytest.mark.parametrize(
    ("leavers", "now", "finalists"), [("", DOZE_MS - 1, "ab"), ("", DOZE_MS, "bc"), ("a", 0, "bc")]
)
def test_those_shown_as_qualifying_are_the_ones_who_play_the_final(leavers, now, finalists):
    party = party_of("abcd", rounds=1)
    play_round(party, "dcba".index)
    guests.note_absences(party, here="bcd", leavers=leavers, now=0)
    assert [row["name"] for row in standings(party, now) if "qualifies" in row] == list(finalists)
    assert play_round(party, ord, now) == [list(finalists)]


def test_a_finished_tournament_keeps_its_standings_whoever_comes_or_goes():
    party = party_of("abcd", rounds=1, finals=1)
    play_round(party, "dcba".index)
    guests.remove(party, "d")
    admit(party, "w", 0)
    play_round(party, {"a": 9, "b": 0}.get)
    admit(party, "z", 0)
    guests.remove(party, "a")
    guests.readmit(party, "d", 0)
    admit(party, "d", 0)
    guests.note_absences(party, here="dz", leavers="bcw", now=0)
    places = [(row["name"], row.get("place")) for row in standings(party)]
    assert places == [("a", 1), ("b", 2), ("c", 3), ("z", None), ("d", None)]


def test_the_final_is_chosen_anew_if_every_finalist_is_removed():
    party = party_of("abcde", rounds=1, finals=2)
    play_round(party, "edcba".index)
    assert play_round(party, ord) == [list("abc")]
    for player in "abc":
        guests.remove(party, player)
    assert play_round(party, ord) == [list("de")]


def test_nobody_misses_the_final_on_a_tie():
    party = party_of("abcd", rounds=1)
    play_round(party, {"a": 9, "b": 4, "c": 4, "d": 0}.get)
    assert sorted(*play_round(party, ord)) == list("abc")


def test_a_leaver_gives_up_the_final_but_a_finalist_cannot_sit_on_a_lead():
    party = party_of("abcd", rounds=1, finals=2)
    play_round(party, "dcba".index)
    guests.note_absences(party, here="bcd", leavers="a", now=0)
    assert play_round(party, {"b": 9, "c": 0}.get) == [list("bc")]
    guests.note_absences(party, here="cd", leavers="b", now=0)
    assert play_round(party, {"b": -26, "c": 0}.get) == [list("bc")]
    assert order(party) == "cbad"


def test_a_dozing_phone_is_dealt_in_and_one_that_is_long_gone_is_not():
    party = party_of("abc", rounds=5)
    guests.note_absences(party, here="ab", leavers="", now=0)
    assert sorted(*play_round(party, ord, DOZE_MS - 1)) == list("abc")
    assert sorted(*play_round(party, ord, DOZE_MS)) == list("ab")
    admit(party, "c", DOZE_MS)
    assert sorted(*play_round(party, ord, DOZE_MS)) == list("abc")


def test_a_latecomer_starts_below_everyone_who_has_played():
    party = party_of("ab", rounds=2)
    play_round(party, {"a": 1, "b": -20}.get)
    admit(party, "z", 0)
    assert order(party) == "abz"


def test_whoever_is_too_late_for_any_deal_gets_no_place():
    def places():
        return {row["name"]: row.get("place") for row in standings(party)}

    party = party_of("abc", rounds=1, finals=2)
    play_round(party, "cba".index)
    admit(party, "y", 0)
    assert places()["y"] == 4  # A finalist could still leave.
    for _ in range(2):
        play_round(party, "cba".index)
        admit(party, "z", 0)
        assert places() == {"a": 1, "b": 2, "c": 3, "y": None, "z": None}
    assert party.tournament.phase == "finished"


def test_a_held_break_waits_for_the_host_and_a_late_hurry_ends_nothing():
    party = party_of("ab", rounds=2)
    tournament.hold(party)
    assert not tournament.next_tables(party, 10**5, Random())
    tournament.hurry(party, Hurry(round=1, phase="break"), 0)
    play_round(party, ord)
    with pytest.raises(Refusal, match="not at that point"):
        tournament.hurry(party, Hurry(round=1, phase="playing"), 0)


def test_a_full_party_makes_room_only_from_those_who_left_without_playing():
    party = party_of(map(str, range(MAX_GUESTS - 1)), rounds=2)
    play_round(party, int)
    admit(party, "late", 0)
    guests.note_absences(party, here=set(party.guests) - {"0"}, leavers=["0"], now=0)
    with pytest.raises(Refusal, match="full"):
        admit(party, "later", 0)
    guests.note_absences(party, here=set(party.guests) - {"late"}, leavers=["late"], now=0)
    admit(party, "later", 0)
    assert "late" not in party.guests
    assert party.guests["later"].number == MAX_GUESTS + 1


@pytest.mark.parametrize(
    ("players", "plan", "reason"),
    [
        ("a", {"rounds": 1}, "at least 2 guests"),
        ("ab", {"game": "canfield"}, "solo game"),
        ("ab", {"rules": {"target": 50}}, "`target` is for matches"),
    ],
)
def test_a_tournament_that_cannot_be_played_is_refused(players, plan, reason):
    with pytest.raises(Refusal, match=reason):
        party_of(players, **plan)
