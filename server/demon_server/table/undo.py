"""What one undo takes back: a move, with any that followed it by themselves."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final, NamedTuple, cast

from pydantic_core import CoreSchema, core_schema

from demon_server.rules.position import Step, Steps, undoing

#: Most undoables are one of a few thousand, since a pack has only so many plain moves.
_REMEMBERED: Final = 4096


class Undoable(str):
    """Moves and their steps, as text: `9C t2 f;t2 f1 1 lay 9C,r t2 1 lay 4D`.

    It is text so that a game of thousands is stored and read back without holding up the node.
    """

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())

    @property
    def moves(self) -> tuple[str, ...]:
        return _read(self).moves

    @property
    def steps(self) -> Steps:
        return _read(self).steps

    @property
    def steps_back(self) -> Steps:
        return _read(self).steps_back


class _Parts(NamedTuple):
    moves: tuple[str, ...]
    steps: Steps
    steps_back: Steps


@lru_cache(_REMEMBERED)
def undoable_of(moves: tuple[str, ...], steps: Steps) -> Undoable:
    return Undoable(f"{','.join(moves)};{','.join(' '.join(map(str, step)) for step in steps)}")


@lru_cache(_REMEMBERED)
def _read(undoable: Undoable) -> _Parts:
    moves, _, texts = undoable.partition(";")
    steps = tuple(_step(text.split(" ")) for text in texts.split(","))
    return _Parts(tuple(moves.split(",")), steps, undoing(steps))


def _step(words: Iterable[str]) -> Step:
    source, target, size, how, card = words
    return Step(source, target, int(size), cast(Any, how), card)
