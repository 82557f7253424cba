"""A game's rules and a position's fixed parts, as numbers that compiled code can read.

A card is numbered `4 * rank + suit`, with ranks counted up from the base rank and the black suits
first; its copy in a second pack is 52 more. A layout gives each card's place in four bits.
"""

import random
from functools import cache
from itertools import pairwise
from typing import Final

import numpy as np

from demon_protocol.cards import RANKS, STOCK, WASTE, Card, is_reserve
from demon_server.rules import building
from demon_server.rules.game import Game
from demon_server.rules.position import Position
from demon_server.solver.compiled import Data
from demon_server.solver.shortcuts import Shortcuts

FACES: Final = 52
MAX_CARDS: Final = 2 * FACES
MAX_FANS: Final = 4
#: With two packs and building in any suit, a card may lie on eight others.
MAX_HOLDERS: Final = 8

#: A card's place. One below `BOTTOM` says which of its holders it lies on. The talon is the stock
#: and the waste together.
BOTTOM: Final = MAX_HOLDERS
TALON: Final = BOTTOM + 1
RESERVE: Final = BOTTOM + 2
FOUNDED: Final = BOTTOM + 3
PLACES_A_WORD: Final = 16
MAX_WORDS: Final = -(-MAX_CARDS // PLACES_A_WORD)

UNLIMITED: Final = -1
_SUITS: Final = "CSDH"

PLAN: Final = np.dtype(
    [
        ("cards", "i8"),
        ("packs", "i8"),
        ("words", "i8"),
        ("columns", "i8"),
        ("column_limit", "i8"),
        ("draw", "i8"),
        ("recycles", "i8"),  # How many are left, or UNLIMITED.
        ("fans", "i8"),
        ("talon_size", "i8"),
        # What a search's order charges for each card turned, and for each wrapped column.
        ("turned_cost", "i8"),
        ("wrap_cost", "i8"),
        # A narrow sweep has its own charges: for a wrapped column, a column in use, and likeness.
        ("narrow_wrap_cost", "i8"),
        ("column_cost", "i8"),
        ("likeness_cost", "i8"),
        ("sets", "?"),  # Four of a rank leave the table, and there are no foundations.
        ("face_down", "?"),
        ("auto_refill", "?"),
        ("free_refill", "?"),
        ("gaps_any", "?"),
        ("lifts_end", "?"),
        ("lifts_whole", "?"),
        ("lifts_part", "?"),
        ("safe", "?"),
        ("twins", "?"),
        ("ceiling", "?"),
        ("deadlock", "?"),
        ("turning", "?"),
        ("fan_sizes", "i1", MAX_FANS),
        ("reserve", "i1", (MAX_FANS, MAX_CARDS)),  # Top first.
        ("reserve_depth", "i1", MAX_CARDS),  # How many lie under it there; MAX_CARDS if elsewhere.
        ("talon", "i1", MAX_CARDS),  # In the order of turning.
        # What a card counts as to those that lie on it: itself, or the first of its twins.
        ("kind", "i1", MAX_CARDS),
        ("holder_count", "i1", MAX_CARDS),
        ("holders", "i1", (MAX_CARDS, MAX_HOLDERS)),  # The kinds that it may lie on.
        ("guests", "i8", MAX_CARDS),  # A bit for each face that may lie on it.
        # Twins are the faces of one rank that building does not tell apart.
        ("first_twin", "i8", FACES),
        ("twin_bits", "i8", FACES),
        ("first_holder", "i8", FACES),  # Or -1.
        ("marks", "i4", (MAX_CARDS, FOUNDED + 1)),  # What each place adds to a position's shape.
    ],
    align=True,
)


def numbered_piles(position: Position) -> dict[str, tuple[int, ...]]:
    faces = _faces(position.base)
    if position.game.packs == 1:
        return {name: tuple(map(faces.__getitem__, pile)) for name, pile in position.piles.items()}
    seen = dict.fromkeys(faces, -FACES)

    def number(card: Card) -> int:
        seen[card] += FACES
        return seen[card] + faces[card]

    return {name: tuple(map(number, pile)) for name, pile in position.piles.items()}


def make_plan(position: Position, shortcuts: Shortcuts) -> Data:
    """The plan of a position whose base rank is settled."""
    game, piles = position.game, numbered_piles(position)
    plan = _game_plan(game, shortcuts).copy()[0]
    if isinstance(game.passes, int):
        plan["recycles"] = game.passes - 1 - position.recycles
    for fan, name in enumerate(position.reserves):
        plan["fan_sizes"][fan] = len(piles[name])
        plan["reserve"][fan, : len(piles[name])] = piles[name][::-1]
        plan["reserve_depth"][list(piles[name])] = range(len(piles[name]))
    talon = piles[WASTE] + piles[STOCK][::-1]
    plan["talon_size"] = len(talon)
    plan["talon"][: len(talon)] = talon
    return plan


def make_layout(position: Position, plan: Data) -> Data:
    places = [FOUNDED] * int(plan["cards"])
    holders, kinds = plan["holders"], plan["kind"]
    for name, pile in numbered_piles(position).items():
        place = TALON if name in (STOCK, WASTE) else RESERVE if is_reserve(name) else BOTTOM
        for card in pile:
            places[card] = place
        if place == BOTTOM:
            for holder, card in pairwise(pile):
                places[card] = holders[card].tolist().index(kinds[holder])
    packed = sum(place << 4 * card for card, place in enumerate(places))
    return np.frombuffer(packed.to_bytes(8 * int(plan["words"]), "little"), "<i8")


@cache
def _faces(base: str | None) -> dict[Card, int]:
    first = RANKS.index(base or "A")
    ranks = RANKS[first:] + RANKS[:first]
    return {card: face for face, card in enumerate(rank + s for rank in ranks for s in _SUITS)}


@cache
def _game_plan(game: Game, shortcuts: Shortcuts) -> Data:
    plans = np.zeros(1, PLAN)
    cards = FACES * game.packs
    has_twins = game.moves == "runs" and not game.column_limit and game.build != "rank"
    has_ceiling = game.packs == game.fans == 1 and game.build in ("alternate", "any")
    unwinds = game.moves == "runs" or game.gaps == "any"
    has_deadlocks = game.packs == 1 and game.base != "none" and not unwinds
    values = {
        "cards": cards,
        "packs": game.packs,
        "words": -(-cards // PLACES_A_WORD),
        "columns": game.columns,
        "column_limit": game.column_limit or MAX_CARDS,
        "draw": game.draw,
        "recycles": UNLIMITED,
        "fans": game.fans,
        "reserve_depth": MAX_CARDS,
        "turned_cost": {"unlimited": 0, 1: 9}.get(game.passes, 4),
        "column_cost": 1 if game.passes == "unlimited" else 4,
        "wrap_cost": 3 if game.passes == "unlimited" else 16,
        "narrow_wrap_cost": 4 if game.passes == "unlimited" or game.moves == "runs" else 60,
        "likeness_cost": 6 if game.passes == "unlimited" else 15,
        "sets": game.base == "none",
        "face_down": game.face == "down",
        "auto_refill": game.refill == "auto",
        "free_refill": game.refill == "free",
        "gaps_any": game.gaps == "any",
        "lifts_end": game.moves in ("single", "column", "runs"),
        "lifts_whole": game.moves in ("whole", "column", "runs"),
        "lifts_part": game.moves == "runs",
        "safe": shortcuts.safe and game.base != "none",
        "twins": shortcuts.twins and has_twins,
        "ceiling": shortcuts.ceiling and has_ceiling,
        "deadlock": shortcuts.deadlock and has_deadlocks,
        "turning": shortcuts.turning,
    }
    for name, value in values.items():
        plans[name] = value
    _note_building(plans[0], game)
    _note_marks(plans[0])
    return plans


def _note_building(plan: Data, game: Game) -> None:
    """Asks the rules engine what lies on what. Any base rank will do, as ranks count from it."""
    faces, copies = _faces("A"), range(0, plan["cards"], FACES)
    position = Position(game, {}, (("AC",),))
    tops = {
        face: sorted(faces[top] + n for top in building.column_tops(position, card) for n in copies)
        for card, face in faces.items()
    }
    plan["kind"] = np.arange(MAX_CARDS)
    for face, cards in tops.items():
        if plan["twins"]:
            plan["kind"][cards] = cards[:1]
        holders = cards[:1] if plan["twins"] else cards
        for copy in copies:
            plan["holder_count"][face + copy] = len(holders)
            plan["holders"][face + copy, : len(holders)] = holders
        plan["guests"][cards] |= 1 << face
        twins = {"alternate": 2, "any": 4, "rank": 4}.get(game.build, 1)
        plan["first_twin"][face] = first = face - face % twins
        plan["twin_bits"][face] = (1 << twins) - 1 << first
        plan["first_holder"][face] = cards[0] if cards else -1


def _note_marks(plan: Data) -> None:
    """Random numbers whose sum over all cards is a shape, as `ordering.py` describes."""
    rng = random.Random(0)
    laid, bottom, founded, end = ([int(rng.random() * 2**14) for _ in range(FACES)] for _ in "1234")
    for card in range(plan["cards"]):
        face, marks = card % FACES, plan["marks"][card]
        twins = plan["first_twin"][face]
        marks[:BOTTOM] = (laid[twins] << 16) + end[twins] - end[plan["first_holder"][face]]
        marks[BOTTOM] = (bottom[twins] << 16) + end[twins]
        marks[RESERVE], marks[FOUNDED] = 0x2545F491, founded[face] << 16
