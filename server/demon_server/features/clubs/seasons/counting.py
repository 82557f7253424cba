"""Changes to a club's ledger: another match, and the end of a season."""

from collections.abc import Mapping

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.model.state import Club
from demon_server.features.clubs.seasons.state import Closing, Form, Ledger, Match, Season
from demon_server.features.clubs.seasons.summary import Summary


def add(ledger: Ledger, match: Match, form: Mapping[int, float]) -> None:
    """`form` is what the match showed of each member's. A late one replaces none that is newer."""
    ledger.recent.append(match)
    ledger.seasons[-1].count += 1
    for line in match.lines:
        if line.member:
            known = ledger.played.setdefault(line.member, None)
            if line.member in form and (known is None or known.at <= match.at):
                ledger.played[line.member] = Form(match.at, form[line.member])


def turn_page(ledger: Ledger) -> None:
    ledger.pages.append(max(match.at for match in ledger.recent))
    ledger.recent = []


def season_of(ledger: Ledger, number: int | None) -> int:
    if number is not None and not 1 <= number <= len(ledger.seasons):
        raise Refusal("out_of_turn", Phrase("season-unknown"))
    return number or len(ledger.seasons)


def gone(club: Club, summary: Summary) -> tuple[int, ...]:
    """Those who have played in the open season, and have since left, or been removed or erased."""
    active = club.active
    return tuple(number for number in summary.records if number not in active)


def close(ledger: Ledger, club: Club, summary: Summary, name: str | None, now: int) -> None:
    """`summary` is of the whole open season."""
    season, absent = ledger.seasons[-1], gone(club, summary)
    season.name = name
    season.closing = Closing(now, summary.standings(absent).leaders, len(club.merges), absent)
    ledger.seasons.append(Season(first=ledger.count))
