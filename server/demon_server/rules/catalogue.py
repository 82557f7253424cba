"""The sixteen games, and the names that people know them by."""

import re
import unicodedata
from dataclasses import replace
from typing import Final, NamedTuple

from demon_protocol.refusal import Refusal
from demon_server.rules.game import Game


class Listing(NamedTuple):
    game: Game
    title: str
    summary: str
    also_called: tuple[str, ...] = ()


_NERTS: Final = Game(
    "nerts", kind="race", base="aces", moves="runs", wrap="base", refill="free", gaps="any",
    rounds="auto",
)  # fmt: skip
_COLOURS: Final = replace(_NERTS, pack=40, reserve=10, columns=3, refill="auto", ends="empty")

# fmt: off
_LISTINGS: Final = (
    Listing(
        Game("canfield"),
        "Canfield", "The classic: dig out thirteen cards, turning the stock in threes.",
        ("Demon", "Demon Patience"),
    ),
    Listing(
        Game("chameleon", reserve=12, columns=3, build="any", moves="runs", draw=1, passes=1),
        "Chameleon", "Three columns, any suit, and one look at the stock.",
    ),
    Listing(
        Game("rainbow", build="any", draw=1, passes=1),
        "Rainbow", "Canfield without the colours, in a single pass.",
    ),
    Listing(
        Game("selective", base="chosen"),
        "Selective", "You pick the base rank from five cards.",
        ("Selective Canfield",),
    ),
    Listing(
        Game("storehouse", base="twos", build="suit", draw=1, passes=2),
        "Storehouse", "The twos are out already, but columns build in suit.",
        ("Reserve", "Thirteen Up"),
    ),
    Listing(
        Game("superior", face="up", refill="free", gaps="any"),
        "Superior", "The reserve is face up, and the gaps are yours to use.",
        ("Superior Canfield",),
    ),
    Listing(
        Game("eagle-wing", face="down", columns=8, column_limit=3, build="suit", moves="single",
             draw=1, passes=3),
        "Eagle Wing", "Eight short columns, fed by a reserve that you cannot see.",
        ("Thirteen Down",),
    ),
    Listing(
        Game("variegated", packs=2, columns=5, base="aces", moves="runs", passes=3),
        "Variegated Demon", "Two packs, with all eight Aces out from the start.",
    ),
    Listing(
        Game("duchess", reserve=12, fans=4, face="up", base="chosen", moves="runs", refill="hand",
             draw=1, passes=2),
        "Duchess", "Four open fans, one of which gives you the base rank.",
    ),
    Listing(
        Game("american-toad", packs=2, reserve=20, columns=8, build="suit", draw=1, passes=2),
        "American Toad", "Two packs, eight columns and a reserve of twenty.",
    ),
    Listing(
        Game("beehive", reserve=10, columns=6, base="none", build="rank", moves="runs"),
        "Beehive", "No foundations: gather each rank into a set of four.",
    ),
    Listing(
        _NERTS,
        "Nerts", "Everyone plays at once. Empty your reserve, then call it.",
        ("Pounce",),
    ),
    Listing(
        replace(_NERTS, name="nerts-league", out_bonus=10, target=150),
        "Nerts League", "A longer match, with ten points for the call.",
    ),
    Listing(
        replace(_NERTS, name="racing-demon", refill="auto", ends="empty", penalty=1, out_bonus=10,
                king_bonus=5),
        "Racing Demon", "Gaps fill themselves, and Kings earn a bonus.",
    ),
    Listing(
        replace(_COLOURS, name="colour-blitz", extra_columns="two", moves="single", target=75),
        "Colour Blitz", "Forty cards in four colours, and a short reserve.",
    ),
    Listing(
        replace(_COLOURS, name="colour-dash", extra_columns="both", build="none", moves="none",
                target=99),
        "Colour Dash", "No building at all: only speed to the middle.",
    ),
)
# fmt: on

CATALOGUE: Final = {listing.game.name: listing for listing in _LISTINGS}


def plain(word: str) -> str:
    """A name without the case, width and separators that people vary."""
    word = unicodedata.normalize("NFKC", word)
    return re.sub(r"[\s_-]+", "", word).casefold().replace("color", "colour")


_BY_ANY_NAME: Final = {
    plain(name): listing.game
    for listing in _LISTINGS
    for name in (listing.game.name, listing.title, *listing.also_called)
}


def find_game(name: str) -> Game:
    """The standard game of that name."""
    if plain(name) not in _BY_ANY_NAME:
        known = ", ".join(CATALOGUE)
        raise Refusal("bad_rules", f"There is no game called {name[:40]!r}. The games are {known}.")
    return _BY_ANY_NAME[plain(name)]
