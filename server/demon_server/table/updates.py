"""What a commit changes in each viewer's view."""

from collections.abc import Iterator
from typing import Final, NamedTuple, cast

from demon_protocol.cards import FOUNDATION
from demon_protocol.notices import Announced, Beaten, Carried, Happening, Patch
from demon_protocol.patches import difference, patched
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
            return self._after_play(table, play)
        public = views.public_view(table, names)
        changes = Changes(difference(self.public, public), list(_happenings(table, seen)), {})
        self.public = public
        for player, before in self._private.items():
            private = self._private[player] = views.private_view(table, table.seat_of(player))
            if patch := difference(before, private):
                changes.private[player] = patch
        return changes

    def _after_play(self, table: Table, play: ev.Played) -> Changes:
        """Nearly every commit is one play, so its patch is made from the piles that it touched."""
        round_, team = table.dealt, table.seats[play.seat].team
        cards, piles = round_.layouts[team], {}
        layout: Patch = {"piles": piles}
        public: Patch = {"layouts": {team: layout}}
        for step in play.steps:
            for name in step[:2]:
                if name[0] != FOUNDATION:
                    piles[name] = views.pile_view(round_.game, name, cards[name])
                    continue
                landed = views.foundation_view(round_, foundation_index(name))
                public["foundations"] = {name: landed}
                layout["founded"] = round_.founded(team)
        if self.public["round"]["shifts"] != round_.shifts:
            public["round"] = difference(self.public["round"], views.round_view(table))
        self.public = patched(self.public, public)
        private = {}
        for player, seen in self._private.items():
            if (before := seen.get("hand")) and before["team"] == team:
                hand = seen["hand"] = views.hand_after(round_, before, piles)
                if patch := difference(before, hand):
                    private[player] = {"hand": patch}
        return Changes(public, _carried(table, play.seat, play.steps), private)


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


def _carried(table: Table, seat: str, steps: Steps) -> list[Happening]:
    team = table.seats[seat].team
    happened: list[Happening] = []
    for source, target, size, _, card in steps:
        carried: Carried = {
            "kind": "carried",
            "seat": seat,
            "team": team,
            "source": source,
            "target": target,
            "count": size,
        }
        if card:
            carried["card"] = card
        happened.append(carried)
    return happened
