"""What the feed says. A fact reaches the broker only by being listed here, and no card is."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

from demon_protocol.results import TableListing
from demon_server.rules import scoring
from demon_server.rules.catalogue import CATALOGUE
from demon_server.table.race import standings
from demon_server.table.state import Finisher, MatchResult, Table
from demon_server.table.view.views import Names, shown_name

Fields: TypeAlias = dict[str, object]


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
        round=len(table.sheet) + (not table.between_rounds),
        winner=standings.sole_winner(table),
        teams=[team | _standing_in_round(table, str(team["team"])) for team in teams],
    )


def result_payload(alias: str, table_alias: str, result: MatchResult, table: Table) -> bytes:
    """It calls people by their seats, until `with_names` names them."""
    ranked = standings.ranked(result.finishers)
    return _encode(
        id=alias,
        table=table_alias,
        public=table.public,
        game=result.game,
        title=CATALOGUE[result.game].title,
        standard_rules=result.standard_rules,
        ended_at=result.ended_at,
        rounds=result.rounds,
        winner=None if standings.is_tied(ranked) else result.winner,
        teams=[_team(each, {}) for each in ranked],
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
    if table.round is None or team not in table.round.layouts:
        return {"founded": None, "reserve": None, "score": None}
    if table.between_rounds and table.sheet and table.sheet[-1]["round"] == table.round.id:
        final = table.sheet[-1]["scores"][team]
        return {"founded": final["founded"], "reserve": final["left"], "score": final["score"]}
    founded, left = table.round.founded(team), table.round.position(team).reserve_left
    score = scoring.points(table.game, founded=founded, left=left, bonus=0)
    return {"founded": founded, "reserve": left, "score": score}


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
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
