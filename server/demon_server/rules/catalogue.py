"""The sixteen games, and the names that people know them by."""

import re
import unicodedata
from dataclasses import replace
from typing import Final, NamedTuple

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.rules.game import Game


class Listing(NamedTuple):
    game: Game
    title: Phrase
    summary: Phrase
    #: Its other English names.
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
        Phrase("game-canfield"), Phrase("game-canfield-summary"),
        ("Demon", "Demon Patience"),
    ),
    Listing(
        Game("chameleon", reserve=12, columns=3, build="any", moves="runs", draw=1, passes=1),
        Phrase("game-chameleon"), Phrase("game-chameleon-summary"),
    ),
    Listing(
        Game("rainbow", build="any", draw=1, passes=1),
        Phrase("game-rainbow"), Phrase("game-rainbow-summary"),
    ),
    Listing(
        Game("selective", base="chosen"),
        Phrase("game-selective"), Phrase("game-selective-summary"),
        ("Selective Canfield",),
    ),
    Listing(
        Game("storehouse", base="twos", build="suit", draw=1, passes=2),
        Phrase("game-storehouse"), Phrase("game-storehouse-summary"),
        ("Reserve", "Thirteen Up"),
    ),
    Listing(
        Game("superior", face="up", refill="free", gaps="any"),
        Phrase("game-superior"), Phrase("game-superior-summary"),
        ("Superior Canfield",),
    ),
    Listing(
        Game("eagle-wing", face="down", columns=8, column_limit=3, build="suit", moves="single",
             draw=1, passes=3),
        Phrase("game-eagle-wing"), Phrase("game-eagle-wing-summary"),
        ("Thirteen Down",),
    ),
    Listing(
        Game("variegated", packs=2, columns=5, base="aces", moves="runs", passes=3),
        Phrase("game-variegated-demon"), Phrase("game-variegated-demon-summary"),
    ),
    Listing(
        Game("duchess", reserve=12, fans=4, face="up", base="chosen", moves="runs", refill="hand",
             draw=1, passes=2),
        Phrase("game-duchess"), Phrase("game-duchess-summary"),
    ),
    Listing(
        Game("american-toad", packs=2, reserve=20, columns=8, build="suit", draw=1, passes=2),
        Phrase("game-american-toad"), Phrase("game-american-toad-summary"),
    ),
    Listing(
        Game("beehive", reserve=10, columns=6, base="none", build="rank", moves="runs"),
        Phrase("game-beehive"), Phrase("game-beehive-summary"),
    ),
    Listing(
        _NERTS,
        Phrase("game-nerts"), Phrase("game-nerts-summary"),
        ("Pounce",),
    ),
    Listing(
        replace(_NERTS, name="nerts-league", out_bonus=10, target=150),
        Phrase("game-nerts-league"), Phrase("game-nerts-league-summary"),
    ),
    Listing(
        replace(_NERTS, name="racing-demon", refill="auto", ends="empty", penalty=1, out_bonus=10,
                king_bonus=5),
        Phrase("game-racing-demon"), Phrase("game-racing-demon-summary"),
    ),
    Listing(
        replace(_COLOURS, name="colour-blitz", extra_columns="two", moves="single", target=75),
        Phrase("game-colour-blitz"), Phrase("game-colour-blitz-summary"),
    ),
    Listing(
        replace(_COLOURS, name="colour-dash", extra_columns="both", build="none", moves="none",
                target=99),
        Phrase("game-colour-dash"), Phrase("game-colour-dash-summary"),
    ),
)
# fmt: on

CATALOGUE: Final = {listing.game.name: listing for listing in _LISTINGS}


def plain(word: str) -> str:
    """A name without the case, width and separators that people vary."""
    word = unicodedata.normalize("NFKC", word)
    return re.sub(r"[\s_-]+", "", word).casefold().replace("color", "colour")


#: Each English title is one of these too.
_BY_ANY_NAME: Final = {
    plain(name): listing.game
    for listing in _LISTINGS
    for name in (listing.game.name, *listing.also_called)
} | {plain("Variegated Demon"): CATALOGUE["variegated"].game}


def find_game(name: str) -> Game:
    """The standard game of that name."""
    if plain(name) not in _BY_ANY_NAME:
        typed, games = repr(name[:40]), ", ".join(CATALOGUE)
        raise Refusal("bad_rules", Phrase("game-unknown", typed=typed, games=games))
    return _BY_ANY_NAME[plain(name)]
