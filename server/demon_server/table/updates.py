"""What a commit changes in each viewer's view."""

from collections.abc import Iterator
from typing import Final, NamedTuple, cast

from demon_protocol.cards import FOUNDATION
from demon_protocol.notices import Announced, Beaten, Carried, Happening, Patch
from demon_protocol.patches import difference, patched
from demon_protocol.views import View
from demon_server.rules.position import Position, Steps, foundation_index, undoing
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
        self._public = views.public_view(table, names)
        self._private: dict[str, Private] = {}
        # Plays leave the views behind. They are brought up to date from these, when next needed.
        self._moved: dict[str, Position] = {}
        self._landed: Patch = {}
        self._shifts = table.round.shifts if table.round else 0

    @property
    def public(self) -> View:
        self._catch_up()
        return self._public

    def view(self, table: Table, player: str | None) -> View:
        """A whole view, as a spectator's for `None`. `advance` then follows this player."""
        public = self.public
        if player is None:
            return public
        self._private[player] = views.private_view(table, table.seat_of(player))
        return cast(View, {**public, **self._private[player]})

    def forget(self, player: str) -> None:
        self._private.pop(player, None)

    def advance(self, table: Table, names: Names, events: ev.Events) -> Changes:
        """Call it after each commit is applied."""
        seen = [event for event in events if type(event) not in _UNSEEN]
        if not seen:
            return Changes({}, [], {})
        # Progress after a shift also changes the round's view, so it is no plain play.
        play = seen[0]
        if len(seen) == 1 and type(play) is ev.Played and table.dealt.shifts == self._shifts:
            return self._after_play(table, play)
        public = views.public_view(table, names)
        changes = Changes(difference(self.public, public), list(_happenings(table, seen)), {})
        self._public, self._shifts = public, table.round.shifts if table.round else 0
        for player, before in self._private.items():
            private = self._private[player] = views.private_view(table, table.seat_of(player))
            if patch := difference(before, private):
                changes.private[player] = patch
        return changes

    def _after_play(self, table: Table, play: ev.Played) -> Changes:
        """Nearly every commit is one play, so its patch is made from the piles that it touched."""
        round_, team = table.dealt, table.seats[play.seat].team
        position = self._moved[team] = round_.position(team)
        piles: Patch = {}
        layout: Patch = {"piles": piles}
        public: Patch = {"layouts": {team: layout}}
        for step in play.steps:
            for name in step[:2]:
                if name[0] != FOUNDATION:
                    piles[name] = views.pile_view(round_.game, name, position.piles[name])
                    continue
                self._landed[name] = views.foundation_view(round_, foundation_index(name))
                public["foundations"] = {name: self._landed[name]}
                layout["founded"] = position.cards_gone
        private = {}
        for name, seat in table.seats.items():
            if seat.team == team and seat.player in self._private and name in round_.figures:
                private[seat.player] = {"hand": views.hand_parts(position, piles, bool(round_.out))}
        return Changes(public, _carried(table, play.seat, play.steps), private)

    def _catch_up(self) -> None:
        if not self._moved:
            return
        layouts = {team: views.layout_view(position) for team, position in self._moved.items()}
        self._public = patched(self._public, {"layouts": layouts, "foundations": self._landed})
        anyone_out = "out" in self._public["round"]
        for private in self._private.values():
            if "hand" in private and (team := private["hand"]["team"]) in self._moved:
                private["hand"] = views.hand_view(self._moved[team], team, anyone_out=anyone_out)
        self._moved, self._landed = {}, {}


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
