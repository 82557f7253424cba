"""What a bot is shown: the parts of a player's view that it uses, made by the same functions."""

from collections.abc import Iterator
from functools import partial

from demon_protocol.cards import RESERVE, Card
from demon_server.bots.view import BotView
from demon_server.rules.moves import why_not_turn
from demon_server.rules.offers import offers
from demon_server.table.state import Round, Table
from demon_server.table.view import views


def bot_view(table: Table, name: str) -> BotView:
    round_, team = table.dealt, table.seats[name].team
    game, position = round_.game, round_.position(team)
    return BotView(
        round_id=round_.id,
        shifts=round_.shifts,
        build=game.build,
        draw=game.draw,
        team=team,
        piles=views.layout_view(position)["piles"],
        waste=views.waste_shown(position),
        offers=offers(position),
        can_turn=not why_not_turn(position),
        can_call=views.can_call(position, anyone_out=bool(round_.out)),
        tops=[pile[-1] for pile in round_.foundations],
        landed_at=round_.landed_at,
        rival_reserve_tops=partial(_rival_reserve_tops, round_, team),
        public_view=partial(views.public_view, table, {}),
    )


def fruitless_ms(table: Table, team: str, now: int) -> int:
    """How long ago this team's layout last made progress."""
    return now - max(table.dealt.progress_at.get(team, 0), table.dealt.starts_at)


def _rival_reserve_tops(round_: Round, team: str) -> Iterator[Card]:
    for rival, piles in round_.layouts.items():
        if rival != team:
            yield from views.pile_view(round_.game, RESERVE, piles[RESERVE])[1]
