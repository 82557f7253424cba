"""What players and hosts can do about other people: mute, block, report, silence and remove them.

A person is named by an alias, `who`, which differs at each table and never gives away their id.
"""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from demon_protocol.requests import Command, Numbered, Word
from demon_protocol.text import ChatText

#: Both hide a person's chat, reactions and cursor. A block also keeps you apart in quick matches.
Ignoring: TypeAlias = Literal["muted", "blocked"]
Reason: TypeAlias = Literal["chat", "name", "cheating", "other"]
Measure: TypeAlias = Literal["silence", "unsilence", "remove"]


class ListPeople(Numbered):
    """The result is a `Person` for each of the others at the table."""

    type: Literal["people"] = "people"


class ListIgnored(Numbered):
    """The result is a `Person` for everyone whom the player has muted or blocked."""

    type: Literal["ignored"] = "ignored"


class Ignore(Numbered):
    """Mutes or blocks a person, at every table. With no `how`, it undoes either."""

    type: Literal["ignore"] = "ignore"
    who: Word
    how: Ignoring | None = None


class Report(Numbered):
    """Tells the operator about someone at the table. The result is a `Reported`."""

    type: Literal["report"] = "report"
    who: Word
    reason: Reason = "other"
    note: ChatText | None = None


class Silence(Command):
    """For the host. A silenced person can neither chat nor react at this table."""

    type: Literal["silence"] = "silence"
    who: Word
    silenced: bool = True


class RemovePerson(Command):
    """For the host. As `remove`, but for a spectator too."""

    type: Literal["remove_person"] = "remove_person"
    who: Word


class Supervise(Numbered):
    """For a club's organiser or a party's host, seated or not. It holds at all of their tables."""

    type: Literal["supervise"] = "supervise"
    who: Word
    measure: Measure = "silence"


class Person(TypedDict):
    who: str
    name: str
    ignored: NotRequired[Ignoring]
    #: A seat that they have not left.
    seat: NotRequired[str]
    watching: NotRequired[bool]
    silenced: NotRequired[bool]
    removed: NotRequired[bool]
    #: The player who asked may silence or remove them.
    removable: NotRequired[bool]


class Reported(TypedDict):
    #: How many lines of the table's chat went with the report.
    lines: int


ModeratingRequest: TypeAlias = (
    ListPeople | ListIgnored | Ignore | Report | Silence | RemovePerson | Supervise
)
