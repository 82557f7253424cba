"""The ways in which a search may skip positions. Tests turn each one off, to check it."""

from typing import Final, NamedTuple


class Shortcuts(NamedTuple):
    """Which shortcuts to use. Each is sound alone, and is used only under rules that allow it."""

    #: A card that the columns cannot use goes to its foundation, and nothing else is tried.
    safe: bool = True
    #: Where runs move freely, it is not noted which of two twins a card lies on.
    twins: bool = True
    #: A position is dropped if it is lost even with every stock card to hand.
    ceiling: bool = True
    #: A position is dropped if a column has wrapped so that it can never be taken apart.
    deadlock: bool = True
    #: A position is dropped if turning alone reaches it from another.
    turning: bool = True


ALL_SHORTCUTS: Final = Shortcuts()
NO_SHORTCUTS: Final = Shortcuts._make(False for _ in Shortcuts._fields)
