"""Rounds between bots, and the figures that sum them up."""

from random import Random
from unittest.mock import patch

from demon_protocol.limits import DEFAULT_BOT_LEVEL
from demon_server.bots.levels import LEVELS
from demon_server.table.apply import apply
from demon_server.table.events import Commit, Styled
from demon_server.table.simulation import bot_rounds, bot_table
from demon_server.table.view.views import private_view, public_view
from tests.support.layouts import game


def seat_view(table, seat):
    return public_view(table, {}) | private_view(table, seat)


def rounds(rules, levels, count, seed):
    return list(bot_rounds(bot_table(game(rules), levels), count, Random(seed)))


def styled_table(*bots):
    """A table of Nerts. Each bot is a level and a style."""
    table = bot_table(game("nerts"), [level for level, _ in bots])
    styles = [Styled(seat, style) for seat, (_, style) in zip(table.seats, bots, strict=True)]
    apply(table, Commit(0, styles))
    return table


def out_share(rows):
    return sum(row["ended"] == "out" for row in rows) / len(rows)


def leads(rows):
    """The first seat's score less the second's, round by round."""
    return [row["scores"]["1"]["score"] - row["scores"]["2"]["score"] for row in rows]


def win_share(rows):
    """How often the first seat outscores the second. A tie does not count."""
    return sum(lead > 0 for lead in leads(rows)) / len(rows)


def commands_a_minute(rows):
    """The first seat's."""
    commands = sum(row["figures"]["1"]["commands"] for row in rows)
    return commands / sum(row["duration_ms"] for row in rows) * 60_000


def even_speed():
    """A context in which every level is as fast as the default one, so that only skill counts."""
    default = LEVELS[DEFAULT_BOT_LEVEL]
    speed = {"pace_ms": default.pace_ms, "reaction_ms": default.reaction_ms}
    return patch.dict(LEVELS, {n: level._replace(**speed) for n, level in LEVELS.items()})
