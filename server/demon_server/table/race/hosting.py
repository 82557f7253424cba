"""What the host may do."""

from collections.abc import Mapping
from dataclasses import replace

from demon_protocol import requests
from demon_protocol.limits import DEFAULT_BOT_LEVEL, MAX_PARTNERS, MAX_SEATS
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.rules import options
from demon_server.rules.game import Game
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race import rulings, styles
from demon_server.table.state import Seat, Table


def race_game(name: str, rules: Mapping[str, object]) -> Game:
    game = options.configure(name, rules)
    if game.kind != "race":
        raise Refusal("bad_rules", Phrase("table-solo-game", game=game.name))
    return game


def configure(table: Table, host: str, command: requests.Configure) -> ev.Events:
    public = table.public if command.public is None else command.public
    locked = table.locked if command.locked is None else command.locked
    if table.supervised and (public or locked):
        raise Refusal("not_host", Phrase("table-club-access"))
    events: ev.Events = [ev.AccessSet(public, locked)]
    game = table.game
    if command.game is not None or command.rules is not None:
        game = race_game(command.game or game.name, command.rules or {})
        if game != table.game:
            _require_between_matches(table, Phrase("table-rules-fixed"))
    game = replace(
        game, handicap=command.handicap or game.handicap, marking=command.marking or game.marking
    )
    if game == table.game:
        return events
    if not table.between_rounds:
        raise Refusal("out_of_turn", Phrase("table-between-rounds-only"))
    if not table.between_matches:
        if game.handicap != table.game.handicap:
            is_on = game.handicap == "auto"
            events.append(rulings.ruled(table, host, "handicap", value=int(is_on)))
        if game.marking != table.game.marking:
            is_on = game.marking == "allowed"
            events.append(rulings.ruled(table, host, "marking", value=int(is_on)))
    return [*events, ev.RulesSet(game.name, options.rule_values(game))]


def add_bot(table: Table, level: int) -> ev.Events:
    if seated := seating.new_seat(table, None, level):
        return styles.with_styles(seated)
    raise Refusal("full", Phrase("table-seats-taken", seats=MAX_SEATS))


def set_seat(table: Table, host: str, command: requests.SetSeat) -> ev.Events:
    name, seat = command.seat, _seat(table, command.seat)
    events: ev.Events = []
    level = seat.bot
    if command.team not in (None, seat.team):
        events += _join_team(table, name, command.team or "")
    if command.reserve is not None:
        events.append(ev.Handicapped(command.team or seat.team, command.reserve))
        if not table.between_matches and command.reserve != table.reserve_of(seat.team):
            events.append(rulings.ruled(table, host, "reserve", name, command.reserve))
    if command.stand_in is not None:
        if seat.player is None or seat.present:
            raise Refusal("out_of_turn", Phrase("table-stand-in-only-away"))
        level = (command.level or DEFAULT_BOT_LEVEL) if command.stand_in else None
        events.append(ev.BotSet(name, level))
    elif command.level is not None:
        if seat.bot is None:
            raise Refusal("out_of_turn", Phrase("table-no-level"))
        level = command.level
        events.append(ev.BotSet(name, level))
    if command.style is not None:
        events.append(styles.set_style(name, level, command.style))
    return events


def remove(table: Table, host: str, name: str) -> ev.Events:
    player = _seat(table, name).player
    if name == host:
        raise Refusal("out_of_turn", Phrase("table-remove-self"))
    if player and table.supervised:
        raise Refusal("not_host", Phrase("table-remove-organiser-only"))
    if name == table.owner or (player and player == table.founder):
        raise Refusal("not_host", Phrase("table-remove-owner"))
    if player is None and table.between_matches:
        return [ev.Unseated(name)]
    events: ev.Events = [ev.BotSet(name, None), *seating.vacate(table, name)]
    return events if player is None or player in table.removed else [*events, ev.Barred(player)]


def _join_team(table: Table, name: str, team: str) -> ev.Events:
    """A handicap goes with its player. Partners who each had one get the mean."""
    _require_between_matches(table, Phrase("table-teams-fixed"))
    if team not in seating.PLACES:
        raise Refusal("malformed", f"Teams are numbered from 1 to {MAX_SEATS}.")
    if sum(seat.team == team for seat in table.seats.values()) >= MAX_PARTNERS:
        raise Refusal("full", Phrase("table-team-full", team=team, partners=MAX_PARTNERS))
    own = table.reserves.get(table.seats[name].team)
    if own is None:
        return [ev.Teamed(name, team)]
    return [ev.Teamed(name, team), ev.Handicapped(team, (own + table.reserves.get(team, own)) // 2)]


def _seat(table: Table, name: str) -> Seat:
    if name not in table.seats:
        raise Refusal("out_of_turn", Phrase("table-seat-empty"))
    return table.seats[name]


def _require_between_matches(table: Table, refusal: Phrase) -> None:
    if not table.between_matches:
        raise Refusal("out_of_turn", refusal)
