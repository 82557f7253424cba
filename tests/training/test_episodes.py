"""How episodes are dealt, rewarded and ended, and what a mistake does."""

from collections import Counter
from random import Random

import gymnasium
import pytest

from demon_protocol.refusal import Refusal
from demon_server.rules.records import play_through, read_record
from demon_server.training import RaceEnv, SoloEnv
from demon_server.training.solo import MAX_FRUITLESS_STEPS
from tests.support.layouts import RACES, dealt, layout
from tests.support.training import allowed, as_bytes, race_steps, solo_steps


def action(env, name):
    return env.encoding.actions.names.index(name)


def step(env, *names):
    return env.step({a: action(env, name) for a, name in zip(env.agents, names, strict=True)})


def arranged(env, seed, foundations=(), **piles):
    """Deals, and then gives every agent these piles."""
    env.reset(seed=seed)
    round_ = env.table.dealt
    round_.layouts = {team: held | piles for team, held in round_.layouts.items()}
    for card in foundations:
        round_.layouts["1"]["t1"] = (card,)
        env.observe()
        step(env, "t1 f", "wait")
    return env.observe()


@pytest.mark.parametrize("name", RACES)
def test_a_rounds_rewards_add_up_to_the_lead_on_the_score_sheet(name):
    env = RaceEnv(name, {"reserve": 5}, players=2, bots=[4])
    returns = Counter()
    steps = list(race_steps(env, env.reset(seed=3)[0], Random(3)))
    for _, rewards, *_ in steps:
        returns.update(rewards)
    first, second, bot = (score["score"] for score in env.table.sheet[-1]["scores"].values())
    assert returns == {
        "player_0": first - (second + bot) / 2,
        "player_1": second - (first + bot) / 2,
    }
    _, _, terminated, _, infos = steps[-1]
    assert all(terminated.values())
    assert [info["score"] for info in infos.values()] == [first, second]
    assert env.table.sheet[-1]["figures"]["3"]["commands"] > 0


def test_one_of_two_agents_gets_a_foundation_and_neither_is_favoured():
    env, winners = RaceEnv(), Counter()
    for seed in range(60):
        arranged(env, seed, ["AH"], t2=("2H",))
        _, rewards, _, _, infos = step(env, "t2 f", "t2 f")
        assert {(rewards[a], infos[a]["beaten"]) for a in infos} == {(1, False), (-1, True)}
        winners[max(rewards, key=rewards.get)] += 1
    assert min(winners[agent] for agent in env.agents) >= 20


def test_of_two_calls_at_once_one_earns_the_bonus():
    env = RaceEnv("nerts-league")
    assert action(env, "call") not in allowed(env.reset(seed=1)[0]["player_0"])
    arranged(env, 1, r=())
    _, rewards, terminated, _, infos = step(env, "call", "call")
    assert {(rewards[a], infos[a]["beaten"]) for a in infos} == {(10, False), (-10, True)}
    assert all(terminated.values())


def test_a_round_in_which_nobody_plays_ends_by_the_stuck_rule():
    env = RaceEnv(pace_ms=2000)
    env.reset(seed=1)
    for _ in range(100):
        if env.agents:
            step(env, "wait", "wait")
    assert env.table.sheet[-1]["ended"] == "stuck"
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step({})


def test_a_seed_gives_the_same_deals_however_they_are_played():
    played, idle = RaceEnv(rules={"reserve": 2}), RaceEnv(rules={"reserve": 2})
    first, _ = played.reset(seed=7)
    list(race_steps(played, first, Random(1)))
    idle.reset(seed=7)
    second = as_bytes(played.reset()[0]["player_0"])
    assert second == as_bytes(idle.reset()[0]["player_0"]) != as_bytes(first["player_0"])


def test_an_action_outside_the_mask_moves_no_card():
    race, solo = RaceEnv(), SoloEnv()
    seen, _ = race.reset(seed=1)
    after, _, _, _, infos = step(race, "call", "wait")
    assert [info["illegal"] for info in infos.values()] == [True, False]
    assert as_bytes(after["player_0"]) == as_bytes(seen["player_0"])
    seen, _ = solo.reset(seed=1)
    after, reward, _, _, info = solo.step(action(solo, "w f"))
    assert (as_bytes(after), reward, info["illegal"]) == (as_bytes(seen), 0, True)


@pytest.mark.parametrize("wrong", [-1, 10_000, 1.5, "turn", None])
def test_what_is_not_an_action_is_refused_before_anyone_plays(wrong):
    env = RaceEnv()
    seen, _ = env.reset(seed=1)
    with pytest.raises(ValueError, match="An action is a whole number from 0 to"):
        env.step({"player_0": action(env, "turn"), "player_1": wrong})
    assert as_bytes(env.observe()["player_0"]) == as_bytes(seen["player_0"])


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: RaceEnv("canfield"), "needs SoloEnv"),
        (lambda: SoloEnv("nerts"), "is a race"),
        (lambda: SoloEnv(rules={"draw": 9}), "from 1 to 7"),
        (lambda: RaceEnv(players=1), "2 to 12"),
        (lambda: RaceEnv(players=12, bots=[1]), "2 to 12"),
        (lambda: RaceEnv(bots=[0]), "level"),
        (lambda: RaceEnv(pace_ms=0), "pace_ms"),
        (lambda: SoloEnv().reset(options={"dael": 1}), "only option"),
    ],
)
def test_a_wrong_setting_is_named(make, words):
    with pytest.raises((Refusal, ValueError), match=words):
        make()


def test_a_numbered_deal_is_rewarded_by_the_card_and_leaves_a_record():
    env = SoloEnv("rainbow")
    seen, _ = env.reset(options={"deal": 617})
    assert env.position == dealt("rainbow", 617)
    steps = list(solo_steps(env, seen, Random(1)))
    assert sum(reward for _, reward, *_ in steps) == env.position.founded - 1 > 0
    assert play_through(read_record(env.record())) == env.position
    assert env.action_masks().tolist() == steps[-1][0]["action_mask"].tolist()


@pytest.mark.parametrize(("left", "won"), [("KS", True), ("KS | KH", False)])
def test_a_solo_game_ends_when_it_is_won_or_stuck(left, won):
    env = SoloEnv(rules={"columns": 1 + left.count("|")})
    env.reset(seed=1)
    env.position = layout(f="AS-QS AH-JH", t=left)
    env.observe()
    _, reward, terminated, truncated, info = env.step(action(env, "t1 f"))
    assert (reward, terminated, truncated, info["won"]) == (1, True, False, won)


def test_a_solo_game_that_goes_nowhere_is_cut_short():
    env = SoloEnv()
    env.reset(options={"deal": 1})
    endings = [env.step(action(env, "turn"))[2:4] for _ in range(MAX_FRUITLESS_STEPS)]
    assert endings == [(False, False)] * (MAX_FRUITLESS_STEPS - 1) + [(False, True)]
