"""Who is seated with whom."""

import itertools
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from demon_server.features.matchmaking import pool
from demon_server.features.matchmaking.pool import Line, Pool, Ticket, match_up, tables

CODES = map(str, itertools.count())


def seated(waited_ms, **ratings):
    waiting = {name: Ticket(rating, 0) for name, rating in ratings.items()}
    return ["".join(sorted(table)) for table in tables(waiting, waited_ms)]


def turn(state, node, now, players, past_table=None):
    line = Line(now, {player: Ticket(1000, 0, past_table) for player in players})
    return match_up(state, node, line, lambda: next(CODES))


def test_four_sit_down_at_once_and_fewer_wait_for_more():
    assert seated(0, a=1000, b=1010, c=990, d=1100) == ["abcd"]
    assert seated(pool.GATHER_MS - 1, a=1000, b=1010, c=990) == []
    assert seated(pool.GATHER_MS, a=1000, b=1010, c=990) == ["abc"]
    assert seated(10**6, a=1000) == []


def test_like_plays_like():
    assert seated(pool.GATHER_MS, a=1000, x=1900, b=1050, y=1950, m=1450) == ["ab", "xy"]


def test_the_gap_widens_with_the_wait():
    assert seated(15_000, a=1000, x=1950) == []
    assert seated(20_000, a=1000, x=1950) == ["ax"]


def test_a_newcomer_is_not_thrown_to_an_expert_who_has_waited():
    assert list(tables({"new": Ticket(1000, 60_000), "old": Ticket(1900, 0)}, 61_000)) == []


def test_seekers_on_two_nodes_meet_but_one_player_on_both_does_not():
    state = turn(turn(Pool(), "one", 5000, "a"), "two", 5100, "a")
    assert not state.bookings
    state = turn(state, "two", 5200, "ab")
    assert state.bookings["a"] == state.bookings["b"]
    assert not state.lines


def test_nobody_is_seated_who_has_stopped_or_whose_node_is_silent():
    state = turn(Pool(), "one", 5000, "a")
    assert not turn(turn(state, "one", 5100, ""), "two", 5200, "b").bookings
    assert not turn(state, "two", 5000 + pool.NODE_SILENCE_MS, "b").bookings


def test_a_booking_stands_until_its_player_is_done_with_it():
    state = turn(Pool(), "one", 5000, "ab")
    booking = state.bookings["a"]
    assert turn(state, "two", 5100, "ac").bookings["a"] == booking
    assert turn(state, "two", 5100, "ac", booking.code).bookings["a"].players == ("a", "c")
    assert turn(state, "two", 5000 + pool.BOOKING_MS, "") == Pool()


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 2500), st.integers(0, 60_000)), max_size=40))
def test_every_table_is_acceptable_to_all_and_nobody_sits_twice(tickets):
    waiting = {str(i): Ticket(*ticket) for i, ticket in enumerate(tickets)}
    made = list(tables(waiting, 60_000))
    assert set(Counter(itertools.chain(*made)).values()) <= {1}
    for table in made:
        ratings = [waiting[player].rating for player in table]
        assert 2 <= len(table) <= pool.TABLE_SIZE
        assert all(max(ratings) - min(ratings) <= waiting[each].gap(60_000) for each in table)
    assert len(waiting) - sum(map(len, tables(waiting, 200_000))) <= 1
