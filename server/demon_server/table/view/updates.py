"""What a commit changes in each viewer's view."""

from collections.abc import Iterator
from typing import Final, NamedTuple, cast, final

from demon_protocol.cards import is_foundation
from demon_protocol.codec import decode_notice
from demon_protocol.notices import Announced, Beaten, Carried, Happening, Patch, Update
from demon_protocol.patches import difference
from demon_protocol.views import SoloView, View, YouView
from demon_server.rules.building import surroundings
from demon_server.rules.position import Position, Steps, foundation_index, undoing
from demon_server.table import events as ev
from demon_server.table import solo
from demon_server.table.race import rated
from demon_server.table.state import Table
from demon_server.table.undo import steps_of
from demon_server.table.view import play_message, views
from demon_server.table.view.frozen import freeze, thaw
from demon_server.table.view.play_message import PlayMessage
from demon_server.table.view.views import Names, Private

_CARD_PARTS: Final = ("layouts", "foundations", "solo")


class Changes(NamedTuple):
    public: Patch
    happened: list[Happening]
    #: By player, for those whose own part of the view has changed.
    private: dict[str, Patch]


@final
class _Layout:
    """What was last sent of a team's layout. A position stands for its view, and is cheaper."""

    __slots__ = ("holders", "position", "surroundings")

    def __init__(self, position: Position) -> None:
        self.position, self.surroundings = position, surroundings(position)
        #: The followed players who are shown its hand.
        self.holders: tuple[str, ...] = ()


class ViewTracker:
    """The views last sent of one table."""

    def __init__(self, table: Table, names: Names) -> None:
        #: By followed player: their seat, if any, and the team whose layout they hold.
        self._seats: dict[str, tuple[YouView, str | None] | None] = {}
        self._layouts: dict[str, _Layout] = {}
        self._solo: SoloView | None = None
        self._remember(table, views.public_view(table, names))

    @property
    def public(self) -> View:
        return cast(View, thaw(self._rest) | self._cards())

    def view(self, table: Table, player: str | None) -> View:
        """A whole view, as a spectator's for `None`. This player is followed from then on."""
        if player is None:
            return self.public
        private = self._follow(table, player)
        self._find_holders()
        return cast(View, self.public | private)

    def place_of(self, player: str | None) -> tuple[str | None, str | None]:
        """A followed player's seat, and the team whose hand they are shown."""
        seat = self._seats.get(player) if player else None
        return (seat[0]["seat"], seat[1]) if seat else (None, None)

    def forget(self, player: str) -> None:
        self._seats.pop(player, None)
        self._find_holders()

    def play(self, table: Table, commit: ev.Commit) -> PlayMessage | None:
        """Call it after each commit is applied, and then `compare` if that was no plain play."""
        if len(commit.visible) != 1 or (self._any_silent and self._wakes_a_seat(table)):
            return None
        event = commit.visible[0]
        if isinstance(event, ev.Played):
            seat, steps = event.seat, event.steps
        elif isinstance(event, ev.Did):
            seat, steps = solo.SEAT, steps_of(event.undoable)
        else:
            return None
        round_, team = table.dealt, table.seats[seat].team
        layout = self._layouts[team]
        before = layout.surroundings
        # Progress after a shift changes the round's view too, and so does choosing the base.
        if before.choosing or round_.shifts != self._shifts:
            return None
        position = layout.position = round_.position(team)
        message = PlayMessage(table, seat, team, position, steps, layout.holders)
        for step in steps:
            if is_foundation(name := step.target):
                message.founds = True
                self._foundations[name] = views.foundation_view(round_, foundation_index(name))
        around = layout.surroundings = surroundings(position, before)
        if message.holders:
            message.hand = play_message.hand_changes(round_, position, steps, before, around)
        if table.patience:
            earlier, self._solo = self._solo, views.solo_view(table)
            message.solo = difference(earlier or {}, self._solo)
        return message

    def compare(self, table: Table, names: Names, commit: ev.Commit) -> Changes:
        if not (commit.visible or self._wakes_a_seat(table)):
            return Changes({}, [], {})
        cards, rest = self._cards(), self._rest
        private = {player: self._private(player) for player in self._seats}
        self._remember(table, views.public_view(table, names))
        public = difference(cards, self._cards())
        if rest != self._rest:
            public |= difference(thaw(rest), thaw(self._rest))
        changes = Changes(public, list(_happenings(table, commit.visible)), {})
        for player, earlier in private.items():
            if patch := difference(earlier, self._follow(table, player)):
                changes.private[player] = patch
        self._find_holders()
        return changes

    def advance(self, table: Table, names: Names, commit: ev.Commit) -> Changes:
        """`play` and `compare` in one, with a play expanded to a patch."""
        if (message := self.play(table, commit)) is None:
            return self.compare(table, names, commit)
        terse = message.for_holder(0) if message.holders else message.for_all()
        update = cast(Update, decode_notice(terse))
        patch, hand = update["patch"], update["patch"].pop("hand", None)
        return Changes(patch, update["happened"], {p: {"hand": hand} for p in message.holders})

    def _cards(self) -> Patch:
        """The parts of the public view that a plain play changes."""
        layouts = {team: views.layout_view(each.position) for team, each in self._layouts.items()}
        cards: Patch = {"layouts": layouts, "foundations": dict(self._foundations)}
        if self._solo:
            cards["solo"] = self._solo
        return cards

    def _wakes_a_seat(self, table: Table) -> bool:
        """A command from a silent seat changes the view: it can vote again, or is safe."""
        return self._silences != _silences(table)

    def _remember(self, table: Table, public: View) -> None:
        round_ = table.round
        self._silences = _silences(table)
        self._any_silent = bool(self._silences)
        self._shifts = round_.shifts if round_ else 0
        self._anyone_out = round_ is not None and round_.out is not None
        self._foundations = dict(public["foundations"])
        self._solo = public.get("solo")
        #: The rest of the public view.
        self._rest = freeze({key: part for key, part in public.items() if key not in _CARD_PARTS})
        teams = list(round_.layouts) if round_ else []
        self._layouts = {team: _Layout(table.dealt.position(team)) for team in teams}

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
        hand = views.hand_view(self._layouts[team].position, team, anyone_out=self._anyone_out)
        return Private(you=you, hand=hand)

    def _find_holders(self) -> None:
        held = [(player, seat[1]) for player, seat in self._seats.items() if seat]
        for team, layout in self._layouts.items():
            layout.holders = tuple([player for player, own in held if own == team])


def _silences(table: Table) -> dict[str, int]:
    """When each seat was last heard from, for those whose silence shows in the view."""
    # While a match is heading for being called off, a play by anyone changes that.
    stalled = any(s.warned and not rated.is_outlasted(table, s) for s in table.seats.values())
    return {
        name: seat.heard_at
        for name, seat in table.seats.items()
        if stalled or seat.idle or seat.warned or (table.rated and not seat.nodes)
    }


def _happenings(table: Table, events: ev.Events) -> Iterator[Happening]:
    for event in events:
        match event:
            case ev.Played(seat=seat, steps=steps):
                yield from _carried(table, seat, steps)
            case ev.Lost(seat, by, card, margin_ms):
                yield Beaten(kind="beaten", seat=seat, by=by, card=card, margin_ms=margin_ms)
            case ev.Did(undoable=undoable):
                yield from _carried(table, solo.SEAT, steps_of(undoable))
            case ev.Undid(undoables=1):
                yield from _carried(table, solo.SEAT, undoing(steps_of(table.solo.undone[-1])))
            case ev.Redid(undoables=1):
                yield from _carried(table, solo.SEAT, steps_of(table.solo.done[-1]))
            case ev.Dealt():
                yield Announced(kind="dealt")
            case ev.Shifted():
                yield Announced(kind="shifted")


def _carried(table: Table, seat: str, steps: Steps) -> list[Happening]:
    team = table.seats[seat].team
    happened: list[Happening] = []
    for step in steps:
        carried = Carried(
            kind="carried",
            seat=seat,
            team=team,
            source=step.source,
            target=step.target,
            count=step.size,
        )
        if card := views.carried_card(step):
            carried["card"] = card
        happened.append(carried)
    return happened
