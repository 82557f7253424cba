"""Playing in the training environments, and reading their observations back as cards."""

from demon_protocol.cards import CARDS
from demon_server.rules.options import rule_values
from demon_server.training import RaceEnv, SoloEnv


def env_for(game, **options):
    kind = RaceEnv if game.kind == "race" else SoloEnv
    return kind(game.name, rule_values(game), **options)


def allowed(observation):
    return observation["action_mask"].nonzero()[0].tolist()


def eager(env, observation, rng):
    """A random action in the mask. It favours the foundations, the call and the reserve."""
    actions, names = allowed(observation), env.encoding.actions.names
    keen = [a for a in actions if names[a].endswith(" f") or names[a].startswith(("call", "r"))]
    return rng.choice(keen if keen and rng.random() < 0.8 else actions)


def race_steps(env, seen, rng):
    """What each step returns, until the round ends."""
    while env.agents:
        result = env.step({agent: eager(env, seen[agent], rng) for agent in env.agents})
        seen = result[0]
        yield result


def solo_steps(env, seen, rng):
    is_over = False
    while not is_over:
        result = env.step(eager(env, seen, rng))
        seen, is_over = result[0], result[2] or result[3]
        yield result


def part(env, observation, name):
    return observation["observation"][env.encoding.parts[name]].tolist()


def cards_in(env, observation, pile):
    """The face-up cards of a pile, from the bottom."""
    depths = part(env, observation, f"{pile}.depths")
    found = [(depth, CARDS[index % len(CARDS)]) for index, depth in enumerate(depths) if depth]
    return tuple(card for _, card in sorted(found, reverse=True))


def as_bytes(observation):
    return {name: array.tobytes() for name, array in observation.items()}
