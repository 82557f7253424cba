"""What a commit changes in each viewer's view."""

from collections.abc import Iterator
from typing import Final, NamedTuple, cast

from demon_protocol.cards import FOUNDATION
from demon_protocol.notices import Announced, Beaten, Carried, Happening, Patch
from demon_protocol.patches import difference
from demon_protocol.views import View
from demon_server.rules.position import Steps, foundation_index, undoing
from demon_server.table import events as ev
from demon_server.table import solo, views
from demon_server.table.state import Table
from demon_server.table.views import Names, Private

#: Events that no view shows. In particular, rivals are not told of a claim.
_UNSEEN: Final = frozenset({ev.Answered, ev.BotPaced, ev.Claimed, ev.Released, ev.FoundUnstuck})


class Changes(NamedTuple):
    public: Patch
    happened: list[Happening]
    #: By player, for those whose own part of the view has changed.
    private: dict[str, Patch]


class Outlook:
    """The views of one table as they were last sent. They are replaced, never changed."""

    def __init__(self, table: Table, names: Names) -> None:
        self.public = views.public_view(table, names)
        self._private: dict[str, Private] = {}

    def view(self, table: Table, player: str | None) -> View:
        """A whole view, as a spectator's for `None`. `advance` then follows this player."""
        if player is None:
            return self.public
        self._private[player] = views.private_view(table, table.seat_of(player))
        return cast(View, {**self.public, **self._private[player]})

    def forget(self, player: str) -> None:
        self._private.pop(player, None)

    def advance(self, table: Table, names: Names, events: ev.Events) -> Changes:
        """Call it after each commit is applied."""
        seen = [event for event in events if type(event) not in _UNSEEN]
        if not seen:
            return Changes({}, [], {})
        if len(seen) == 1 and type(play := seen[0]) is ev.Played:
            team = table.seats[play.seat].team
            public = self._after_play(table, team, play.steps)
            touched = [seat.player for seat in table.seats.values() if seat.team == team]
        else:
            public, touched = views.public_view(table, names), list(self._private)
        changes = Changes(difference(self.public, public), list(_happenings(table, seen)), {})
        self.public = public
        for player in touched:
            if player is not None and player in self._private:
                private = views.private_view(table, table.seat_of(player))
                if patch := difference(self._private[player], private):
                    changes.private[player] = patch
                self._private[player] = private
        return changes

    def _after_play(self, table: Table, team: str, steps: Steps) -> View:
        """Nearly every commit is one play, which touches one layout and at most one foundation."""
        round_, view = table.dealt, self.public.copy()
        view["layouts"] = {**view["layouts"], team: views.layout_view(round_, team)}
        if (target := steps[0].target)[0] == FOUNDATION:
            landed = views.foundation_view(round_, foundation_index(target))
            view["foundations"] = {**view["foundations"], target: landed}
        if view["round"]["shifts"] != round_.shifts:
            view["round"] = views.round_view(table)
        return view


def _happenings(table: Table, events: ev.Events) -> Iterator[Happening]:
    for event in events:
        match event:
            case ev.Played(seat, steps):
                yield from _carried(table, seat, steps)
            case ev.Lost(seat, by, card, margin_ms):
                yield Beaten(kind="beaten", seat=seat, by=by, card=card, margin_ms=margin_ms)
            case ev.Did(deed, imported=False):
                yield from _carried(table, solo.SEAT, deed.steps)
            case ev.Undid(deeds=1):
                yield from _carried(table, solo.SEAT, undoing(table.solo.undone[-1].steps))
            case ev.Redid():
                yield from _carried(table, solo.SEAT, table.solo.done[-1].steps)
            case ev.Dealt():
                yield Announced(kind="dealt")
            case ev.Shifted():
                yield Announced(kind="shifted")


def _carried(table: Table, seat: str, steps: Steps) -> Iterator[Carried]:
    team = table.seats[seat].team
    for source, target, size, _, card in steps:
        carried = Carried(
            kind="carried", seat=seat, team=team, source=source, target=target, count=size
        )
        if card:
            carried["card"] = card
        yield carried
