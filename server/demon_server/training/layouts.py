"""One layout's part of an observation, and its legal actions, kept up to date from step to step."""

from demon_protocol.cards import WASTE
from demon_protocol.views import Pile
from demon_server.rules.moves import why_not_turn
from demon_server.rules.offers import legal_moves
from demon_server.rules.position import Position
from demon_server.table.view import views
from demon_server.training.actions import Legal
from demon_server.training.observations import Encoding


class TrackedLayout:
    """Most steps change a pile or two, so it asks the views and the rules only about changes."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self._position = Position(encoding.game, {})
        self._shown: dict[str, Pile] = {}
        self._encoded_piles: dict[str, bytes] = {}
        #: What everyone sees of it.
        self.encoded = b""
        self._legal: Legal | None = None
        self._can_call = False
        #: The moves from the reserves and columns, which outlast a turn of the stock.
        self._lasting: Legal | None = None
        self._lasting_sources = {*self._position.reserves, *self._position.columns}

    def update(self, position: Position) -> None:
        before, self._position = self._position, position
        if position.foundations != before.foundations or position.recycles != before.recycles:
            self._legal = self._lasting = None
        if position.piles == before.piles:
            return
        self._legal = None
        # A column goes when the base is chosen from it, and must not be shown any longer.
        if len(position.piles) != len(before.piles):
            self._shown, self._encoded_piles, before = {}, {}, Position(position.game, {})
        for name, cards in position.piles.items():
            if cards != before.piles.get(name):
                shown = self._shown[name] = views.pile_view(position.game, name, cards)
                self._encoded_piles[name] = self._encoding.pile(name, shown)
                if name in self._lasting_sources:
                    self._lasting = None
        self.encoded = self._encoding.joined(position.cards_gone, self._encoded_piles)

    def legal(self, *, can_call: bool = False) -> Legal:
        if self._legal is not None and can_call == self._can_call:
            return self._legal
        position, actions = self._position, self._encoding.actions
        if self._lasting is None:
            sources = (*position.reserves, *position.columns)
            self._lasting = actions.numbered(legal_moves(position, sources), self._shown)
        self._can_call = can_call
        self._legal = self._lasting | actions.legal(
            legal_moves(position, (WASTE,)),
            self._shown,
            can_turn=not why_not_turn(position),
            can_call=can_call,
        )
        return self._legal
