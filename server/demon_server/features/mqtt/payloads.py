"""What the feed says. A fact reaches the broker only by being listed here, and no card is."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Final, TypeAlias

from demon_protocol.languages.encoding import worded
from demon_protocol.results import TableListing
from demon_server.rules import scoring
from demon_server.rules.catalogue import CATALOGUE
from demon_server.table.race import standings
from demon_server.table.state import Finisher, MatchResult, Table
from demon_server.table.view.views import Names, shown_name

Fields: TypeAlias = dict[str, object]

_ROUND_FIELDS: Final = ("founded", "reserve", "score", "allowance")


def listing_payload(alias: str, listing: TableListing, public_url: str | None) -> bytes:
    return _encode(
        id=alias,
        code=listing["code"],
        link=public_url and f"{public_url}/t/{listing['code']}",
        title=listing["title"],
        house_rules=listing["house_rules"],
        host=listing["host"],
        phase=listing["phase"],
        people=listing["people"],
        bots=listing["bots"],
    )


def scores_payload(alias: str, table: Table, names: Names) -> bytes:
    game = table.record.game if table.record else table.game
    ranked = standings.of_table(table)
    teams = [_team(each, names) for each in ranked]
    if not table.record:
        # Those who have yet to be dealt in have no place.
        waiting: dict[str, list[Fields]] = defaultdict(list)
        for name, seat in table.seats.items():
            if all(each.team != seat.team for each in ranked):
                waiting[seat.team].append(
                    _player(Finisher(seat.player, seat.team, 0, seat.left, name), names)
                )
        teams += [
            {"team": team, "players": players, "total": 0, "place": None}
            for team, players in waiting.items()
        ]
    return _encode(
        id=alias,
        public=table.public,
        game=game.name,
        title=CATALOGUE[game.name].title,
        phase=table.phase,
        adjourned=table.adjourned,
        round=len(table.sheet) + (not table.between_rounds),
        winner=standings.sole_winner(table),
        teams=[team | _standing_in_round(table, str(team["team"])) for team in teams],
    )


def result_payload(alias: str, table_alias: str, result: MatchResult, table: Table) -> bytes:
    """It calls people by their seats, until `with_names` names them."""
    ranked = standings.ranked(result.finishers)
    allowances = {tally.team: tally.allowance for tally in result.tallies}
    return _encode(
        id=alias,
        table=table_alias,
        public=table.public,
        game=result.game,
        title=CATALOGUE[result.game].title,
        standard_rules=result.standard_rules,
        ended_at=result.ended_at,
        rounds=result.rounds,
        ended_early=result.ended_early,
        winner=None if standings.is_tied(ranked) else result.winner,
        teams=[_team(each, {}) | {"allowance": allowances.get(each.team, 0)} for each in ranked],
    )


def people_in(result: MatchResult) -> list[str]:
    """Their ids, in the order of its payload."""
    members = (member for each in standings.ranked(result.finishers) for member in each.members)
    return [member.player for member in members if member.player]


def with_names(payload: bytes, names: Sequence[str]) -> bytes:
    """A result's payload, with these names for its people."""
    fields = json.loads(payload)
    people = [each for team in fields["teams"] for each in team["players"] if not each["bot"]]
    for person, name in zip(people, names, strict=True):
        person["name"] = name
    return _encode(**fields)


def _standing_in_round(table: Table, team: str) -> Fields:
    """For the round under way, or else the last one that counts."""
    round_ = table.round
    if round_ and table.between_rounds and (round_.void or _was_scored(table, round_.id)):
        if final := table.sheet[-1]["scores"].get(team):
            return _round(
                final["founded"], final["left"], final["score"], final.get("allowance", 0)
            )
    elif round_ and team in round_.layouts:
        founded, left = round_.founded(team), round_.position(team).reserve_left
        score = scoring.points(table.game, founded=founded, left=left, bonus=0)
        return _round(founded, left, score, round_.allowances.get(team, 0))
    return dict.fromkeys(_ROUND_FIELDS)


def _was_scored(table: Table, round_id: int) -> bool:
    return bool(table.sheet) and table.sheet[-1]["round"] == round_id


def _round(*figures: int) -> Fields:
    return dict(zip(_ROUND_FIELDS, figures, strict=True))


def _team(standing: standings.Standing, names: Names) -> Fields:
    players = [_player(member, names) for member in standing.members]
    return {
        "team": standing.team,
        "players": players,
        "total": standing.total,
        "place": standing.place,
    }


def _player(finisher: Finisher, names: Names) -> Fields:
    name = shown_name(finisher.player, finisher.seat, names)
    return {"name": name, "bot": finisher.player is None, "left": finisher.left}


def _encode(**fields: object) -> bytes:
    return json.dumps(worded(fields), ensure_ascii=False, separators=(",", ":")).encode()
