"""Under any rules, a mask is the legal moves, and an observation is what a player sees."""

from itertools import islice
from random import Random

import pytest

from demon_protocol.cards import CARDS, RANKS
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.moves import TURN
from tests.support.layouts import all_moves, game, house_game, variants
from tests.support.training import (
    allowed,
    as_bytes,
    cards_in,
    env_for,
    part,
    race_steps,
    solo_steps,
)


def face_down(position, name, *, is_own):
    """How many of a pile's cards cannot be seen. This is the printed rules, and not the views."""
    size, rules = len(position.piles[name]), position.game
    if name == "s":
        return size
    if name == "w":
        return max(0, size - (rules.draw if is_own else 1))
    if name not in position.reserves or rules.face == "up":
        return 0
    return size if rules.face == "down" and size > 1 else max(0, size - 1)


def with_hidden_cards_shuffled(position, rng, *, is_own=True):
    hidden = {name: face_down(position, name, is_own=is_own) for name in position.piles}
    pool = [card for name, count in hidden.items() for card in position.piles[name][:count]]
    cards = iter(rng.sample(pool, len(pool)))
    return {name: (*islice(cards, n), *position.piles[name][n:]) for name, n in hidden.items()}


def named(position, move):
    """The action's name, as the manual gives it."""
    if move == TURN:
        return TURN
    pile = position.piles[move.source]
    size = pile[::-1].index(move.card) + 1
    cards = "" if size == 1 else "*all" if size == len(pile) else f"*{size}"
    return f"{move.source}{cards} {'under ' * move.under}{move.target}"


def check_layout(env, seen, owner, position):
    assert part(env, seen, f"{owner}.founded") == [position.cards_gone]
    for name in position.pile_names:
        pile = position.piles[name]
        assert part(env, seen, f"{owner}.{name}.size") == [len(pile)]
        if name != "s":
            shown = pile[face_down(position, name, is_own=False) :]
            assert cards_in(env, seen, f"{owner}.{name}") == shown
            assert part(env, seen, f"{owner}.{name}.top") == [c in shown[-1:] for c in CARDS]


def check_own(env, seen, position):
    names = {env.encoding.actions.names[action] for action in allowed(seen)}
    assert sorted(names - {"call", "wait"}) == sorted(
        named(position, m) for m in all_moves(position)
    )
    check_layout(env, seen, "own", position)
    assert cards_in(env, seen, "own.turned") == position.piles["w"][-position.game.draw :]
    tops = [pile[-1] for pile in position.foundations]
    assert part(env, seen, "foundations") == [tops.count(card) for card in CARDS]
    assert part(env, seen, "base") == [rank == position.base for rank in RANKS]


def check_solo(rules, rng, steps, every):
    env = env_for(rules)
    first, _ = env.reset(seed=rng.getrandbits(32))
    for seen, *_ in islice(solo_steps(env, first, rng), 0, steps, every):
        position = env.position
        assert seen in env.observation_space
        check_own(env, seen, position)
        env.position = position.with_piles(with_hidden_cards_shuffled(position, rng))
        assert as_bytes(env.observe()) == as_bytes(seen)
        env.position = position


def check_race(rules, rng, steps, every):
    env = env_for(rules, players=rng.randint(2, 3), bots=[5] * rng.randint(0, 1))
    first, _ = env.reset(seed=rng.getrandbits(32))
    for seen, *_ in islice(race_steps(env, first, rng), 0, steps, every):
        round_, index = env.table.dealt, rng.randrange(len(seen))
        agent, teams, dealt = f"player_{index}", list(round_.layouts), round_.layouts
        own, *rivals = teams[index:] + teams[:index]
        assert seen[agent] in env.observation_space(agent)
        check_own(env, seen[agent], round_.position(own))
        for number, team in enumerate(rivals, 1):
            check_layout(env, seen[agent], f"rival{number}", round_.position(team))
        round_.layouts = {
            team: with_hidden_cards_shuffled(round_.position(team), rng, is_own=team == own)
            for team in teams
        }
        assert as_bytes(env.observe()[agent]) == as_bytes(seen[agent])
        round_.layouts = dealt
        env.observe()


def check(rules, rng, steps=120, every=10):
    (check_race if rules.kind == "race" else check_solo)(rules, rng, steps, every)


@pytest.mark.parametrize("name", CATALOGUE)
def test_every_game(name):
    check(game(name), Random(name))


def test_house_rules():
    rng = Random(18)
    for _ in range(20):
        check(house_game(rng), rng)


@pytest.mark.long
@pytest.mark.parametrize("name", CATALOGUE)
def test_every_game_under_each_option(name):
    rng = Random(name)
    for rules in variants(name):
        check(rules, rng, steps=60, every=29)
