"""What a club's page is told of a season."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Final, NamedTuple, get_args

from demon_protocol import clubs as pc
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.model.names import MemberNames
from demon_server.features.clubs.seasons.state import Ledger, Line, Match
from demon_server.features.clubs.seasons.summary import BestKind, Standings, Summary, merit
from demon_server.rules.catalogue import CATALOGUE
from demon_server.table.view.views import shown_name

#: About as many points as a chart on a phone can tell apart.
_FORM_EVENINGS: Final = 30


class SeasonReport(NamedTuple):
    """All that the views of one season are made from."""

    listing: pc.SeasonListing
    summary: Summary
    standings: Standings
    names: MemberNames


def listings(ledger: Ledger, started_at: int, names: MemberNames) -> list[pc.SeasonListing]:
    """`started_at` is the club's."""
    rows = []
    for number, season in enumerate(ledger.seasons, 1):
        name = season.name or Phrase("season-numbered", number=number)
        row = pc.SeasonListing(
            season=number, name=name, started_at=started_at, matches=season.count
        )
        if closing := season.closing:
            row["closed_at"] = started_at = closing.at
            row["champions"] = [names.named(each) for each in closing.champions]
        rows.append(row)
    return rows


def season_view(
    report: SeasonReport, standings: list[pc.MemberStanding], evenings: list[pc.EveningListing]
) -> pc.SeasonView:
    """The caller collects the two long lists, from `standing_rows` and `evening_rows`."""
    needed = report.standings.needed
    return pc.SeasonView(
        **report.listing,
        needed=needed,
        method=Phrase("season-method", needed=needed),
        standings=standings,
        evenings=evenings,
        bests=list(_bests(report)),
    )


def standing_rows(report: SeasonReport) -> Iterator[pc.MemberStanding]:
    earlier = len(report.summary.evenings) - _FORM_EVENINGS
    for number, record in report.standings.records.items():
        form = [(n, round(sum(own) / len(own))) for n, own in record.points.items() if n > earlier]
        row = pc.MemberStanding(
            name=report.names.name(number),
            average=record.average,
            matches=record.matches,
            wins=record.wins,
            evenings=len(record.points),
            form=form,
        )
        if "member" in report.names.named(number):
            row["member"] = number
        if place := report.standings.places.get(number):
            row["place"] = place
        yield row


def evening_matches(report: SeasonReport, evening: int) -> Iterator[pc.ClubMatch]:
    if not 1 <= evening <= len(report.summary.evenings):
        raise Refusal("out_of_turn", Phrase("season-unknown-evening"))
    return (match_view(report, match) for match in report.summary.evenings[evening - 1])


def match_view(report: SeasonReport, match: Match) -> pc.ClubMatch:
    return pc.ClubMatch(
        at=match.at,
        title=CATALOGUE[match.game].title,
        rounds=match.rounds,
        tournament=match.tournament,
        players=[_player(report, line) for line in match.lines],
    )


def head_to_head(report: SeasonReport, member: int) -> list[pc.HeadToHead]:
    """Partners are no rivals. A member with no row in the standings has no record to show."""
    summary, records = report.summary, report.standings.records
    #: By rival, how often the member was ahead (1), behind (-1) and level (0).
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    evenings = records[member].points if member in records else {}
    for match in chain.from_iterable(summary.evenings[number - 1] for number in evenings):
        lines = summary.counted(match)
        if own := lines.get(member):
            for rival, line in lines.items():
                if line.team != own.team and rival in records:
                    met[rival][(own.place < line.place) - (own.place > line.place)] += 1
    return [
        pc.HeadToHead(**report.names.named(rival), ahead=each[1], behind=each[-1], level=each[0])
        for rival, each in sorted(met.items(), key=lambda item: -item[1].total())
    ]


def _player(report: SeasonReport, line: Line) -> pc.MatchPlayer:
    if line.member is None:
        named = pc.ClubPlayer(name=shown_name(None, line.seat, {}))
    else:
        named = report.names.named(report.summary.merged.get(line.member, line.member))
    row = pc.MatchPlayer(name=named["name"], place=line.place, total=line.total)
    if "member" in named:
        row["member"] = named["member"]
    if line.points is not None:
        row["points"] = line.points
    return row


def evening_rows(report: SeasonReport) -> Iterator[pc.EveningListing]:
    for evening, matches in enumerate(report.summary.evenings, 1):
        points = report.summary.points[evening - 1]
        averages = {member: sum(own) / len(own) for member, own in points.items()}
        top = max(averages.values(), default=0)
        yield pc.EveningListing(
            evening=evening,
            at=matches[0].at,
            matches=len(matches),
            players=len(averages),
            best=[report.names.named(n) for n, own in averages.items() if own == top],
        )


def _bests(report: SeasonReport) -> Iterator[pc.Best]:
    records = report.standings.records
    for kind in get_args(BestKind):
        if marks := {
            n: record.marks[kind] for n, record in records.items() if kind in record.marks
        }:
            best = max(marks.values(), key=lambda mark: (merit(kind, mark.value), -mark.at))
            holders = [report.names.named(n) for n in marks if marks[n].value == best.value]
            yield pc.Best(kind=kind, value=best.value, holders=holders, at=best.at)
