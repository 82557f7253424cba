"""What one undo takes back: a move, with any that followed it by themselves."""

from collections.abc import Sequence
from functools import lru_cache
from sys import intern
from typing import Any, Final, NewType, cast

from demon_server.rules.position import Step, Steps

#: Most undoables are one of a few thousand, since a pack has only so many plain moves.
_REMEMBERED: Final = 4096

#: Moves and their steps, as text: `9C t2 f;t2 f1 1 lay 9C,r t2 1 lay 4D`. It is text so that a game
#: of thousands is stored and read back without holding up the node.
Undoable = NewType("Undoable", str)


def undoable_of(moves: Sequence[str], steps: Sequence[Step]) -> Undoable:
    texts = [f"{s.source} {s.target} {s.size} {s.how} {s.card}" for s in steps]
    return Undoable(intern(f"{','.join(moves)};{','.join(texts)}"))


def moves_of(undoable: Undoable) -> list[str]:
    return undoable[: undoable.index(";")].split(",")


def steps_of(undoable: Undoable) -> Steps:
    return _remembered_steps(undoable)


def _read_steps(undoable: str) -> Steps:
    steps = [text.split(" ") for text in undoable.partition(";")[2].split(",")]
    return tuple([Step(s[0], s[1], int(s[2]), cast(Any, s[3]), s[4]) for s in steps])


_remembered_steps: Final = lru_cache(_REMEMBERED)(_read_steps)
