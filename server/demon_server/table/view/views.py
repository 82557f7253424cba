"""What each viewer may see. A card reaches a client only by being listed here."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, TypeAlias

from typing_extensions import TypedDict

from demon_protocol.cards import (
    EMPTY,
    STOCK,
    SUITS,
    WASTE,
    Card,
    is_column,
    is_foundation,
    is_reserve,
)
from demon_protocol.phrase import Phrase, Text
from demon_protocol.views import (
    FoundationView,
    HandView,
    LayoutView,
    Pile,
    ResultView,
    RoundView,
    RuleValues,
    RulingView,
    SeatView,
    SoloView,
    StandingPlayer,
    StandingView,
    TableView,
    View,
    YouView,
)
from demon_server.rules import assists, scoring
from demon_server.rules.building import hidden_in_reserve
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.game import Game
from demon_server.rules.moves import why_not_turn
from demon_server.rules.offers import offers
from demon_server.rules.options import house_rules, rule_values
from demon_server.rules.position import Cards, Position, Step, foundation_name
from demon_server.table import clock, seating, solo
from demon_server.table.race import (
    estimate,
    handicap,
    match,
    rated,
    readiness,
    rulings,
    standings,
    stuck,
    styles,
)
from demon_server.table.state import Round, Ruling, Table

#: By player id.
Names: TypeAlias = Mapping[str, str]

_BOT_NAMES: Final = (
    *("Imp", "Sprite", "Goblin", "Pixie", "Gremlin", "Boggart"),
    *("Wisp", "Kobold", "Kelpie", "Banshee", "Troll", "Djinn"),
)


class Private(TypedDict, total=False):
    you: YouView
    hand: HandView


def public_view(table: Table, names: Names) -> View:
    """What a spectator sees. Only its player can come to a solo table."""
    allowances = _allowances(table)
    view = View(
        table=_table_view(table),
        seats={name: _seat_view(table, name, names) for name in table.seats},
        sheet=table.sheet,
        layouts={},
        foundations={},
    )
    if round_ := table.round:
        view["round"] = round_view(table)
        view["layouts"] = {team: layout_view(round_.position(team)) for team in round_.layouts}
        view["foundations"] = {
            foundation_name(i): foundation_view(round_, i) for i in range(len(round_.foundations))
        }
    if table.patience:
        view["solo"] = solo_view(table)
    elif table.round:
        view["standings"] = [_standing_view(each, names) for each in standings.of_table(table)]
    if table.record:
        view["result"] = _result_view(table.record.game, table.set_rounds)
    if table.rulings:
        view["rulings"] = [_ruling_view(table, each, names) for each in table.rulings]
    for name, seat in table.seats.items():
        if seat.team in allowances:
            view["seats"][name]["allowance"] = allowances[seat.team]
    return view


def private_view(table: Table, name: str | None) -> Private:
    """What the player in a seat sees beside the public view."""
    if name is None:
        return {}
    seat = table.seats[name]
    private = Private(you=YouView(seat=name, auto_call=seat.auto_call, auto_found=seat.auto_found))
    if table.round and name in table.round.figures and seat.team in table.round.layouts:
        position = table.round.position(seat.team)
        private["hand"] = hand_view(position, seat.team, anyone_out=bool(table.round.out))
    return private


def shown_name(player: str | None, seat: str, names: Names) -> str:
    """A person's name, or the name of the bot that has that seat."""
    if player is None:
        return _BOT_NAMES[int(seat) - 1] if seat else "Bot"
    return names.get(player, f"Player {seat}")


def round_view(table: Table) -> RoundView:
    round_, game = table.dealt, table.dealt.game
    piles = len(game.ranks) if game.base == "none" else len(SUITS) * game.packs
    view = RoundView(
        id=round_.id,
        number=max(1, len(table.sheet) + (not table.between_rounds)),
        pack=game.pack,
        foundations=piles * len(round_.layouts),
        starts_at=round_.starts_at,
        shifts=round_.shifts,
    )
    if base := round_.position(next(iter(round_.layouts))).base:
        view["base"] = base
    if round_.out:
        view["out"] = round_.out.team
    if table.phase == "playing" and not table.patience:
        view["voters"] = stuck.voters(table)
    return view


def layout_view(position: Position) -> LayoutView:
    game, cards = position.game, position.piles
    piles = {name: pile_view(game, name, cards[name]) for name in position.pile_names}
    return LayoutView(piles=piles, founded=position.cards_gone)


def pile_view(game: Game, name: str, cards: Cards) -> Pile:
    hidden = hidden_in(game, name, len(cards))
    return hidden, list(cards[hidden:])


def carried_card(step: Step) -> Card:
    """The card that is seen to move, or `EMPTY`. One end of its way must be a face-up pile."""
    return step.card if _is_face_up(step.target) or _is_face_up(step.source) else EMPTY


def _is_face_up(pile: str) -> bool:
    return is_column(pile) or is_foundation(pile)


def hidden_in(game: Game, pile: str, size: int) -> int:
    if pile == STOCK:
        return size
    if pile == WASTE:
        return size - 1 if size else 0
    return hidden_in_reserve(game, size) if is_reserve(pile) else 0


def foundation_view(round_: Round, index: int) -> FoundationView:
    cards, team = round_.foundations[index], round_.owners[index][-1]
    return {"top": cards[-1], "size": len(cards), "team": team, "at": round_.landed_at[index]}


def hand_view(position: Position, team: str, *, anyone_out: bool) -> HandView:
    hand = HandView(
        team=team,
        offers=offers(position),
        waste=list(waste_shown(position)),
        can_turn=not why_not_turn(position),
        can_call=can_call(position, anyone_out=anyone_out),
    )
    if (coming := next_turn(position)) is not None:
        hand["next"] = list(coming)
    return hand


def waste_shown(position: Position) -> Cards:
    return position.piles[WASTE][-position.game.draw :]


def next_turn(position: Position) -> Cards | None:
    """The one exception to "no face-down card", for racers only: it makes turning feel instant."""
    game = position.game
    return position.piles[STOCK][: -game.draw - 1 : -1] if game.kind == "race" else None


def can_call(position: Position, *, anyone_out: bool) -> bool:
    return position.game.kind == "race" and not anyone_out and not position.reserve_left


def _table_view(table: Table) -> TableView:
    rules, changes = _rules_of(table.game)
    view = TableView(
        code=table.code,
        kind=table.game.kind,
        game=table.game.name,
        title=CATALOGUE[table.game.name].title,
        rules=rules,
        house_rules=changes,
        phase=table.phase,
        public=table.public,
        locked=table.locked,
        lesson=table.lesson,
        spectators=sum(table.spectators.values()),
    )
    if table.game.rounds == "auto":
        view["rules"] = {**rules, "rounds": match.rounds_of(table)}
        view["auto_rounds"] = True
    if table.game.marking == "forbidden" or table.at_stake:
        view["no_marking"] = True
    if table.adjourned:
        view["adjourned"] = True
    if table.attempt:
        view["attempt"] = table.attempt.kind
        if table.attempt.challenge:
            view["challenge"] = table.attempt.challenge
    if table.between_matches and table.game.kind == "race" and not table.directed_by:
        view["minutes"] = estimate.minutes(table)
    if host := table.host:
        view["host"] = host
    if (owner := table.owner) and owner != host:
        view["owner"] = owner
    if table.supervised:
        view["supervised"] = True
    if seating.is_full(table):
        view["full"] = True
    if clock.is_halted(table):
        view["halted"] = True
    if table.rated:
        view["rated"] = True
    if table.at_stake:
        if table.phase == "scored":
            view["deals_at"] = match.break_ends_at(table)
    elif table.between_rounds and table.game.kind == "race" and table.directed_by != "server":
        if reason := readiness.held_up(table):
            view["held_up"] = reason
        elif (deal_at := readiness.deal_due_at(table)) and deal_at > table.now:
            view["deals_at"] = deal_at
    if winner := standings.sole_winner(table):
        view["winner"] = winner
    return view


def _standing_view(standing: standings.Standing, names: Names) -> StandingView:
    players = [
        StandingPlayer(seat=seat, name=shown_name(player, seat, names), person=player is not None)
        for player, seat in ((each.player, each.seat) for each in standing.members)
    ]
    place, team, total, left, _ = standing
    return StandingView(place=place, team=team, total=total, left=left, players=players)


def _allowances(table: Table) -> dict[str, int]:
    if table.between_rounds:
        return handicap.allowances(table, match.teams_to_deal(table))
    return table.dealt.allowances


def _ruling_view(table: Table, ruling: Ruling, names: Names) -> RulingView:
    """It does not name whoever has gone, since the table no longer hears if they are erased."""

    def name(player: str | None, seat: str, gone: Phrase) -> Text:
        is_here = player is None or player in table.named_players
        return shown_name(player, seat, names) if is_here else gone

    host = name(ruling.player, ruling.seat, Phrase("table-the-host"))
    other = name(ruling.for_player, ruling.for_seat, Phrase("table-someone-gone"))
    return RulingView(kind=ruling.kind, by=host, text=rulings.describe(ruling, host, other))


def _result_view(game: Game, set_rounds: int | None) -> ResultView:
    rules, changes = _rules_of(game)
    if game.rounds == "auto":
        rules = {**rules, "rounds": set_rounds or "target"}
    title = CATALOGUE[game.name].title
    return ResultView(game=game.name, title=title, rules=rules, house_rules=changes)


def _total(table: Table, name: str) -> int:
    """After a match, a seat may have changed hands or teams, and has only what it earned."""
    seat = table.seats[name]
    if table.record is None:
        return table.totals.get(seat.team, 0)
    return sum(f.total for f in table.record.finishers if (f.seat, f.player) == (name, seat.player))


@lru_cache(maxsize=256)
def _rules_of(game: Game) -> tuple[RuleValues, list[Phrase]]:
    return rule_values(game), house_rules(game)


def _seat_view(table: Table, name: str, names: Names) -> SeatView:
    seat = table.seats[name]
    view = SeatView(
        name=shown_name(seat.player, name, names),
        team=seat.team,
        person=seat.player is not None,
        ready=seat.ready or (seat.player is None and not seat.left),
        away=seat.left or (seat.player is not None and not seat.nodes),
        left=seat.left,
        total=_total(table, name),
        reserve=table.reserve_of(seat.team),
        credit_ms=table.credit_ms(seat),
    )
    if seat.bot:
        view["bot"] = seat.bot
    if (style := styles.style_of(seat)) != "plain":
        view["style"] = style
    if seat.program:
        view["program"] = True
    if seat.scripted and table.phase == "finished":
        view["scripted"] = True
    if seat.vote:
        view["vote"] = seat.vote
    if table.at_stake and table.round and not seat.left and (seat.warned or not seat.nodes):
        view["forfeits_at"] = rated.forfeits_at(seat)
        if not rated.is_outlasted(table, seat):
            view["called_off_at"] = rated.called_off_at(table)
    return view


def solo_view(table: Table) -> SoloView:
    patience, position = table.solo, table.dealt.position(solo.SEAT)
    playing = table.phase == "playing"
    view = SoloView(
        moves=patience.move_count,
        stock_pass=position.recycles + 1,
        elapsed_ms=patience.elapsed_ms,
        can_undo=playing and bool(patience.done),
        can_redo=playing and bool(patience.undone),
        can_finish=playing and assists.finishing_moves(position) is not None,
        stuck=playing and assists.is_stuck(position),
        assisted=patience.assisted or not patience.counts,
        counts=patience.counts,
    )
    if patience.restart:
        view["restarted"] = True
    if patience.origin.number:
        view["deal"] = patience.origin.number
    if patience.origin.daily:
        view["daily"] = patience.origin.daily
    if patience.origin.winnable:
        view["winnable"] = patience.origin.winnable
    if patience.running_since is not None:
        view["running_since"] = patience.running_since
    if patience.counts and (winnings := scoring.winnings(table.game, position.founded)) is not None:
        view["winnings"] = winnings
    return view
