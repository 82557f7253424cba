"""Steps a second in our training environments, beside PettingZoo's classic card games.

PettingZoo 1.26.1 is the last with gin rummy, so first: pip install "pettingzoo[classic]==1.26.1"
Run from the project's root: python -m bench.training [--seconds N] [--repeats N]
"""

import argparse
import importlib
import operator
import statistics
import sys
import time
from collections.abc import Iterator
from random import Random

import pettingzoo

from demon_server.training import RaceEnv, SoloEnv

BASELINE = "gin_rummy_v4"
#: How many agents observe and act in one step, where that is more than one.
AGENTS = {"Nerts, 2 agents": 2, "Nerts, 4 agents": 4}
CLASSICS = (BASELINE, "hanabi_v5", "leduc_holdem_v4", "texas_holdem_v4", "texas_holdem_no_limit_v6")


def any_legal(observation: dict, rng: Random) -> int:
    return int(rng.choice(observation["action_mask"].nonzero()[0]))


def classic_steps(env: pettingzoo.AECEnv, rng: Random) -> Iterator[None]:
    """A step is one player's observation and action."""
    env.reset(seed=rng.getrandbits(31))
    while True:
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.reset()
        else:
            env.step(any_legal(observation, rng))
            yield


def race_steps(env: RaceEnv, rng: Random) -> Iterator[None]:
    """A step has an observation and an action for every agent, and counts once."""
    seen, _ = env.reset(seed=rng.getrandbits(31))
    while True:
        seen, *_ = env.step({agent: any_legal(seen[agent], rng) for agent in env.agents})
        if not env.agents:
            seen, _ = env.reset()
        yield


def solo_steps(env: SoloEnv, rng: Random) -> Iterator[None]:
    seen, _ = env.reset(seed=rng.getrandbits(31))
    while True:
        seen, _, terminated, truncated, _ = env.step(any_legal(seen, rng))
        if terminated or truncated:
            seen, _ = env.reset()
        yield


def our_games(rng: Random) -> dict[str, Iterator[None]]:
    return {
        "Nerts, 2 agents": race_steps(RaceEnv(), rng),
        "Nerts, 4 agents": race_steps(RaceEnv(players=4), rng),
        "Nerts, 1 agent and a level 5 bot": race_steps(RaceEnv(players=1, bots=[5]), rng),
        "Canfield": solo_steps(SoloEnv(), rng),
        "American Toad": solo_steps(SoloEnv("american-toad"), rng),
    }


def classic_games(rng: Random) -> dict[str, Iterator[None]]:
    """They run without PettingZoo's checking wrappers, which would slow them."""
    modules = {name: importlib.import_module(f"pettingzoo.classic.{name}") for name in CLASSICS}
    return {name: classic_steps(module.raw_env(), rng) for name, module in modules.items()}


def steps_a_second(steps: Iterator[None], seconds: float) -> float:
    count, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        for _ in range(20):
            next(steps)
            count += 1
    return count / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.3, help="of CPU, for each measurement")
    parser.add_argument("--repeats", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)
    try:
        games = our_games(rng) | classic_games(rng)
    except ImportError as error:
        sys.exit(f"{error}\n\n{__doc__}")
    # The games take turns, so that a busy spell on the machine slows them all alike.
    rates: dict[str, list[float]] = {name: [] for name in games}
    for _ in range(args.repeats):
        for name, steps in games.items():
            rates[name].append(steps_a_second(steps, args.seconds))
    print(f"Steps in a second of CPU: median (quartiles). PettingZoo {pettingzoo.__version__}.")
    print("Then as a multiple of gin rummy's: by steps, and by agents' actions.")
    for name, found in rates.items():
        low, median, high = statistics.quantiles(found, n=4)
        spread = f"({low:,.0f} to {high:,.0f})"
        times = statistics.median(map(operator.truediv, found, rates[BASELINE]))
        each = times * AGENTS.get(name, 1)
        print(f"{name:34}{median:8,.0f} {spread:20}{times:6.2f}{each:6.2f}")


if __name__ == "__main__":
    main()
