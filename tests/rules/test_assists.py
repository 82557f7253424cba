"""The stuck notice, safe cards and the finish, each held against an exhaustive search."""

import random

import pytest

from demon_server.rules.assists import finishing_moves, is_stuck, safe_move
from demon_server.rules.moves import TURN, steps_for, why_not_turn
from demon_server.rules.notation import move_text
from demon_server.rules.progress import can_progress, cards_turned_up
from tests.support.layouts import (
    SOLO_GAMES,
    all_moves,
    ending,
    house_game,
    layout,
    play,
    wander,
)


def reachable(start):
    """Every position that any moves lead to."""
    seen, pending = set(), [start]
    while pending:
        here = pending.pop()
        passes = 0 if here.game.passes == "unlimited" else min(here.recycles, 9)
        if (key := (*here.piles.values(), passes)) not in seen:
            seen.add(key)
            yield here
            pending += [here.after(steps_for(here, move)) for move in reversed(all_moves(here))]


def can_win(start):
    return any(position.won for position in reachable(start))


def search_finds_progress(start):
    def in_hand(position):
        return position.reserve_left + len(position.piles["s"]) + len(position.piles["w"])

    return any(p.founded > start.founded or in_hand(p) < in_hand(start) for p in reachable(start))


def late_positions(seed, count, left, names=SOLO_GAMES):
    rng = random.Random(seed)
    for _ in range(count):
        start = ending(house_game(rng, names), rng, left)
        yield [start, *(after for _, after in wander(start, rng, rng.randrange(left)))][-1]


@pytest.mark.parametrize("names", [SOLO_GAMES, ["nerts", "colour-blitz"]], ids=["solo", "race"])
def test_stuck_means_that_no_search_finds_progress(names):
    verdicts = []
    for position in late_positions(1, 1000, 20, names):
        verdicts.append(search_finds_progress(position))
        assert can_progress(position) == verdicts[-1]
        assert not (is_stuck(position) and verdicts[-1])
    assert 100 < sum(verdicts) < 900


def test_a_card_that_only_a_later_pass_shows_is_progress():
    start = layout(f="7C", s="2D", w="3D 4D 8C 5D", t="KS", recycles=1)
    assert not is_stuck(start)
    assert is_stuck(
        layout("canfield passes=2", f="7C", s="2D", w="3D 4D 8C 5D", t="KS", recycles=1)
    )


def test_a_card_that_turns_of_three_always_skip_is_no_progress():
    assert is_stuck(layout(f="7C", w="3D 8C 4D 5D", t="KS"))


def test_shuttling_a_card_between_columns_is_no_progress():
    assert is_stuck(layout(f="2C", w="KD", t="9H 8S | TS 9D", r="QD"))


def test_a_move_between_columns_that_frees_a_place_is_progress():
    start = layout("canfield build=any", f="2C", w="8D", t="TD 9H 8S 7S 6S | 8H 7C", r="KD")
    assert is_stuck(start)
    assert not is_stuck(layout("canfield moves=runs", f="2C-8C", r="KD", t="TD 9C 8H 7S | TH 9S"))


def test_the_game_is_not_over_on_the_last_pass_while_a_play_remains():
    assert not is_stuck(layout("rainbow", f="7C", w="2D 8C", t="KS"))
    assert is_stuck(layout("rainbow", f="7C", w="8C 2D", t="KS"))


def test_there_is_no_notice_before_the_stock_has_been_seen_or_after_a_win():
    start = layout(f="7C", s="2D", t="KS")
    assert not is_stuck(start)
    assert is_stuck(play(start, "turn"))
    assert not is_stuck(layout(f="7C-6C 7D-6D 7H-6H 7S-6S"))


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (layout(f="7C", r="7H", t="KS"), "7H r f"),
        (layout(f="7C 7D", r="8C", t="KS"), None),
        (layout(f="7C 7D 7H", r="8C", t="KS"), "8C r f"),
        (layout(f="7C 7D 7H", w="8C", t="KS"), None),
        (layout("canfield draw=1", f="7C 7D 7H", w="8C", t="KS"), "8C w f"),
        (layout("storehouse", f="2C-9C 2D 2H 2S", t="TC"), "TC t1 f"),
        (layout("selective", t="4C | 9H"), None),
    ],
)
def test_a_card_is_safe_once_nothing_could_lie_on_it(position, move):
    found = safe_move(position)
    assert (found and move_text(found)) == move


def test_with_two_packs_a_card_does_not_take_the_place_that_its_twin_needs():
    start = layout("american-toad build=none", f="2C-4C 2C-3C", r="4C 5C", t="5C")
    assert safe_move(start) is None


def test_a_safe_card_does_not_strand_the_reserves_top_in_a_column():
    start = layout("storehouse moves=none", f="2C-4C 2D 2H 2S", r="3D 9H", t="5C | TH")
    assert safe_move(start) is None


@pytest.mark.long
def test_a_safe_card_never_loses_a_game_that_could_be_won():
    tried = 0
    for position in late_positions(2, 4000, 10):
        move = safe_move(position)
        if move and not can_win(position.after(steps_for(position, move))):
            assert not can_win(position)
            tried += 1
    assert tried > 30


def test_a_finish_always_wins():
    finished = 0
    for position in late_positions(3, 600, 9):
        if moves := finishing_moves(position):
            assert play(position, *map(move_text, moves)).won
            finished += 1
    assert finished > 50


def test_a_finish_turns_the_stock_as_needed_but_waits_for_a_hidden_reserve():
    home = "AC-KC AD-KD AH-KH AS-TS"
    moves = finishing_moves(layout("canfield draw=1", f=home, w="JS QS", t="KS"))
    assert [*map(move_text, moves)] == ["turn", "turn", "JS w f", "turn", "QS w f", "KS t1 f"]
    assert finishing_moves(layout(f=home, r="QS JS", t="KS")) is None
    assert finishing_moves(layout("superior", f=home, r="QS JS", t="KS"))


def test_the_cards_that_turning_would_show_are_those_that_it_does_show():
    for position in late_positions(2, 300, 30):
        shown, turned = set(), position
        while not why_not_turn(turned) and turned.recycles <= position.recycles + 1:
            turned = turned.after(steps_for(turned, TURN))
            shown.update(turned.piles["w"][-1:])
        assert cards_turned_up(position) == shown
