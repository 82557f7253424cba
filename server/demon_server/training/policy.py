"""A trained policy as a bot, for the arena or a live table."""

from collections.abc import Callable
from typing import SupportsIndex

from demon_protocol.cards import RESERVE, is_column
from demon_protocol.views import LayoutView, View
from demon_server.bots.view import Bot, Choice, Sight
from demon_server.training.observations import Encoding, Observation
from demon_server.training.race import RaceEnv


def as_bot(policy: Callable[[Observation], SupportsIndex], env: RaceEnv) -> Bot:
    """A bot that shows the policy what `env` would, and waits if it chooses outside the mask."""
    encoding = env.encoding

    def bot(sight: Sight) -> Choice:
        view = sight.view()
        own = view["layouts"][sight.team]
        _require_fit(encoding, view, own)
        legal = encoding.actions.legal(
            sight.moves(), own["piles"], can_turn=sight.can_turn, can_call=sight.can_call
        )
        layouts = [encoding.layout(each) for each in (own, *_rivals(view, sight.team, encoding))]
        layouts += [bytes(len(layouts[0]))] * (encoding.seats - len(layouts))
        tops = [pile["top"] for pile in view["foundations"].values()]
        middle = encoding.middle(tops, view["round"].get("base"), sight.shifts)
        action = policy(encoding.observation(layouts, sight.waste, middle, legal))
        return legal.get(encoding.actions.read(action))

    return bot


def _rivals(view: View, team: str, encoding: Encoding) -> list[LayoutView]:
    """In the order of their seats after this one. If there are too many, those nearest to out."""
    teams = sorted(view["layouts"], key=lambda each: (int(each) < int(team), int(each)))
    rivals = [view["layouts"][each] for each in teams[1:]]
    while len(rivals) >= encoding.seats:
        rivals.remove(max(rivals, key=lambda layout: layout["piles"][RESERVE][0]))
    return rivals


def _require_fit(encoding: Encoding, view: View, own: LayoutView) -> None:
    """Other rules do no harm, so long as they bring no move that the policy has no action for."""
    game, rules = encoding.game, view["table"]["rules"]
    columns = sum(map(is_column, own["piles"]))
    found = {"columns": columns} | {name: rules[name] for name in ("pack", "moves", "slide")}
    for name, value in found.items():
        if value != getattr(game, name):
            raise ValueError(
                f"This policy is for {name}={getattr(game, name)}, "
                f"and this table has {name}={value}."
            )
