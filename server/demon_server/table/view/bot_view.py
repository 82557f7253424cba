"""What a bot is shown: the parts of a player's view that it uses, made by the same functions."""

from collections.abc import Iterator
from functools import partial

from demon_protocol.cards import RESERVE, STOCK, WASTE, Card
from demon_protocol.views import Pile
from demon_server.bots.memory import Memory
from demon_server.bots.view import BotView
from demon_server.rules.moves import why_not_turn
from demon_server.rules.offers import offers
from demon_server.rules.position import Position
from demon_server.table.state import Round, Table
from demon_server.table.view import views


def bot_view(table: Table, name: str) -> BotView:
    round_, team = table.dealt, table.seats[name].team
    game, position = round_.game, round_.position(team)
    return BotView(
        round_id=round_.id,
        shifts=round_.shifts,
        build=game.build,
        column_moves=game.moves,
        draw=game.draw,
        team=team,
        piles=views.layout_view(position)["piles"],
        waste=views.waste_shown(position),
        offers=offers(position),
        can_turn=not why_not_turn(position),
        can_call=views.can_call(position, anyone_out=bool(round_.out)),
        tops=[pile[-1] for pile in round_.foundations],
        landed_at=round_.landed_at,
        memory=partial(_memory, position),
        rival_reserve_tops=partial(_rival_reserve_tops, round_, team),
        rival_piles=partial(_rival_piles, round_, team),
        public_view=partial(views.public_view, table, {}),
    )


def fruitless_ms(table: Table, team: str, now: int) -> int:
    """How long ago this team's layout last made progress."""
    return now - max(table.dealt.progress_at.get(team, 0), table.dealt.starts_at)


def _memory(position: Position) -> Memory:
    """A turn shows every card that it moves, so one whole pass has shown the stock's order.

    It comes from the table's state, and so is the same on any node and after any restart.
    """
    waste, stock, reserve = position.piles[WASTE], position.piles[STOCK], position.piles[RESERVE]
    hidden = reserve[: views.hidden_in(position.game, RESERVE, len(reserve))]
    if position.recycles:
        return Memory(waste + stock[::-1], frozenset(hidden))
    return Memory((*waste, *[None] * len(stock)), frozenset(hidden + stock))


def _rival_piles(round_: Round, team: str) -> Iterator[dict[str, Pile]]:
    for rival in round_.layouts:
        if rival != team:
            yield views.layout_view(round_.position(rival))["piles"]


def _rival_reserve_tops(round_: Round, team: str) -> Iterator[Card]:
    for rival, piles in round_.layouts.items():
        if rival != team:
            yield from views.pile_view(round_.game, RESERVE, piles[RESERVE])[1]
