"""What a club does at its tables. At a tournament's, it takes the place of a host."""

from random import Random

from demon_server.features.clubs.evening import waiting
from demon_server.features.clubs.evening.state import Evening
from demon_server.features.clubs.model import keeping_order
from demon_server.features.clubs.model.state import Club
from demon_server.rules.game import Game
from demon_server.rules.options import rule_values
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race import match
from demon_server.table.race.hosting import race_game
from demon_server.table.state import Table


def next_events(
    club: Club, evening: Evening, rng: Random, table: Table, now: int, *, overdue: bool
) -> ev.Events:
    """The events that bring a table into line with its club. `now` is on the table's clock.

    `overdue` says that the round waits no longer for tables that have been deserted.
    """
    # A card that is being judged is settled first.
    if table.round and table.round.claims:
        return []
    if club.closed:
        return seating.close(table)
    if events := _follow_members(club, table) or _follow_silences(club, table):
        return events
    if not table.directed_by:
        return _follow_rules(club, table) if table.code in evening.outdated else []
    if evening.tournament is None:
        return []
    if table.phase == "lobby" and table.seats:
        return match.deal_round(table, now, rng)
    if table.between_rounds or table.dealt.out:
        return []
    given_up = overdue and not waiting.is_attended(table)
    if given_up or not waiting.deal_left_ms(evening.tournament, table, now):
        return match.end_round(table, now)
    return []


def game_of(club: Club) -> Game:
    return race_game(club.game, club.rules)


def unseat(player: str, table: Table, now: int) -> ev.Events:
    return seating.leave(table, player)


def _follow_rules(club: Club, table: Table) -> ev.Events:
    game = game_of(club)
    if table.game == game or not table.between_matches:
        return []
    return [ev.RulesSet(game.name, rule_values(game))]


def _follow_silences(club: Club, table: Table) -> ev.Events:
    wanted = keeping_order.silenced(club)
    return [ev.Silenced(each, each in wanted) for each in sorted(wanted ^ set(table.silenced))]


def _follow_members(club: Club, table: Table) -> ev.Events:
    seats = {seat.player: name for name, seat in table.seats.items() if seat.player}
    for member in club.members.values():
        own = seats.get(member.player)
        if own and not member.active and not table.seats[own].left:
            return seating.vacate(table, own)
        for player in member.former:
            if player in seats and (events := _hand_over(table, seats[player], member.player)):
                return events
    return []


def _hand_over(table: Table, name: str, player: str) -> ev.Events:
    """A place in a match goes to a member's new player, unless that has a place in it too."""
    seat, own = table.seats[name], table.seat_of(player)
    if _is_in_match(table, name) and not (own and _is_in_match(table, own)):
        handed = ev.Seated(name, seat.team, player, None)
        return [ev.Unseated(own), handed] if own else [handed]
    return [] if seat.left else seating.vacate(table, name)


def _is_in_match(table: Table, name: str) -> bool:
    if table.between_matches:
        return table.phase == "lobby" and bool(table.directed_by)
    team = table.seats[name].team
    return team in table.totals or team in table.dealt.layouts
