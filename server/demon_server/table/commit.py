"""A commit, the base of all events, and the events that nearly every commit is made of.

These are plain classes so that they compile well. `events.py` has the others, and lists these too.
"""

from typing import Any, ClassVar, TypeAlias, final

from mypy_extensions import mypyc_attr

from demon_protocol.phrase import Text
from demon_protocol.refusal import Code
from demon_server.rules.position import Steps
from demon_server.table.state import CommandId
from demon_server.table.undo import Undoable
from demon_server.value import Value, restore_annotations


@mypyc_attr(allow_interpreted_subclasses=True)
class Event(Value):
    """Each kind of event declares its tag, and any traits that differ from these."""

    __slots__ = ()

    #: Its name in the store.
    tag: ClassVar[str]
    #: False if no view shows it. For example, rivals are not told of a claim.
    changes_view: ClassVar[bool] = True
    #: False if nothing outside the table can depend on it, so no after-commit hook need run.
    needs_hooks: ClassVar[bool] = True
    #: Players' names must be read from their profiles before it is shown.
    changes_names: ClassVar[bool] = False
    #: It may take a seat from someone, who must then be sent away from the table.
    unseats: ClassVar[bool] = False

    def fields(self) -> tuple[Any, ...]:
        names: tuple[str, ...] = self.__match_args__  # type: ignore[attr-defined]
        return tuple([getattr(self, name) for name in names])


Events: TypeAlias = list[Event]


@final
class Answered(Event):
    """A client's command is dealt with: accepted, unless there is a refusal."""

    __slots__ = ("command_id", "refusal", "seat")
    tag: ClassVar[str] = "Answered"
    changes_view: ClassVar[bool] = False
    needs_hooks: ClassVar[bool] = False

    def __init__(
        self, seat: str, command_id: CommandId, refusal: tuple[Code, Text] | None = None
    ) -> None:
        self.seat, self.command_id, self.refusal = seat, command_id, refusal

    def fields(self) -> tuple[Any, ...]:
        return self.seat, self.command_id, self.refusal


@final
class Played(Event):
    """A racer has moved or turned."""

    __slots__ = ("rank_at", "seat", "steps")
    tag: ClassVar[str] = "Played"
    needs_hooks: ClassVar[bool] = False

    def __init__(self, seat: str, steps: Steps, rank_at: int) -> None:
        self.seat, self.steps, self.rank_at = seat, steps, rank_at

    def fields(self) -> tuple[Any, ...]:
        return self.seat, self.steps, self.rank_at


@final
class Did(Event):
    """A solo player has made a move."""

    __slots__ = ("undoable",)
    tag: ClassVar[str] = "Did"
    needs_hooks: ClassVar[bool] = False

    def __init__(self, undoable: Undoable) -> None:
        self.undoable = undoable

    def fields(self) -> tuple[Any, ...]:
        return (self.undoable,)


@final
class Commit:
    """Events that happen together or not at all, with the traits that they have between them."""

    __slots__ = ("answer", "at", "changes_names", "events", "needs_hooks", "unseats", "visible")

    def __init__(self, at: int, events: Events) -> None:
        #: On the table's own clock.
        self.at = at
        self.events = events
        #: The answer to the command that it carries out, if it is a client's.
        self.answer: Answered | None = None
        #: The events that change a view.
        self.visible: Events = []
        self.needs_hooks = self.changes_names = self.unseats = False
        for event in events:
            if isinstance(event, Answered):
                self.answer = event
                continue
            if event.changes_view:
                self.visible.append(event)
            if event.needs_hooks:
                self.needs_hooks = True
            if event.changes_names:
                self.changes_names = True
            if event.unseats:
                self.unseats = True


restore_annotations(globals())
