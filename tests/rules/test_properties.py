"""What holds in every position of every game, under every option."""

import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demon_protocol.cards import FOUNDATION, STOCK, WASTE
from demon_protocol.offers import Possible
from demon_server.rules import building
from demon_server.rules.assists import finishing_moves, is_stuck, safe_move
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.dealing import deal, shuffled
from demon_server.rules.illegal import Illegal
from demon_server.rules.moves import TURN, steps_for
from demon_server.rules.offers import offers
from demon_server.rules.position import undoing
from tests.support.layouts import SOLO_GAMES, all_moves, ending, house_game, variants, wander


def answers(position, cards=()):
    """What the engine says to each card at the end of a pile or in a column, sent anywhere."""
    targets = (*position.pile_names, FOUNDATION)
    slides = (False, True) if position.game.kind == "race" else (False,)
    moves = [TURN]
    for source, held in position.piles.items():
        lifted = {*(held if source in position.columns else held[-2:]), *cards}
        moves += [Possible(c, source, t, under) for c, t, under in product(lifted, targets, slides)]
    said = {}
    for move in moves:
        try:
            steps_for(position, move)
            said[move] = None
        except Illegal as illegal:
            said[move] = illegal.reason
    return said


def check_offers_and_refusals(position):
    before = dict(position.piles)
    accepted = [move for move, reason in answers(position).items() if reason is None]
    assert sorted(map(str, accepted)) == sorted(map(str, all_moves(position)))
    assert position.piles == before


def check_a_game(position, rng, moves):
    game, whole = position.game, sorted(position.game.cards)
    for move, after in wander(position, rng, moves):
        held = [card for cards in (*after.piles.values(), *after.foundations) for card in cards]
        assert sorted(held) == whole
        if game.kind == "solo":
            assert after.after(undoing(steps_for(position, move))) == position
        if game.refill == "auto" and after.reserve_left:
            assert all(after.piles[name] for name in after.columns)
        assert after.won == (after.founded == len(whole))
        if rng.random() < 0.04:
            check_offers_and_refusals(position)
        position = after
    check_offers_and_refusals(position)


def check_a_deal_and_an_ending(game, rng, moves):
    check_a_game(deal(game, shuffled(game, rng)), rng, moves)
    check_a_game(ending(game, rng, rng.randint(4, 16)), rng, moves // 2)


@pytest.mark.parametrize("name", CATALOGUE)
def test_every_game_under_each_option(name):
    rng = random.Random(name)
    for game in variants(name):
        check_a_deal_and_an_ending(game, rng, 80)


@pytest.mark.long
@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 2**32))
def test_many_options_at_once(seed):
    rng = random.Random(seed)
    check_a_deal_and_an_ending(house_game(rng), rng, 60)


def with_unseen_cards_swapped(position, rng):
    """A position that looks the same to its player."""
    unseen = {
        name: building.hidden_in_reserve(position.game, len(position.piles[name]))
        for name in position.reserves
    }
    unseen[STOCK] = 0 if position.recycles else len(position.piles[STOCK])
    cards = [card for name, count in unseen.items() for card in position.piles[name][:count]]
    rng.shuffle(cards)
    swapped = {
        name: (*(cards.pop() for _ in range(count)), *position.piles[name][count:])
        for name, count in unseen.items()
    }
    return position.with_piles(swapped)


@pytest.mark.parametrize("name", SOLO_GAMES)
def test_no_offer_refusal_or_assist_depends_on_an_unseen_card(name):
    rng = random.Random(name)
    for game in variants(name):
        position = ending(game, rng, 8)
        twin = with_unseen_cards_swapped(position, rng)
        for told in (offers, safe_move, is_stuck, finishing_moves):
            assert told(position) == told(twin)
        cards = [c for n in (*position.reserves, STOCK, WASTE) for c in position.piles[n]]
        assert answers(position, cards) == answers(twin, cards)
