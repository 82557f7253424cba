"""A table at which one person races bots for one round, with cards that were set beforehand."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from demon_protocol.limits import DEFAULT_BOT_LEVEL
from demon_protocol.phrase import Phrase
from demon_protocol.views import AttemptKind, BotStyle, RuleValues
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.game import Game
from demon_server.rules.options import rule_values, with_values
from demon_server.rules.position import Piles, Position
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race.match import COUNTDOWN_MS
from demon_server.table.race.styles import style_of
from demon_server.table.state import Attempt, Table


class SetDeal(NamedTuple):
    """A round's rules, seats and cards. It holds no seed, and names nobody."""

    game_name: str
    rules: RuleValues
    #: The person's.
    seat: str
    #: Each seat's team, and the level of the bot in each of the other seats.
    teams: dict[str, str]
    bots: dict[str, int]
    #: By team.
    layouts: dict[str, Piles]
    #: The bots that have a style, each with its seat.
    styles: tuple[tuple[str, BotStyle], ...] = ()

    @property
    def game(self) -> Game:
        return with_values(self.game_name, self.rules)


def listed_title(game: str, attempt: AttemptKind | None) -> Phrase:
    """A match's title in a list, which tells a race with set cards from any other."""
    title = CATALOGUE[game].title
    return Phrase("game-attempt", game=title, kind=attempt) if attempt else title


def just_dealt(table: Table, seat: str) -> SetDeal:
    """The round that has just been dealt, with bots in the place of any other people."""
    round_ = table.dealt
    seats = {name: table.seats[name] for name in round_.figures}
    styles = {name: style_of(each) for name, each in seats.items() if name != seat}
    return SetDeal(
        game_name=table.game.name,
        rules=rule_values(replace(table.game, rounds=1, handicap="off")),
        seat=seat,
        teams={name: each.team for name, each in seats.items()},
        bots={name: each.bot or DEFAULT_BOT_LEVEL for name, each in seats.items() if name != seat},
        layouts={team: dict(piles) for team, piles in round_.layouts.items()},
        styles=tuple(each for each in styles.items() if each[1] != "plain"),
    )


def open_table(code: str, cards: SetDeal, player: str, attempt: Attempt) -> ev.Events:
    game = cards.game
    events = seating.open_table(code, game)
    for name, team in cards.teams.items():
        person = player if name == cards.seat else None
        events.append(ev.Seated(name, team, person, cards.bots.get(name)))
    events += [ev.Styled(name, style) for name, style in cards.styles]
    for team, piles in cards.layouts.items():
        if (reserve := Position(game, piles).reserve_left) != game.reserve:
            events.append(ev.Handicapped(team, reserve))
    if attempt.kind == "daily":
        events.append(ev.Refereed())
    return [*events, ev.Directed("server"), ev.AttemptSet(attempt)]


def deal(cards: SetDeal, rng: Random, table: Table, now: int) -> ev.Events:
    """Deals, unless that has been done. The bots get a new seed, so no other table's is reused."""
    if table.rounds_dealt:
        return []
    columns = table.game.for_teams(len(cards.layouts)).columns
    layouts = {team: dict(piles) for team, piles in cards.layouts.items()}
    return [ev.Dealt(layouts, (), columns, now + COUNTDOWN_MS, seed=rng.getrandbits(62))]
