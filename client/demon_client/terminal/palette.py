"""The table's colours: the browser's, adjusted so that they survive rounding to 256."""

from typing import Final

from textual.theme import Theme

FELT: Final = "#17523f"
FELT_DEEP: Final = "#0b2d24"
FELT_LINE: Final = "#4b8a72"
ON_FELT: Final = "#fbf5e6"
ON_FELT_SOFT: Final = "#b1c6ba"
CARD: Final = "#fffaf0"
#: Covered cards take these in turn, so that each has an edge.
CARD_SHADES: Final = ("#dad8d1", "#ebeae6")
CARD_RED: Final = "#c22a1d"
INK: Final = "#101a17"
BRASS: Final = "#f0d08a"
MARKED: Final = "#b4ff5a"
EMBER: Final = "#ff9673"

#: By suit, for the 40-card pack.
COLOUR_CARDS: Final = {"C": "#7fd66b", "D": "#ffd447", "H": "#ff7a68", "S": "#6fbcff"}

_TEAMS: Final = (
    "#ff8552", "#5cb8ff", "#ffd447", "#c39bff", "#8fe05a", "#ff8fc7",
    "#3fe0d0", "#f4efe4", "#cfa06a", "#8591ff", "#ff5d73", "#9fb4ad",
)  # fmt: skip

THEME: Final = Theme(
    name="felt",
    primary=BRASS,
    accent=BRASS,
    error=EMBER,
    warning=EMBER,
    foreground=ON_FELT,
    background=FELT,
    surface=FELT_DEEP,
    panel=FELT_DEEP,
    variables={
        "footer-background": FELT_DEEP,
        "footer-key-foreground": BRASS,
        "block-cursor-background": "#2a7a60",
        "block-cursor-foreground": ON_FELT,
        "block-cursor-text-style": "none",
    },
)


def team_colour(team: str) -> str:
    return _TEAMS[(int(team) - 1) % len(_TEAMS)]
