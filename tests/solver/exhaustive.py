"""A plain search through the rules engine, and positions that are small enough for it."""

from dataclasses import replace

from demon_protocol.cards import RANKS, SUITS
from demon_protocol.refusal import Refusal
from demon_server.rules import building
from demon_server.rules.moves import steps_for
from demon_server.rules.options import OPTIONS, configure
from demon_server.rules.position import Position, column_names, reserve_names
from tests.support.layouts import SOLO_GAMES, all_moves, option_values


def most_founded(start, limit):
    """The most cards that any line founds, or `None` if that takes more positions than this."""
    seen, pending, most = {_identity(start)}, [start], start.founded
    while pending and most < len(start.game.cards):
        position = pending.pop()
        for move in reversed(all_moves(position)):
            child = position.after(steps_for(position, move))
            if (identity := _identity(child)) not in seen:
                seen.add(identity)
                pending.append(child)
                most = max(most, child.founded)
        if len(seen) > limit:
            return None
    return most


def _identity(position):
    recycles = 0 if position.game.passes == "unlimited" else position.recycles
    return *position.piles.values(), position.base, recycles


def wins(position, moves):
    for move in moves:
        position = position.after(steps_for(position, move))
    return position.won


def random_game(rng, **fixed):
    """A sensible game with these options, and the others at random."""
    while True:
        rules = {o.name: rng.choice(_small(o)) for o in OPTIONS["solo"] if rng.random() < 0.6}
        try:
            return configure(rng.choice(SOLO_GAMES), rules | fixed)
        except Refusal:
            continue


def _small(option):
    small = {"draw": [1, 2, 3, 4], "passes": [1, 2, 3, "unlimited"], "columns": [1, 2, 3, 4]}
    return small.get(option.name) or option_values(option)


def late_position(game, rng, size):
    """About `size` cards remain. Some suits lag far behind, so that columns are long and wrap."""
    game = replace(game, columns=min(game.columns, 4))
    foundations, cards = _foundations_and_rest(game, rng, size)
    rng.shuffle(cards)
    position = Position(game, {}, foundations)
    reserves, columns = reserve_names(game.fans), column_names(game.columns)
    piles = {name: [] for name in (*reserves, *columns, "s", "w")}
    eagerness = rng.choice([0, 0.5, 0.95])
    longest = 3 if game.base == "none" else game.column_limit or len(cards)
    tops = {card: building.column_tops(position, card) for card in cards}
    for name in columns:
        while cards and len(piles[name]) < longest:
            end = piles[name][-1:]
            fits = [card for card in cards if end[0] in tops[card]] if end else cards
            if not fits or (end and rng.random() >= eagerness):
                break
            piles[name].append(fits[0])
            cards.remove(piles[name][-1])
    in_reserve = rng.choice([0, 0.3, 0.6])
    for card in cards:
        piles[rng.choice(reserves if rng.random() < in_reserve else "sw")].append(card)
    recycles = 0 if game.passes == 1 else rng.randrange(2)
    return Position(
        game, {name: tuple(pile) for name, pile in piles.items()}, foundations, recycles
    )


def _foundations_and_rest(game, rng, size):
    if game.base == "none":
        sets = [tuple(rank + suit for suit in SUITS) for rank in rng.sample(RANKS, len(RANKS))]
        return tuple(sets[size // 3 :]), [card for four in sets[: size // 3] for card in four]
    base = game.placed_rank or rng.choice(RANKS)
    ranks = (RANKS * 2)[RANKS.index(base) :][: len(RANKS)]
    piles = [[rank + suit for rank in ranks] for suit in SUITS * game.packs]
    rng.shuffle(piles)
    lags = [rng.random() ** rng.choice([0, 1, 6]) for _ in piles]
    cards = []
    while len(cards) < size:
        index = rng.choices(range(len(piles)), lags)[0]
        if len(piles[index]) > (1 if game.placed_rank or not index else 0):
            cards.append(piles[index].pop())
        else:
            lags[index] = 0
    return tuple(tuple(pile) for pile in piles if pile), cards
