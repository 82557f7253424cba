"""Layouts in card notation, and random ones, for tests that read as card play."""

import random
from dataclasses import replace

import pytest

from demon_protocol.cards import FOUNDATION, RANKS, SUITS
from demon_protocol.refusal import Refusal
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.dealing import deal, numbered_deck
from demon_server.rules.illegal import Illegal
from demon_server.rules.moves import TURN, steps_for, why_not_turn
from demon_server.rules.notation import read_move
from demon_server.rules.offers import legal_moves
from demon_server.rules.options import OPTIONS, configure, read_rule_words
from demon_server.rules.position import Position, column_names, reserve_names
from demon_server.rules.records import Record

SOLO_GAMES = [name for name, listing in CATALOGUE.items() if listing.game.kind == "solo"]
RACES = [name for name in CATALOGUE if name not in SOLO_GAMES]


def game(text):
    """A game from text such as `canfield draw=1`."""
    name, *rules = text.split()
    return configure(name, read_rule_words(rules))


def layout(rules="canfield", *, f="", r="", s="", w="", t="", recycles=0):
    """Piles read bottom to top. `|` parts the columns or fans, and `7C-9C` is one foundation."""
    columns = [tuple(column.split()) for column in t.split("|")]
    fans = [tuple(fan.split()) for fan in r.split("|")]
    chosen = game(rules)
    spare = chosen.base == "chosen" and chosen.fans == 1 and not f
    chosen = replace(chosen, columns=len(columns) - spare)
    piles = {
        **dict(zip(reserve_names(chosen.fans), fans, strict=True)),
        **dict(zip(column_names(len(columns)), columns, strict=True)),
        "s": tuple(s.split()),
        "w": tuple(w.split()),
    }
    return Position(chosen, piles, tuple(map(_foundation, f.split())), recycles)


def dealt(rules, number=1):
    chosen = game(rules)
    return deal(chosen, numbered_deck(number, chosen.packs))


def play(position, *moves):
    """The position after moves such as `7H w t1`, `turn` or `8S w t1 under`."""
    for text in moves:
        move = read_move(text.removesuffix(" under"))
        if text.endswith(" under"):
            move = move._replace(under=True)
        position = position.after(steps_for(position, move))
    return position


def refusal(position, move):
    """Why the move is illegal, which it must be."""
    with pytest.raises(Illegal) as raised:
        play(position, move)
    return raised.value.reason


def pile(position, name):
    """A pile's cards. `t` is every column, `r` every fan, and `f` the foundations' top cards."""
    if name == FOUNDATION:
        return " ".join(cards[-1] for cards in position.foundations)
    names = {"t": position.columns, "r": position.reserves}.get(name, [name])
    return " | ".join(" ".join(position.piles[each]) or "-" for each in names)


def all_moves(position):
    return [*legal_moves(position), *([] if why_not_turn(position) else [TURN])]


def wander(position, rng, count):
    """Random legal moves that favour the foundations, each with the position that it leads to."""
    for _ in range(count):
        if not (moves := all_moves(position)):
            return
        weights = [8 if move != TURN and move.target == FOUNDATION else 1 for move in moves]
        (move,) = rng.choices(moves, weights)
        position = position.after(steps_for(position, move))
        yield move, position


def random_record(rules, number, moves):
    start = dealt(rules, number)
    made = [move for move, _ in wander(start, random.Random(number), moves)]
    return Record(start.game, numbered_deck(number, start.game.packs), made)


def option_values(option):
    """Each of an option's choices, and the ends and the middle of its range."""
    ends = option.range or ()
    return [*option.choices, *ends, *([sum(ends) // 2] if ends else [])]


def variants(name):
    """The standard game, and every sensible one that differs from it in one option."""
    found = {CATALOGUE[name].game: None}
    for option in OPTIONS[CATALOGUE[name].game.kind]:
        for value in option_values(option):
            try:
                found[configure(name, {option.name: value})] = None
            except Refusal:
                continue
    return list(found)


def house_game(rng, names=tuple(CATALOGUE)):
    """A game with about half its options changed at random."""
    name = rng.choice(names)
    while True:
        options = [option for option in OPTIONS[CATALOGUE[name].game.kind] if rng.random() < 0.5]
        try:
            return configure(name, {o.name: rng.choice(option_values(o)) for o in options})
        except Refusal:
            continue


def ending(chosen, rng, left):
    """A random late position with about `left` cards to go: few enough to search through."""
    if chosen.base == "none":
        ranks = rng.sample(RANKS, len(RANKS))
        foundations = [[rank + suit for suit in SUITS] for rank in ranks]
        cards = [card for _ in range(-(-left // len(SUITS))) for card in foundations.pop()]
    else:
        base = {"aces": "A", "twos": "2"}.get(chosen.base) or rng.choice(RANKS)
        order = (chosen.ranks * 2)[RANKS.index(base) :][: len(chosen.ranks)]
        foundations = [[rank + suit for rank in order] for suit in SUITS * chosen.packs]
        cards = [rng.choice([p for p in foundations if len(p) > 1]).pop() for _ in range(left)]
    rng.shuffle(cards)
    chosen = replace(chosen, columns=min(chosen.columns, rng.randint(1, 3)))
    piles = {name: [cards.pop()] for name in column_names(chosen.columns)}
    others = [*reserve_names(chosen.fans), "s", "w"]
    piles |= {name: [] for name in others}
    for card in cards:
        piles[rng.choice(others)].append(card)
    return Position(
        chosen,
        {name: tuple(held) for name, held in piles.items()},
        tuple(map(tuple, foundations)),
        0 if chosen.passes == 1 else rng.randrange(2),
    )


def _foundation(text):
    first, _, last = text.partition("-")
    ranks = (RANKS * 2)[RANKS.index(first[0]) :]
    return tuple(rank + first[1] for rank in ranks[: ranks.index((last or first)[0]) + 1])
