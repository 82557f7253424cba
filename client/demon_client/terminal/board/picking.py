"""From a pressed pile to a move. It only chooses among the moves that the view offers."""

from dataclasses import dataclass, field
from typing import Final

from demon_client.terminal.words import t
from demon_protocol.card_phrases import card_phrase
from demon_protocol.cards import (
    FOUNDATION,
    RESERVE,
    WASTE,
    Card,
    is_column,
)
from demon_protocol.offers import Possible, possible_moves
from demon_protocol.views import View

PILE_KEYS: Final = {
    RESERVE: "r",
    WASTE: "w",
    FOUNDATION: "enter",
    **{f"r{number}": key for number, key in enumerate("asdf", 1)},
    **{f"t{number}": key for number, key in enumerate("1234567890-", 1)},
}


def takes_cards(pile: str) -> bool:
    return is_column(pile) or pile == FOUNDATION


@dataclass
class Picking:
    """The card that is picked up, if any, while the player chooses where it goes."""

    source: str | None = None
    #: None stands for whichever card of the source fits the target.
    card: Card | None = None
    #: The next pile pressed is only picked up, even if its move is plain.
    armed: bool = False
    #: The round, and the source's cards, when it was picked up.
    _picked_from: object = field(default=None, compare=False)

    def drop(self) -> None:
        self.source, self.card, self.armed = None, None, False

    def arm(self) -> None:
        self.source, self.card, self.armed = None, None, True

    def drop_if_gone(self, view: View) -> None:
        """Drops the card if a partner, a shift or a new deal has changed its pile."""
        if self.source and self._picked_from != self._origin(view):
            self.drop()

    def choices(self, view: View) -> list[Possible]:
        return [
            move
            for move in possible_moves(view)
            if move.source == self.source and self.card in (None, move.card)
        ]

    def lifted(self, view: View) -> Card | None:
        """The deepest card that is picked up."""
        if choices := self.choices(view):
            return choices[0].card
        return self.card or next(reversed(self._offered(view)), None)

    def press(self, view: View, pile: str, card: Card | None = None) -> Possible | str | None:
        """A move to send, or why there is none, or nothing while the choice goes on."""
        if pile == self.source:
            self.drop()
            return None
        if self.source and takes_cards(pile):
            return self._lay(view, self.source, pile)
        armed = self.armed
        self.source, self.card, self.armed = pile, card, False
        self._picked_from = self._origin(view)
        lifted = self.lifted(view)
        if lifted is None:
            self.drop()
            return None if pile == FOUNDATION else t("terminal-nothing-there")
        return None if armed else self._plain_move(view, lifted)

    def shift(self, view: View, step: int) -> None:
        """Takes more of a column (-1), or less of it (1)."""
        offered = self._offered(view)
        if (lifted := self.lifted(view)) in offered:
            self.card = offered[max(0, min(offered.index(lifted) + step, len(offered) - 1))]

    def _origin(self, view: View) -> object:
        return view["round"]["id"] if "round" in view else None, self._offered(view)

    def _offered(self, view: View) -> list[Card]:
        offers = view["hand"]["offers"].get(self.source or "", []) if "hand" in view else []
        return [offer["card"] for offer in offers]

    def _lay(self, view: View, source: str, target: str) -> Possible | None:
        fitting = [move for move in self.choices(view) if move.target == target]
        card = self.lifted(view)
        self.drop()
        if fitting:
            return fitting[0]
        # It is sent all the same, since the server's refusal explains the rule.
        return Possible(card, source, target) if card else None

    def _plain_move(self, view: View, lifted: Card) -> Possible | str | None:
        choices = self.choices(view)
        if not choices:
            self.drop()
            return t("terminal-nowhere-to-go", card=card_phrase(lifted, view["round"]["pack"]))
        founding = [move for move in choices if move.target == FOUNDATION]
        piles = view["layouts"][view["hand"]["team"]]["piles"]
        # One gap is as good as another.
        if founding or len({(m.card, bool(piles[m.target][1]) and m.target) for m in choices}) == 1:
            self.drop()
            return (founding or choices)[0]
        return None
