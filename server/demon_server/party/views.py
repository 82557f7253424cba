"""What guests and big screens are told of a party. A player's id is never among it."""

from collections.abc import Sequence

from demon_protocol.party import MAX_GUESTS, GuestView, PartyNotice, PartyTable, TournamentView
from demon_server.party.free_play import own_table
from demon_server.party.standings import ranked, standing
from demon_server.party.state import Party, Tournament
from demon_server.party.tournament import final_size
from demon_server.rules.catalogue import CATALOGUE
from demon_server.table.state import Table
from demon_server.table.views import Names


def party_view(
    party: Party, name: str, tables: Sequence[Table], names: Names, now: int, *, reserves: bool
) -> PartyNotice:
    """`reserves` change with every play, which is more news than a playing phone needs."""
    tournament = party.tournament
    numbers = {table.code: number for number, table in enumerate(tables, 1)}
    guests: dict[str, GuestView] = {}
    for player, guest in party.guests.items():
        if not (guest.expected(now) or (tournament and tournament.has_played(player))):
            continue
        away = guest.away_since is not None
        row = guests[player] = GuestView(guest=guest.number, name=names[player], away=away, score=0)
        if (table := own_table(tables, player)) and (seat := table.seat_of(player)):
            team = table.seats[seat].team
            row["table"], row["score"] = numbers[table.code], table.totals.get(team, 0)
            if reserves and not table.between_rounds and team in table.dealt.layouts:
                row["reserve"] = table.dealt.position(team).reserve_left
    view = PartyNotice(
        type="party",
        name=name,
        guests=_standings(tournament, guests) if tournament else _by_table(guests),
        tables=[PartyTable(code=t.code, playing=not t.between_rounds) for t in tables],
        host=False,
    )
    if tournament:
        view["tournament"] = _tournament_view(tournament, len(party.expected(now)), now)
    return view


def _by_table(guests: dict[str, GuestView]) -> list[GuestView]:
    return sorted(guests.values(), key=lambda row: (row.get("table", MAX_GUESTS), -row["score"]))


def _standings(tournament: Tournament, guests: dict[str, GuestView]) -> list[GuestView]:
    order = ranked(tournament, guests)
    standings = [standing(tournament, player) for player in order]
    for player, own in zip(order, standings, strict=True):
        row = guests[player]
        row["place"], row["points"], row["score"] = standings.index(own) + 1, own.points, own.score
        if own.finalist:
            row["final"] = own.final
        if (
            0 < len(tournament.results) <= tournament.plan.rounds
            and player in tournament.results[-1]
        ):
            row["gained"] = tournament.results[-1][player].points
    return [guests[player] for player in order]


def _tournament_view(tournament: Tournament, players: int, now: int) -> TournamentView:
    plan, phase = tournament.plan, tournament.phase
    view = TournamentView(
        phase=phase,
        title=CATALOGUE[plan.game].title,
        round=tournament.round,
        rounds=plan.rounds,
        finals=plan.finals,
        finalists=final_size(tournament, players),
        held=tournament.held,
    )
    if phase == "playing" or (
        phase == "break" and not tournament.held and now < tournament.ends_at
    ):
        view["ends_at"] = tournament.ends_at
    return view
