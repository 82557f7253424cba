"""Valid requests of every type, chosen with no regard for whether they make sense just now."""

from typing import get_args

from demon_protocol import requests as rq
from demon_protocol.codec import Request
from demon_server.rules.options import OPTIONS
from tests.support.layouts import RACES, SOLO_GAMES
from tests.support.room import random_play

KINDS = get_args(get_args(Request)[0])
COMMANDS = [kind for kind in KINDS if issubclass(kind, rq.Command)]


def random_rules(kind, rng):
    """A race is kept short, so that matches end."""
    rules = {"reserve": rng.randint(1, 4), "rounds": rng.randint(1, 3)} if kind == "race" else {}
    for option in rng.sample(OPTIONS[kind], rng.choice([0, 1, 4])):
        rules[option.name] = rng.choice([*option.choices, *(option.range or ())])
    return rules


def random_request(kind, view, rng, **choices):
    """`choices` lists the values to draw from for more fields."""
    seats = [*(view["seats"] if view else ()), "12", "13"]
    solo = kind is rq.Solo or (kind is rq.Describe and rng.random() < 0.5)
    choices = {
        "round": [view["round"]["id"]] * 9 + [2**63] if view and "round" in view else [0, 1],
        "game": [*(SOLO_GAMES if solo else RACES), "nerts", "canfield", ""],
        "rules": [random_rules("solo" if solo else "race", rng)],
        "id": ["0" * 32],
        "seat": seats,
        "who": ["nobody"],
        "language": ["en", "en-XA", "de_AT", "../en", ""],
        "club": ["PARTY", "NOSUCHCLUB"],
        "member": [1, 2, 99],
        "secret": ["NOSUCHPLACE"],
        "key": ["the key of nobody"],
        "season": [1, 1, 0],
        "evening": [1, 1, 0],
        "sheet": ["standings", "matches"],
        "team": seats,
        "reserve": [1, 2, 26],
        "level": [1, 5],
        "bots": [0, 1, 11],
        "handicap": ["off", "auto"],
        "marking": ["allowed", "forbidden"],
        "choice": ["shift", "end"],
        "card": ["AH", "2H", "KS"],
        "source": ["r", "r4", "s", "w", "t1", "t99", "f", "f1"],
        "target": ["r", "s", "w", "t1", "t2", "t99", "f", "f99"],
        "resets": [0, 0, 1, -1, 2**63],
        "day": ["2027-01-02", "9999-12-31", "0001-01-01", "x"],
        "days": [1, 366],
        "moves": [0, 1, 5, 2**63],
        **choices,
    }
    fields = {}
    for name, field in kind.model_fields.items():
        if field.is_required() or rng.random() < 0.35:
            if field.annotation in (bool, bool | None):
                fields[name] = rng.random() < 0.5
            elif name in choices:
                fields[name] = rng.choice(choices[name])
    return kind(**fields)


def likely_command(view, rng):
    """What moves the table on."""
    if view["table"]["phase"] == "playing" and "hand" in view:
        return random_play(view, rng)
    return rq.Pause(paused=False) if view["table"]["phase"] == "paused" else rq.Ready()
