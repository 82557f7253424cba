"""What a player may change in a game, and which combinations make sense."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Final, NamedTuple

from demon_protocol.cards import SUITS
from demon_protocol.limits import MAX_RACE_RESERVE
from demon_protocol.refusal import Refusal
from demon_protocol.views import Kind, RuleValues
from demon_server.rules.catalogue import CATALOGUE, find_game, plain
from demon_server.rules.game import Game

_NUMBER: Final = re.compile(r"\$?(\d{1,9})(\.0*)?")


class Option(NamedTuple):
    """A field of `Game`. It takes one of its choices, or a number within its range."""

    name: str
    label: str
    choices: Mapping[Any, str] = {}
    range: tuple[int, int] | None = None

    @property
    def takes(self) -> str:
        """Such as `a number from 1 to 99 or unlimited`."""
        numbers = [f"a number from {self.range[0]} to {self.range[1]}"] if self.range else []
        *others, last = numbers + [str(choice) for choice in self.choices]
        return f"{', '.join(others)} or {last}" if others else last

    def read(self, value: object) -> int | str:
        """The value as the game holds it, however it was typed."""
        text = value.strip() if isinstance(value, str) else json.dumps(value)
        number = _NUMBER.fullmatch(text)
        typed = int(number[1]) if number else plain(text)
        if typed in self.choices:
            return typed
        if self.range and isinstance(typed, int) and self.range[0] <= typed <= self.range[1]:
            return typed
        raise Refusal("bad_rules", f"The option {self.name} takes {self.takes}, not {text[:40]!r}.")


_BUILDS: Final = {
    "alternate": "alternate colours",
    "suit": "the same suit",
    "any": "any suit",
    "none": "no building",
}
_MOVES: Final = Option(
    "moves",
    "Moves between columns",
    {
        "single": "the end card",
        "whole": "a whole column",
        "column": "the end card or a whole column",
        "runs": "any run",
        "none": "none",
    },
)
_REFILL: Final = Option(
    "refill",
    "While the reserve lasts, a gap takes",
    {"auto": "its top card, at once", "hand": "its top card, by hand", "free": "your choice"},
)
_DRAW: Final = Option("draw", "Cards in a turn", range=(1, 7))

# fmt: off
OPTIONS: Final[dict[Kind, tuple[Option, ...]]] = {
    "solo": (
        Option("packs", "Packs", range=(1, 2)),
        Option("reserve", "Cards in the reserve", range=(0, 40)),
        Option("face", "The reserve shows",
               {"top": "its top card", "up": "every card", "down": "only its last card"}),
        Option("columns", "Columns", range=(1, 10)),
        Option("base", "Base rank",
               {"dealt": "dealt", "chosen": "chosen by you", "twos": "twos", "aces": "Aces",
                "none": "no foundations"}),
        Option("build", "Columns build in", {**_BUILDS, "rank": "equal ranks"}),
        _MOVES,
        _REFILL,
        Option("gaps", "Your choice for a gap",
               {"waste": "the waste's top card", "any": "any card or run that can move"}),
        Option("wrap", "Building on the base rank", {"full": "allowed", "base": "not allowed"}),
        _DRAW,
        Option("passes", "Passes through the stock", {"unlimited": "unlimited"}, (1, 99)),
        Option("casino", "Casino scoring", {"off": "off", 52: "$52 a pack", 50: "$50 a pack"}),
    ),
    "race": (
        Option("pack", "Pack", {52: "52 cards", 40: "40 cards in four colours"}),
        Option("reserve", "Cards in the reserve", range=(1, MAX_RACE_RESERVE)),
        Option("columns", "Columns", range=(1, 8)),
        Option("extra_columns", "Extra columns",
               {"none": "none", "two": "two for two players",
                "both": "two for two players, one for three"}),
        Option("build", "Columns build in", _BUILDS),
        _MOVES,
        _REFILL,
        Option("slide", "Sliding under", {"off": "off", "on": "on"}),
        _DRAW,
        Option("penalty", "Points lost for each card left", range=(0, 10)),
        Option("out_bonus", "Bonus for going out", range=(0, 50)),
        Option("king_bonus", "Bonus for finishing a foundation", range=(0, 50)),
        Option("ends", "A round ends", {"call": "on the call", "empty": "when a reserve empties"}),
        Option("target", "Points to win", range=(1, 1000)),
        Option("rounds", "Rounds",
               {"auto": "to suit the table", "target": "until someone has the points"}, (1, 50)),
        Option("handicap", "Automatic handicap", {"off": "off", "auto": "on"}),
        Option("marking", "Marking playable cards",
               {"allowed": "allowed", "forbidden": "forbidden"}),
        Option("credit_ms", "Most credit for a slow connection, in ms", range=(0, 300)),
    ),
}
# fmt: on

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
                "bad_rules", f"{game.name} has no option {key[:40]!r}. Its options are {known}."
            )
        read = option.read(value)
        if values.setdefault(option.name, read) != read:
            raise Refusal("bad_rules", f"The option {option.name} is given two different values.")
    game = with_values(game.name, values)
    if nonsense := _nonsense(game):
        raise Refusal("bad_rules", nonsense)
    return game


def configure_solo(name: str, rules: Mapping[str, object]) -> Game:
    """As `configure`, for what only solo games have: records, numbered deals and odds."""
    if (game := find_game(name)).kind != "solo":
        raise Refusal("bad_rules", f"{game.name} is a race, and this needs a solo game.")
    return configure(name, rules)


def read_rule_words(words: Iterable[str]) -> dict[str, str]:
    """Rules from words such as `draw=1`."""
    rules: dict[str, str] = {}
    for word in words:
        key, equals, value = word.partition("=")
        if not equals:
            raise Refusal("bad_rules", f"Write a rule as OPTION=VALUE, not {word[:40]!r}.")
        if rules.setdefault(key, value) != value:
            raise Refusal("bad_rules", f"The option {key[:40]!r} is given two different values.")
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


def house_rules(game: Game) -> list[str]:
    changed = changed_values(game)
    return [
        f"{option.label}: {option.choices.get(changed[option.name], changed[option.name])}"
        for option in OPTIONS[game.kind]
        if option.name in changed
    ]


def _nonsense(game: Game) -> str | None:
    placed = len(SUITS) * game.packs if game.placed_rank else game.base in ("dealt", "chosen")
    needed, held = game.reserve + game.columns + placed, game.pack * game.packs
    checks = (
        (
            needed > held,
            f"That layout needs {needed} cards, and there are only {held}.",
        ),
        (
            game.base == "none" and game.build != "rank",
            "With no foundations, only sets of four can win, so build in equal ranks (build=rank).",
        ),
        (
            game.build == "rank" and game.base != "none",
            "Columns of equal rank gather sets of four, so choose no foundations (base=none).",
        ),
        (
            game.base == "none" and game.packs > 1,
            "A set is all four cards of a rank, so a game with no foundations needs one pack.",
        ),
        (
            game.base == "none" and 0 < game.column_limit < len(SUITS),
            f"A set of four does not fit in this game's columns of {game.column_limit}.",
        ),
        (
            game.base == "none" and game.wrap == "base",
            "With no foundations there is no base rank, so allow building on it (wrap=full).",
        ),
        (
            game.face == "down" and game.refill != "auto",
            "A face-down reserve can only fill gaps by itself, at once (refill=auto).",
        ),
        (
            game.fans > 1 and (game.reserve % game.fans != 0 or game.reserve == 0),
            f"The reserve is dealt into {game.fans} equal fans, and {game.reserve} cards won't do.",
        ),
        (
            game.fans > 1 and game.refill == "auto",
            "With fans, only you can say which one fills a gap, so it cannot be filled at once.",
        ),
        (
            game.slide == "on" and (game.build == "none" or game.refill != "free"),
            "Sliding under needs columns that build, and gaps that are your choice (refill=free).",
        ),
    )
    return next((reason for wrong, reason in checks if wrong), None)
