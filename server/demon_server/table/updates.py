"""What a commit changes in each viewer's view."""

from collections.abc import Iterator
from typing import Final, NamedTuple, TypeAlias, cast

from demon_protocol.cards import FOUNDATION
from demon_protocol.notices import Announced, Beaten, Carried, Happening, Patch
from demon_protocol.patches import difference
from demon_protocol.terse import expand
from demon_protocol.views import View, YouView
from demon_server.rules.position import Steps, foundation_index
from demon_server.table import events as ev
from demon_server.table import solo, views
from demon_server.table.plays import abridger_for
from demon_server.table.state import Table
from demon_server.table.views import Names, Private

#: Events that no view shows. In particular, rivals are not told of a claim.
_UNSEEN: Final = frozenset(
    {
        ev.Answered,
        ev.BotPaced,
        ev.Claimed,
        ev.Released,
        ev.FoundUnstuck,
        ev.Ticked,
        ev.ClockSet,
        ev.Admitted,
    }
)

#: A terse play's public fields, whether it reaches a foundation, the players who hold its
#: layout, and their fields after `ack`.
Abridged: TypeAlias = tuple[tuple[object, ...], bool, tuple[str, ...], tuple[object, ...]]


class Changes(NamedTuple):
    public: Patch
    happened: list[Happening]
    #: By player, for those whose own part of the view has changed.
    private: dict[str, Patch]


class Outlook:
    """What was last sent of one table. Layouts and hands are kept as positions, which is cheap."""

    def __init__(self, table: Table, names: Names) -> None:
        #: For each player who is followed and has a seat: it, and the team whose layout they hold.
        self._seats: dict[str, tuple[YouView, str | None] | None] = {}
        self._holders: dict[str, tuple[str, ...]] = {}
        self._remember(table, views.public_view(table, names))

    @property
    def public(self) -> View:
        layouts = {team: views.layout_view(position) for team, position in self._positions.items()}
        return {**self._rest, "layouts": layouts, "foundations": dict(self._foundations)}

    def view(self, table: Table, player: str | None) -> View:
        """A whole view, as a spectator's for `None`. This player is followed from then on."""
        if player is None:
            return self.public
        private = self._follow(table, player)
        self._find_holders()
        return cast(View, self.public | private)

    def forget(self, player: str) -> None:
        self._seats.pop(player, None)
        self._find_holders()

    def abridge(self, table: Table, events: ev.Events) -> Abridged | None:
        """Call it after each commit is applied, and `compare` if it was no plain play."""
        if self._silences and self._wakes_a_seat(table):
            return None
        play = None
        for event in events:
            if type(event) not in _UNSEEN:
                if play:
                    return None
                play = event
        if type(play) is ev.Played:
            seat, steps, _ = play
        elif type(play) is ev.Did:
            seat, steps = solo.SEAT, play.deed.steps
        else:
            return None
        round_, team, abridger = table.dealt, table.seats[seat].team, self._abridger
        # Progress after a shift changes the round's view too, and so does choosing the base.
        if abridger is None or round_.shifts != self._shifts:
            return None
        position = self._positions[team] = round_.position(team)
        founds = False
        for step in steps:
            if (name := step[1])[0] == FOUNDATION:
                founds = True
                self._foundations[name] = views.foundation_view(round_, foundation_index(name))
        holders = self._holders.get(team, ())
        own = abridger.hand(round_, position, steps) if holders or table.patience else ()
        if table.patience:
            before, self._rest["solo"] = self._rest["solo"], views.solo_view(table)
            own = (*own, difference(before, self._rest["solo"]))
        public = table.commits, int(seat), int(team), abridger.steps(round_, position, steps)
        return public, founds, holders, own

    def compare(self, table: Table, names: Names, events: ev.Events) -> Changes:
        if _UNSEEN.issuperset(map(type, events)) and not self._wakes_a_seat(table):
            return Changes({}, [], {})
        public = views.public_view(table, names)
        changes = Changes(difference(self.public, public), list(_happenings(table, events)), {})
        for player in self._seats:
            if patch := difference(self._private(player), self._follow(table, player)):
                changes.private[player] = patch
        self._find_holders()
        self._remember(table, public)
        return changes

    def advance(self, table: Table, names: Names, events: ev.Events) -> Changes:
        """Both of those in one, with a play spelt out."""
        if (abridged := self.abridge(table, events)) is None:
            return self.compare(table, names, events)
        public, _, holders, own = abridged
        update = expand((*public, 0, *own) if own else public)
        patch, hand = update["patch"], update["patch"].pop("hand", None)
        for layout in patch["layouts"].values():
            layout["piles"] = {name: tuple(pile) for name, pile in layout["piles"].items()}
        return Changes(patch, update["happened"], {player: {"hand": hand} for player in holders})

    def _wakes_a_seat(self, table: Table) -> bool:
        """A command from a silent seat changes the view: it can vote again, or is safe."""
        return self._silences != _silences(table)

    def _remember(self, table: Table, public: View) -> None:
        round_ = table.round
        self._silences = _silences(table)
        self._rest: View = {**public, "layouts": {}, "foundations": {}}
        self._foundations = dict(public["foundations"])
        self._positions = {team: round_.position(team) for team in round_.layouts} if round_ else {}
        self._shifts = round_.shifts if round_ else 0
        first = next(iter(self._positions.values()), None)
        settled = first is not None and not first.choosing
        self._abridger = abridger_for(first.game, first.base) if first and settled else None

    def _follow(self, table: Table, player: str) -> Private:
        private = views.private_view(table, table.seat_of(player))
        team = private["hand"]["team"] if "hand" in private else None
        self._seats[player] = (private["you"], team) if private else None
        return private

    def _private(self, player: str) -> Private:
        if (seat := self._seats[player]) is None:
            return {}
        you, team = seat
        if team is None:
            return Private(you=you)
        anyone_out = "out" in self._rest["round"]
        hand = views.hand_view(self._positions[team], team, anyone_out=anyone_out)
        return Private(you=you, hand=hand)

    def _find_holders(self) -> None:
        self._holders = {}
        for player, seat in self._seats.items():
            if seat and (team := seat[1]):
                self._holders[team] = (*self._holders.get(team, ()), player)


def _silences(table: Table) -> dict[str, int]:
    """When each seat was last heard from, for those whose silence shows in the view."""
    return {
        name: seat.heard_at
        for name, seat in table.seats.items()
        if seat.idle or seat.warned or (table.rated and not seat.nodes)
    }


def _happenings(table: Table, events: ev.Events) -> Iterator[Happening]:
    for event in events:
        match event:
            case ev.Played(seat, steps):
                yield from _carried(table, seat, steps)
            case ev.Lost(seat, by, card, margin_ms):
                yield Beaten(kind="beaten", seat=seat, by=by, card=card, margin_ms=margin_ms)
            case ev.Did(deed):
                yield from _carried(table, solo.SEAT, deed.steps)
            case ev.Undid(deeds=1):
                yield from _carried(table, solo.SEAT, table.solo.undone[-1].steps_back)
            case ev.Redid(deeds=1):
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
