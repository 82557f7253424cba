"""What guests and big screens are told of an evening. A player's id is never among it."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from demon_protocol.party import (
    MAX_GUESTS,
    GuestView,
    PartyNotice,
    PartyTable,
    RacerView,
    RemovedGuest,
    TournamentView,
)
from demon_server.features.clubs.evening import waiting
from demon_server.features.clubs.evening.free_play import own_table
from demon_server.features.clubs.evening.standings import ranked, standing
from demon_server.features.clubs.evening.state import Evening
from demon_server.features.clubs.evening.tournament import final_size, qualifiers
from demon_server.features.clubs.model.state import Club
from demon_server.rules.catalogue import CATALOGUE
from demon_server.table.race import standings as table_standings
from demon_server.table.state import Table
from demon_server.table.view.views import Names, shown_name


def party_view(
    evening: Evening,
    club: Club,
    tables: Sequence[Table],
    table_times: Mapping[str, int],
    names: Names,
    now: int,
) -> PartyNotice:
    """The whole view, for an organiser's big screen. `narrowed` makes anyone else's from it."""
    tournament = evening.tournament
    numbers = {table.code: number for number, table in enumerate(tables, 1)}
    guests: dict[str, GuestView] = {}
    for player in evening.listed(now):
        guest = evening.guests[player]
        away = guest.away_since is not None
        row = guests[player] = GuestView(guest=guest.number, name=names[player], away=away, score=0)
        if (table := own_table(tables, player)) and (seat := table.seat_of(player)):
            row["table"] = numbers[table.code]
            _add_figures(row, table, seat)
    # Removing a guest does not change how a tournament ended.
    for player, number in evening.removed.items():
        if tournament and player in tournament.placed:
            guests[player] = GuestView(guest=number, name=names[player], away=True, score=0)
    view = PartyNotice(
        type="party",
        club=club.code,
        name=club.name,
        guests=_standings(evening, guests, now) if tournament else _by_table(guests),
        bots=[bot for n, table in enumerate(tables, 1) for bot in _bots(table, n)],
        tables=[_table_view(table, names) for table in tables],
        host=True,
        removed=[
            RemovedGuest(guest=number, name=names[member.player])
            for number, member in club.members.items()
            if member.removed
        ],
    )
    if tournament:
        view["tournament"] = _tournament_view(evening, tables, table_times, now)
    return view


def narrowed(view: PartyNotice, *, host: bool, watcher: bool, playing: bool) -> PartyNotice:
    """What changes with each play, or each second, goes only to those who are shown it."""
    view = view.copy()
    view["host"] = host
    if not host:
        del view["removed"]
    if not watcher:
        del view["bots"]
        view["guests"] = [row.copy() for row in view["guests"]]
        for row in view["guests"]:
            row.pop("reserve", None)
    if playing and "tournament" in view and view["tournament"]["phase"] == "playing":
        view["tournament"] = view["tournament"].copy()
        view["tournament"].pop("left_s", None)
    return view


def _bots(table: Table, number: int) -> Iterator[RacerView]:
    for name, seat in table.seats.items():
        if seat.player is None and not seat.left:
            row = RacerView(name=shown_name(None, name, {}), table=number, score=0)
            _add_figures(row, table, name)
            yield row


def _add_figures(row: RacerView, table: Table, name: str) -> None:
    """After a match, a seat may have changed hands, and its newcomer has no place."""
    sitter = (name, table.seats[name].player)
    for team in table_standings.of_table(table):
        if any((member.seat, member.player) == sitter for member in team.members):
            row["score"] = team.total
            if table.sheet:
                row["place"] = team.place
            if not table.between_rounds and team.team in table.dealt.layouts:
                row["reserve"] = table.dealt.position(team.team).reserve_left


def _table_view(table: Table, names: Names) -> PartyTable:
    view = PartyTable(code=table.code, playing=not table.between_rounds)
    if table.phase == "paused":
        view["paused"] = True
    if table.winner and not table.directed_by:
        view["winners"] = [
            shown_name(each.player, each.seat, names)
            for team in table_standings.of_table(table)
            if team.place == 1
            for each in team.members
        ]
    return view


def _by_table(guests: dict[str, GuestView]) -> list[GuestView]:
    return sorted(
        guests.values(),
        key=lambda row: (row.get("table", MAX_GUESTS), row.get("place", MAX_GUESTS)),
    )


def _standings(evening: Evening, guests: dict[str, GuestView], now: int) -> list[GuestView]:
    """Whoever came too late to be dealt in is listed last, with no place."""
    tournament = evening.tournament
    assert tournament
    over = tournament.phase == "finished"
    order = ranked(tournament, tournament.placed if over else filter(tournament.takes_part, guests))
    qualifying = (
        [] if over or evening.finalists else qualifiers(evening, evening.expected(now), now)
    )
    standings = [standing(tournament, player) for player in order]
    for player, own in zip(order, standings, strict=True):
        row = guests[player]
        row["place"], row["points"], row["score"] = standings.index(own) + 1, own.points, own.score
        if own.finalist:
            row["final"] = own.final
        if player in qualifying:
            row["qualifies"] = True
        if (
            0 < len(tournament.results) <= tournament.plan.rounds
            and player in tournament.results[-1]
        ):
            row["gained"] = tournament.results[-1][player].points
    return [guests[player] for player in dict.fromkeys([*order, *guests])]


def _tournament_view(
    evening: Evening, tables: Sequence[Table], table_times: Mapping[str, int], now: int
) -> TournamentView:
    tournament = evening.tournament
    assert tournament
    plan = tournament.plan
    view = TournamentView(
        phase=tournament.phase,
        title=CATALOGUE[plan.game].title,
        round=tournament.round,
        rounds=plan.rounds,
        finals=plan.finals,
        round_s=plan.round_ms // 1000,
        finalists=final_size(evening, now),
        held=tournament.held,
        finishing=tournament.finishing,
    )
    if tournament.too_few:
        view["uncounted"] = True
    if tournament.phase == "playing":
        wait = waiting.for_round(evening, tables, table_times, now)
        view["left_s"] = ceil(wait.left_ms / 1000)
        if wait.deserted:
            view["deserted"] = True
    elif (left_ms := waiting.pause_left_ms(tournament, now)) is not None:
        view["left_s"], view["paused"] = ceil(left_ms / 1000), True
    elif tournament.is_counting_down and now < tournament.ends_at:
        view["left_s"] = ceil((tournament.ends_at - now) / 1000)
    return view
