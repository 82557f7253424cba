"""The ways in which a search may skip positions. Tests turn each one off, to check it."""

from typing import Final, NamedTuple


class Shortcuts(NamedTuple):
    """Which shortcuts to use. Each is sound alone, and is used only under rules that allow it."""

    #: A card goes to its foundation, and nothing else is tried, if every card that could lie on it
    #: is founded or is safe itself: whatever would have lain on it can be founded instead. With two
    #: packs, both copies must be able to go. It is not used for a base card under `wrap=full`, for
    #: the waste unless `draw=1`, or under `moves=none` if the reserve would then fill a gap.
    safe: bool = True
    #: It is not noted which of two twins, such as the red sevens, a card lies on. That only loosens
    #: the game. If it invents a win, the replay refuses it, and the search starts again without.
    #: It needs `moves=runs`, with no limit on a column.
    twins: bool = True
    #: A position is dropped if it is lost even with every stock card to hand and runs moving
    #: freely. `ceiling.py` says why every real line of play is also a line of that looser game. It
    #: needs one pack, one reserve, and building in alternate colours or any suit.
    ceiling: bool = True
    #: A position is dropped if a column has wrapped so that a card would stay buried, even if every
    #: unburied card could be had at will. It needs one pack and `gaps=waste`, and not `moves=runs`.
    deadlock: bool = True
    #: A position is dropped if turning alone reaches it from another, which can do all that it can.
    turning: bool = True


ALL_SHORTCUTS: Final = Shortcuts()
NO_SHORTCUTS: Final = Shortcuts._make(False for _ in Shortcuts._fields)
