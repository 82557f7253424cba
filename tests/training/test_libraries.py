"""The environments pass PettingZoo's and Gymnasium's own tests, and nothing else needs those."""

import pickle
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from pettingzoo.utils import parallel_to_aec

from demon_server.training import RaceEnv, SoloEnv
from tests.support.layouts import RACES, SOLO_GAMES

ROOT = Path(__file__).parent.parent.parent
EXTRA = ("gymnasium", "pettingzoo")


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", RACES)
def test_a_race_passes_the_parallel_api_and_seed_tests(name):
    parallel_api_test(RaceEnv(name), num_cycles=100)
    parallel_seed_test(partial(RaceEnv, name, players=2, bots=[3]), num_cycles=25)


@pytest.mark.filterwarnings("error")
def test_a_race_passes_the_parallel_api_test_through_whole_rounds():
    env = RaceEnv("racing-demon", {"reserve": 3}, players=3, bots=[5])
    parallel_api_test(env, num_cycles=10_000)
    assert env.agents == []


# PettingZoo excuses its own masked games from these two warnings by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
def test_a_race_passes_the_tests_for_agents_that_take_turns():
    def make():
        return parallel_to_aec(RaceEnv("racing-demon", {"reserve": 3}, bots=[5]))

    api_test(make(), num_cycles=200)
    seed_test(make, num_cycles=50)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", SOLO_GAMES)
def test_a_solo_game_passes_the_checker_with_its_tests_of_seeds(name):
    check_env(gymnasium.make("RacingDemonSolo-v0", game=name).unwrapped)


def test_solo_games_run_side_by_side():
    envs = gymnasium.make_vec("RacingDemonSolo-v0", 3, game="rainbow")
    seen, _ = envs.reset(seed=1)
    ended = 0
    for _ in range(150):
        seen, _, terminated, _, _ = envs.step(seen["action_mask"].argmax(axis=1))
        ended += terminated.sum()
    assert ended >= 3


@pytest.mark.parametrize("kind", [RaceEnv, SoloEnv])
def test_an_environment_can_be_sent_to_another_process(kind):
    env = kind()
    copy = pickle.loads(pickle.dumps(env))
    assert data_equivalence(copy.reset(seed=4), env.reset(seed=4))


def test_the_manuals_examples_print_what_it_says(capsys):
    page = (ROOT / "docs/reference/training.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, flags=re.S)
    assert len(examples) == 2
    for example in examples:
        exec(example, {})
        assert capsys.readouterr().out.splitlines() == re.findall(r"# Prints: (.*)", example)


@pytest.mark.long
def test_the_server_and_its_commands_import_none_of_the_extra():
    done = python(
        "import sys\n"
        f"sys.modules.update(dict.fromkeys({EXTRA}))\n"
        "import demon_server.app, demon_server.cli.main\n"
        "assert 'demon_server.training' not in sys.modules and 'numpy' not in sys.modules"
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("library", EXTRA)
def test_without_the_extra_the_error_says_how_to_get_it(library):
    done = python(f"import sys; sys.modules['{library}'] = None; import demon_server.training")
    assert f"Training needs {library}" in done.stderr
    assert 'pip install --prefer-binary ".[training]"' in done.stderr
