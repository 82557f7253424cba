"""A policy that plays as a bot is shown what it was trained on."""

import json
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from demon_server.bots.view import Sight
from demon_server.table.view.bot_view import bot_view
from demon_server.training import RaceEnv, as_bot
from tests.support.training import allowed, as_bytes, part, race_steps


def sight(env, seat):
    return Sight(bot_view(env.table, seat), env.table.now, 400, 0, 0, {}, Random(0))


def shown_to(trained_in, env, seat):
    """The observation that a policy gets in that seat, and its bot's choice of the last action."""
    seen = []
    bot = as_bot(
        lambda observation: seen.append(observation) or allowed(observation)[-1], trained_in
    )
    choice = bot(sight(env, seat))
    return seen[0], choice


@pytest.mark.parametrize(("name", "rules"), [("nerts", {"slide": "on"}), ("colour-dash", {})])
def test_a_bot_sees_what_the_agent_in_its_seat_does(name, rules):
    env = RaceEnv(name, rules, players=3)
    for seen, *_ in islice(race_steps(env, env.reset(seed=2)[0], Random(2)), 0, 60, 3):
        observation, choice = shown_to(env, env, "2")
        assert as_bytes(observation) == as_bytes(seen["player_1"])
        assert choice in [*sight(env, "2").moves(), "call", None]


@pytest.mark.parametrize(("trained", "seated"), [(2, 4), (4, 2)])
def test_a_policy_can_play_at_a_table_of_another_size(trained, seated):
    trained_in, env = RaceEnv(players=trained), RaceEnv(players=seated)
    env.reset(seed=1)
    nearest = env.table.dealt.layouts[str(seated)]
    nearest["r"] = nearest["r"][:4]
    observation, _ = shown_to(trained_in, env, "1")
    assert observation in trained_in.observation_space("player_0")
    assert part(trained_in, observation, "rival1.r.size") == [4]


def test_a_table_with_other_moves_is_refused():
    env = RaceEnv(rules={"columns": 5})
    env.reset(seed=1)
    with pytest.raises(ValueError, match="is for columns=4, and this table has columns=5"):
        shown_to(RaceEnv(), env, "1")


POLICY = """
from demon_server.training import RaceEnv, as_bot

env = RaceEnv()
names = env.encoding.actions.names


def policy(seen):
    legal = seen["action_mask"].nonzero()[0]
    keen = [a for a in legal if names[a].endswith(" f") or names[a].startswith(("c", "r", "w "))]
    return (keen or legal)[0]


choose = as_bot(policy, env)
"""


@pytest.mark.long
def test_a_policy_plays_in_the_arena(tmp_path):
    (tmp_path / "policy.py").write_text(POLICY)
    command = [sys.executable, "-m", "demon_server", "arena", tmp_path / "policy.py", "1"]
    done = subprocess.run([*command, "--seed=1", "--deals=4", "--json"], capture_output=True)
    assert done.returncode == 0, done.stderr
    rounds = json.loads(done.stdout)["rounds"]
    assert max(each["scores"][0] for each in rounds) > 0
