"""The benchmark of training plays our games, through the ends of their episodes."""

from random import Random

from bench.training import AGENTS, our_games, race_steps
from demon_server.training import RaceEnv


def test_each_of_our_games_steps():
    games = our_games(Random(1))
    assert AGENTS.keys() <= games.keys()
    for steps in games.values():
        next(steps)


def test_a_race_is_dealt_again_when_it_ends():
    env = RaceEnv("racing-demon", {"reserve": 1})
    steps, seeds = race_steps(env, Random(1)), set()
    for _ in range(300):
        next(steps)
        seeds.add(env.table.dealt.seed)
    assert len(seeds) > 1
