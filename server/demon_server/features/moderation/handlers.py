"""The requests by which a player sees who is at the table, and mutes, blocks or reports them."""

from typing import Final
from weakref import WeakKeyDictionary

from demon_protocol import limits
from demon_protocol import moderating as rq
from demon_protocol.notices import Reached
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.features.clubs.model import access
from demon_server.features.clubs.model.keeping_order import is_protected
from demon_server.features.clubs.storage import CLUBS
from demon_server.features.moderation.reports import Line, Reports, latest_round, report_id
from demon_server.limits.ip_limits import IpLimits
from demon_server.limits.rate_limit import RateLimit
from demon_server.live.profile_changes import ProfileChanges
from demon_server.profiles import Profile, change_profile, read_names, read_profiles, shown_name
from demon_server.session.session import Session
from demon_server.store.interface import Store
from demon_server.table.race import visitors

#: They are kept in the profile, which is read often.
MAX_IGNORED: Final = 200
#: For each address: a whole table can report one person at once.
REPORTS_AT_ONCE: Final = 12
REPORTS_A_SECOND: Final = 1 / 150


async def list_people(store: Store, session: Session, request: rq.ListPeople) -> list[rq.Person]:
    """Seats, spectators, and those who have spoken and gone. A host also gets the silenced."""
    live, own = session.at_table(), await session.identify(session.player)
    table = live.table
    club = await CLUBS.read(store, table.club) if table.club else None
    if club:
        hosting = access.is_organiser(club, access.Visitor(session.player, "", session.local))
    else:
        hosting = session.seat is not None and session.seat == table.host
    watching = dict.fromkeys(visitors.watching(table))
    players = [*table.named_players, *watching, *live.chat.heard_by(session.player, table)]
    players += table.silenced[-limits.MAX_SPECTATORS :] if hosting else []
    people = []
    for player, profile in (await read_profiles(store, list(dict.fromkeys(players)))).items():
        if player == session.player or profile.erased:
            continue
        person = _person(table.code, player, profile, own, table.club)
        if (seat := table.seat_of(player)) and not table.seats[seat].left:
            person["seat"] = seat
        elif player in watching:
            person["watching"] = True
        if visitors.is_silenced(table, player):
            person["silenced"] = True
        protected = is_protected(club, player) if club else visitors.why_protected(table, player)
        if player in table.removed or (club and player in club.barred):
            person["removed"] = True
        elif hosting and not protected:
            person["removable"] = True
        people.append(person)
    return people


async def list_ignored(store: Store, session: Session, request: rq.ListIgnored) -> list[rq.Person]:
    own = await session.identify(session.player)
    profiles = await read_profiles(store, list(own.ignoring))
    return [
        _person(session.player, player, profile, own)
        for player, profile in profiles.items()
        if not profile.erased
    ]


async def ignore(
    store: Store, changes: ProfileChanges, session: Session, request: rq.Ignore
) -> None:
    own = await session.identify(session.player)
    player = visitors.among(own.ignoring, session.player, request.who)
    if player is None and session.live:
        player = session.live.chat.find(request.who, session.live.table)
    if player is None and request.how is None:
        return  # It has been undone already.
    player = _other(session, player)
    session.may_stay()
    full = len(own.ignoring) >= MAX_IGNORED
    listed = await read_profiles(store, list(own.ignoring) if full else [])

    def mark(profile: Profile) -> None:
        for each in [player, *(each for each in listed if listed[each].erased)]:
            profile.ignoring.pop(each, None)
        if request.how:
            profile.ignoring[player] = request.how
        if len(profile.ignoring) > MAX_IGNORED:
            raise Refusal("full", Phrase("table-ignoring-too-many", limit=MAX_IGNORED))

    await change_profile(store, session.player, mark)
    await changes.announce(session.player)
    if request.how and session.live and (seat := session.live.table.seat_of(player)):
        session.notify(Reached(type="reached", seat=seat))  # Or their cursor would stay put.


class Reporting:
    def __init__(self, store: Store, clock: Clock, reports: Reports) -> None:
        self._store, self._clock, self._reports = store, clock, reports
        self._limits: WeakKeyDictionary[IpLimits, RateLimit] = WeakKeyDictionary()

    async def report(self, session: Session, request: rq.Report) -> rq.Reported:
        """The chat that goes with it is this node's own copy, and the client sends none."""
        live = session.at_table()
        table = live.table
        about = _other(session, live.chat.find(request.who, table))
        lines = [
            Line(said["at"], author, said["name"], said["text"])
            for said in live.chat.recent()
            if (author := live.chat.find(said["who"], table))
        ]
        await session.identify(session.player)
        fresh = RateLimit(REPORTS_A_SECOND, REPORTS_AT_ONCE)
        if not self._limits.setdefault(session.limits, fresh).spend(self._clock.steady_ms()):
            session.limits.report("reports")
            raise Refusal("too_fast", Phrase("table-reports-too-fast"))
        # A report that would tell the operator nothing new has the same id as the first.
        name = (await read_names(self._store, [about], table.club))[about]
        last_line = [line for line in lines if line.player == about][-1:]
        complaint = (session.player, about, request.reason, request.note)
        evidence = (table.code, latest_round(table), name, last_line)
        kept = await self._reports.file(
            report_id(repr((complaint, evidence))),
            about,
            request.reason,
            by=session.player,
            note=request.note or "",
            table=table,
            lines=lines,
            request=f"{session.player}/{session.instance}/{request.n}" if request.n else None,
        )
        return rq.Reported(lines=kept)


def _other(session: Session, player: str | None) -> str:
    if player is None:
        raise Refusal("out_of_turn", visitors.NOBODY)
    if player == session.player:
        raise Refusal("out_of_turn", Phrase("table-not-yourself"))
    return player


def _person(scope: str, player: str, profile: Profile, own: Profile, club: str = "") -> rq.Person:
    person = rq.Person(who=visitors.alias(scope, player), name=shown_name(player, profile, club))
    if how := own.ignoring.get(player):
        person["ignored"] = how
    return person
