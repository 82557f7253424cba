"""What the feed says. A fact reaches the broker only by being listed here, and no card is."""

import json
from collections import defaultdict
from typing import TypeAlias

from demon_protocol.results import TableListing
from demon_server.rules import scoring
from demon_server.rules.catalogue import CATALOGUE
from demon_server.table.state import Finisher, MatchResult, Table
from demon_server.table.views import Names, seat_name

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
    players: dict[str, list[Fields]] = defaultdict(list)
    for name, seat in table.seats.items():
        players[seat.team].append(
            {"name": seat_name(table, name, names), "bot": seat.player is None, "left": seat.left}
        )
    return _encode(
        id=alias,
        public=table.public,
        game=table.game.name,
        title=CATALOGUE[table.game.name].title,
        phase=table.phase,
        round=len(table.sheet) + (not table.between_rounds),
        winner=table.winner,
        teams=[
            {"team": team, "players": members, "total": table.totals.get(team, 0)}
            | _standing_in_round(table, team)
            for team, members in players.items()
        ],
    )


def result_payload(
    alias: str, table_alias: str, result: MatchResult, table: Table, names: Names
) -> bytes:
    teams: dict[tuple[str, int], list[Fields]] = defaultdict(list)
    for one in sorted(result.finishers, key=lambda one: (one.team != result.winner, -one.total)):
        teams[one.team, one.total].append(
            {"name": _finisher_name(one, table, names), "bot": one.player is None, "left": one.left}
        )
    return _encode(
        id=alias,
        table=table_alias,
        public=table.public,
        game=result.game,
        title=CATALOGUE[result.game].title,
        standard_rules=result.standard_rules,
        ended_at=result.ended_at,
        rounds=result.rounds,
        winner=result.winner,
        teams=[
            {"team": team, "players": members, "total": total}
            for (team, total), members in teams.items()
        ],
    )


def _standing_in_round(table: Table, team: str) -> Fields:
    if table.round is None or team not in table.round.layouts:
        return {"founded": None, "reserve": None, "score": None}
    if table.between_rounds and table.sheet:
        final = table.sheet[-1]["scores"][team]
        return {"founded": final["founded"], "reserve": final["left"], "score": final["score"]}
    founded, left = table.round.founded(team), table.round.position(team).reserve_left
    score = scoring.points(table.game, founded=founded, left=left, bonus=0)
    return {"founded": founded, "reserve": left, "score": score}


def _finisher_name(finisher: Finisher, table: Table, names: Names) -> str:
    """A result knows players and teams, not seats, and a seat may have gone since."""
    for name, seat in table.seats.items():
        if (seat.player, seat.team) == (finisher.player, finisher.team):
            return seat_name(table, name, names)
    return names.get(finisher.player, "Player") if finisher.player else "Bot"


def _encode(**fields: object) -> bytes:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
