"""What a player may change in a game."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Final, NamedTuple

from demon_protocol.limits import MAX_RACE_RESERVE
from demon_protocol.phrase import Phrase, Text
from demon_protocol.refusal import Refusal
from demon_protocol.views import Kind, RuleValues
from demon_server.rules.catalogue import CATALOGUE, find_game, plain
from demon_server.rules.combinations import why_nonsense
from demon_server.rules.game import Game

_NUMBER: Final = re.compile(r"\$?(\d{1,9})(\.0*)?")


class Option(NamedTuple):
    """A field of `Game`. It takes one of its choices, or a number within its range."""

    name: str
    label: Phrase
    choices: Mapping[Any, Phrase] = {}
    range: tuple[int, int] | None = None

    @property
    def takes(self) -> Phrase:
        """Such as `a number from 1 to 99 or unlimited`."""
        values: list[Text] = [str(choice) for choice in self.choices]
        if self.range:
            low, high = map(str, self.range)
            values.insert(0, Phrase("option-range", low=low, high=high))
        return Phrase("option-values", values=values)

    def read(self, value: object) -> int | str:
        """The value as the game holds it, however it was typed."""
        text = value.strip() if isinstance(value, str) else json.dumps(value)
        number = _NUMBER.fullmatch(text)
        typed = int(number[1]) if number else plain(text)
        if typed in self.choices:
            return typed
        if self.range and isinstance(typed, int) and self.range[0] <= typed <= self.range[1]:
            return typed
        typed = repr(text[:40])
        raise Refusal(
            "bad_rules",
            Phrase("option-bad-value", option=self.name, values=self.takes, typed=typed),
        )


_RESERVE: Final = Phrase("option-reserve")
_COLUMNS: Final = Phrase("option-columns")
_BUILD: Final = Option(
    "build",
    Phrase("option-build"),
    {
        "alternate": Phrase("option-build-alternate"),
        "suit": Phrase("option-build-suit"),
        "any": Phrase("option-build-any"),
        "none": Phrase("option-build-none"),
    },
)
_EQUAL_RANKS: Final = Phrase("option-build-rank")
_MOVES: Final = Option(
    "moves",
    Phrase("option-moves"),
    {
        "single": Phrase("option-moves-single"),
        "whole": Phrase("option-moves-whole"),
        "column": Phrase("option-moves-column"),
        "runs": Phrase("option-moves-runs"),
        "none": Phrase("option-moves-none"),
    },
)
_REFILL: Final = Option(
    "refill",
    Phrase("option-refill"),
    {
        "auto": Phrase("option-refill-auto"),
        "hand": Phrase("option-refill-hand"),
        "free": Phrase("option-refill-free"),
    },
)
_DRAW: Final = Option("draw", Phrase("option-draw"), range=(1, 7))

OPTIONS: Final[dict[Kind, tuple[Option, ...]]] = {
    "solo": (
        Option("packs", Phrase("option-packs"), range=(1, 2)),
        Option("reserve", _RESERVE, range=(0, 40)),
        Option(
            "face",
            Phrase("option-face"),
            {
                "top": Phrase("option-face-top"),
                "up": Phrase("option-face-up"),
                "down": Phrase("option-face-down"),
            },
        ),
        Option("columns", _COLUMNS, range=(1, 10)),
        Option(
            "base",
            Phrase("option-base"),
            {
                "dealt": Phrase("option-base-dealt"),
                "chosen": Phrase("option-base-chosen"),
                "twos": Phrase("option-base-twos"),
                "aces": Phrase("option-base-aces"),
                "none": Phrase("option-base-none"),
            },
        ),
        _BUILD._replace(choices={**_BUILD.choices, "rank": _EQUAL_RANKS}),
        _MOVES,
        _REFILL,
        Option(
            "gaps",
            Phrase("option-gaps"),
            {"waste": Phrase("option-gaps-waste"), "any": Phrase("option-gaps-any")},
        ),
        Option(
            "wrap",
            Phrase("option-wrap"),
            {"full": Phrase("option-wrap-full"), "base": Phrase("option-wrap-base")},
        ),
        _DRAW,
        Option(
            "passes",
            Phrase("option-passes"),
            {"unlimited": Phrase("option-passes-unlimited")},
            range=(1, 99),
        ),
        Option(
            "casino",
            Phrase("option-casino"),
            {
                "off": Phrase("option-casino-off"),
                52: Phrase("option-casino-52"),
                50: Phrase("option-casino-50"),
            },
        ),
    ),
    "race": (
        Option(
            "pack",
            Phrase("option-pack"),
            {52: Phrase("option-pack-52"), 40: Phrase("option-pack-40")},
        ),
        Option("reserve", _RESERVE, range=(1, MAX_RACE_RESERVE)),
        Option("columns", _COLUMNS, range=(1, 8)),
        Option(
            "extra_columns",
            Phrase("option-extra-columns"),
            {
                "none": Phrase("option-extra-columns-none"),
                "two": Phrase("option-extra-columns-two"),
                "both": Phrase("option-extra-columns-both"),
            },
        ),
        _BUILD,
        _MOVES,
        _REFILL,
        Option(
            "slide",
            Phrase("option-slide"),
            {"off": Phrase("option-slide-off"), "on": Phrase("option-slide-on")},
        ),
        _DRAW,
        Option("penalty", Phrase("option-penalty"), range=(0, 10)),
        Option("out_bonus", Phrase("option-out-bonus"), range=(0, 50)),
        Option("king_bonus", Phrase("option-king-bonus"), range=(0, 50)),
        Option(
            "ends",
            Phrase("option-ends"),
            {"call": Phrase("option-ends-call"), "empty": Phrase("option-ends-empty")},
        ),
        Option("target", Phrase("option-target"), range=(1, 1000)),
        Option(
            "rounds",
            Phrase("option-rounds"),
            {"auto": Phrase("option-rounds-auto"), "target": Phrase("option-rounds-target")},
            range=(1, 50),
        ),
        Option(
            "handicap",
            Phrase("option-handicap"),
            {"off": Phrase("option-handicap-off"), "auto": Phrase("option-handicap-auto")},
        ),
        Option(
            "marking",
            Phrase("option-marking"),
            {
                "allowed": Phrase("option-marking-allowed"),
                "forbidden": Phrase("option-marking-forbidden"),
            },
        ),
        Option("credit_ms", Phrase("option-credit-ms"), range=(0, 300)),
    ),
}

_BY_PLAIN_NAME: Final = {
    kind: {plain(option.name): option for option in options} for kind, options in OPTIONS.items()
}


def configure(name: str, rules: Mapping[str, object]) -> Game:
    """The game of that name under those rules. Raises a `Refusal` that says what is wrong."""
    game = find_game(name)
    if not rules:
        return game
    options = _BY_PLAIN_NAME[game.kind]
    values: RuleValues = {}
    for key, value in rules.items():
        if (option := options.get(plain(key))) is None:
            known = ", ".join(option.name for option in options.values())
            raise Refusal(
                "bad_rules",
                Phrase("option-unknown", game=game.name, typed=repr(key[:40]), options=known),
            )
        read = option.read(value)
        if values.setdefault(option.name, read) != read:
            raise Refusal("bad_rules", Phrase("option-repeated", option=option.name))
    game = with_values(game.name, values)
    if nonsense := why_nonsense(game):
        raise Refusal("bad_rules", nonsense)
    return game


def configure_solo(name: str, rules: Mapping[str, object]) -> Game:
    """As `configure`, for what only solo games have: records, numbered deals and odds."""
    if (game := find_game(name)).kind != "solo":
        raise Refusal("bad_rules", Phrase("option-needs-solo", game=game.name))
    return configure(name, rules)


def read_rule_words(words: Iterable[str]) -> dict[str, str]:
    """Rules from words such as `draw=1`."""
    rules: dict[str, str] = {}
    for word in words:
        key, equals, value = word.partition("=")
        if not equals:
            raise Refusal("bad_rules", f"Write a rule as OPTION=VALUE, not {word[:40]!r}.")
        if rules.setdefault(key, value) != value:
            raise Refusal("bad_rules", Phrase("option-repeated", option=repr(key[:40])))
    return rules


def with_values(name: str, values: Mapping[str, Any]) -> Game:
    """A game from values that `configure` has already accepted."""
    return replace(CATALOGUE[name].game, **values)


def rule_values(game: Game) -> RuleValues:
    return {option.name: getattr(game, option.name) for option in OPTIONS[game.kind]}


def changed_values(game: Game) -> RuleValues:
    """The options that differ from the standard game."""
    standard = rule_values(CATALOGUE[game.name].game)
    return {name: value for name, value in rule_values(game).items() if value != standard[name]}


def house_rules(game: Game) -> list[Phrase]:
    changed = changed_values(game)
    return [
        Phrase("option-house-rule", option=option.label, value=option.choices.get(value, value))
        for option in OPTIONS[game.kind]
        if (value := changed.get(option.name)) is not None
    ]
