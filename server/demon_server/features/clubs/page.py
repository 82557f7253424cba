"""What a club's page is told, but for its seasons' results. A player's id is never among it."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b

from demon_protocol import clubs as pc
from demon_server.features.clubs.evening import dealer, presence
from demon_server.features.clubs.evening.state import Where
from demon_server.features.clubs.model import access, succession
from demon_server.features.clubs.model.access import Visitor
from demon_server.features.clubs.model.names import MemberNames
from demon_server.features.clubs.model.state import Club, Member
from demon_server.features.clubs.seasons.state import Ledger
from demon_server.features.clubs.seasons.views import listings
from demon_server.features.clubs.storage import StoredClub
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.options import house_rules
from demon_server.table.state import Table
from demon_server.table.view.views import shown_name


def page_view(
    stored: StoredClub, tables: Sequence[Table], names: MemberNames, date: int
) -> pc.ClubNotice:
    """The whole view, for an organiser. `narrowed` makes each visitor's from it."""
    club, evening, ledger = stored.club.value, stored.evening.value, stored.ledger.value
    here, numbers = presence.here(evening), club.numbers()
    view = pc.ClubNotice(
        type="club",
        code=club.code,
        name=club.name,
        game=club.game,
        title=CATALOGUE[club.game].title,
        rules=club.rules,
        house_rules=house_rules(dealer.game_of(club)),
        members=[_member(n, club.members[n], names, here) for n in succession.by_seniority(club)],
        organiser=True,
        removed=[names.named(n) for n, member in club.members.items() if member.removed],
        tables=[
            _table(table, club, numbers, names)
            for table in tables
            if table.kept_for_good or any(seat.present for seat in table.people.values())
        ],
        seasons=listings(ledger, club.started_at, names),
        revision=_revision(club, ledger, names),
    )
    if heir := succession.heir(club, here, date):
        view["heir"] = heir
    if evening.tournament:
        view["tournament"] = evening.tournament.phase
    return view


def narrowed(view: pc.ClubNotice, club: Club, visitor: Visitor) -> pc.ClubNotice:
    view = view.copy()
    if not access.is_organiser(club, visitor):
        view["organiser"] = False
        del view["removed"]
    if number := club.active_number_of(visitor.player):
        view["you"] = number
    return view


def _member(
    number: int, member: Member, names: MemberNames, here: Mapping[str, Where]
) -> pc.MemberView:
    row = pc.MemberView(
        member=number, name=names.name(number), organiser=member.organiser, seen_at=member.seen_at
    )
    if where := here.get(member.player):
        row["here"] = where
    if names.is_renamed(number):
        row["renamed"] = True
    return row


def _table(
    table: Table, club: Club, numbers: Mapping[str, int], names: MemberNames
) -> pc.ClubTable:
    totals = {} if table.between_matches and not table.directed_by else table.totals
    players = []
    for name, seat in table.seats.items():
        if seat.player is None:
            if seat.left:
                continue
            row = pc.ClubSeat(name=shown_name(None, name, {}))
        else:
            number = numbers.get(seat.player)
            if not (number and club.members[number].active):
                continue
            if not (seat.present or seat.team in totals):
                continue
            row = pc.ClubSeat(member=number, name=names.name(number))
        if seat.team in totals:
            row["total"] = totals[seat.team]
        players.append(row)
    view = pc.ClubTable(
        code=table.code,
        title=CATALOGUE[table.game.name].title,
        playing=not table.between_rounds and any(seat.present for seat in table.people.values()),
        rounds=0 if table.between_matches else len(table.sheet),
        players=sorted(players, key=lambda row: ("total" not in row, -row.get("total", 0))),
    )
    if table.directed_by:
        view["tournament"] = True
    return view


def _revision(club: Club, ledger: Ledger, names: MemberNames) -> str:
    active = club.active
    players = [(names.name(number), number in active) for number in ledger.played]
    facts = (ledger.count, len(ledger.seasons), len(club.merges), players)
    return blake2b(repr(facts).encode(), digest_size=8).hexdigest()
