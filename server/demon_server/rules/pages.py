"""A game in a player's words. Every sentence comes from the row that the engine plays by."""

from collections.abc import Iterator
from typing import Final

from demon_protocol.cards import SUITS
from demon_protocol.phrase import Phrase
from demon_protocol.results import Choice, GameInfo, OptionInfo, RulesPage, Section
from demon_server.rules import allowance, scoring
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.game import Game
from demon_server.rules.options import OPTIONS, Option, house_rules, rule_values
from demon_server.rules.progress import IDLE_MS, MAX_FRUITLESS_SHIFTS, STUCK_MS

Sentences = Iterator[Phrase]

_WASTE_TOP: Final = Phrase("rules-waste-top")
_MOVES: Final = {
    "single": Phrase("rules-moves-single"),
    "whole": Phrase("rules-moves-whole"),
    "column": Phrase("rules-moves-column"),
    "runs": Phrase("rules-moves-runs"),
    "none": Phrase("rules-moves-none"),
}


def game_info(game: Game) -> GameInfo:
    listing = CATALOGUE[game.name]
    return GameInfo(
        game=game.name,
        kind=game.kind,
        title=listing.title,
        summary=listing.summary,
        also_called=list(listing.also_called),
        rules=rule_values(listing.game),
        options=[_option_info(option) for option in OPTIONS[game.kind]],
    )


def rules_page(game: Game) -> RulesPage:
    race = game.kind == "race"
    goal = (
        Phrase("rules-heading-sets") if game.base == "none" else Phrase("rules-heading-foundations")
    )
    sections = {
        Phrase("rules-heading-aim"): _aim(game),
        Phrase("rules-heading-deal"): _deal(game),
        goal: _foundations(game),
        Phrase("rules-heading-columns"): _columns(game),
        Phrase("rules-heading-gaps"): _gaps(game),
        Phrase("rules-heading-stock"): _stock(game),
    }
    if race:
        sections |= {
            Phrase("rules-heading-contests"): _contests(game),
            Phrase("rules-heading-round-end"): _going_out(game),
            Phrase("rules-heading-stuck"): _stuck(),
            Phrase("rules-heading-scoring"): _points(game),
            Phrase("rules-heading-match"): _match(game),
        }
    elif game.casino != "off":
        sections[Phrase("rules-heading-scoring")] = _casino(game)
    return RulesPage(
        game=game.name,
        title=CATALOGUE[game.name].title,
        rules=rule_values(game),
        house_rules=house_rules(game),
        sections=[Section(heading=name, sentences=list(said)) for name, said in sections.items()],
    )


def _option_info(option: Option) -> OptionInfo:
    choices = [Choice(value=value, label=label) for value, label in option.choices.items()]
    info = OptionInfo(name=option.name, label=option.label, choices=choices)
    if option.range:
        info["range"] = option.range
    return info


def _aim(game: Game) -> Sentences:
    if game.kind == "race":
        yield Phrase("rules-at-once")
        yield Phrase("rules-race-aim")
    elif game.base == "none":
        yield Phrase("rules-sets-aim")
    else:
        yield Phrase("rules-solo-aim", count=len(game.cards))


def _deal(game: Game) -> Sentences:
    if game.kind == "solo":
        yield Phrase("rules-packs", count=game.packs)
    else:
        yield Phrase("rules-own-pack", pack=game.pack)
    if game.placed_rank:
        yield Phrase("rules-placed", base=game.base)
    yield _reserve(game)
    if game.base == "dealt":
        yield Phrase("rules-base-dealt")
    spare = game.base == "chosen" and game.fans == 1
    yield Phrase("rules-columns-dealt", count=game.columns + spare)
    for teams in (2, 3):
        if (wider := game.for_teams(teams).columns) != game.columns:
            yield Phrase("rules-extra-columns", players=teams, count=wider)
    yield Phrase("rules-stock-dealt")


def _reserve(game: Game) -> Phrase:
    if not game.reserve:
        return Phrase("rules-no-reserve")
    if game.fans > 1:
        return Phrase("rules-fans", fans=game.fans, size=game.reserve // game.fans, face=game.face)
    if game.reserve == 1:
        return Phrase("rules-reserve-of-one")
    return Phrase("rules-reserve", count=game.reserve, face=game.face)


def _foundations(game: Game) -> Sentences:
    if game.base == "none":
        yield Phrase("rules-no-foundations")
        yield Phrase("rules-set-leaves")
        return
    if game.base == "chosen" and game.fans > 1:
        yield Phrase("rules-base-from-fan")
    elif game.base == "chosen":
        yield Phrase("rules-base-from-column")
        yield Phrase("rules-columns-close-up")
    if game.kind == "race":
        yield Phrase("rules-shared-foundations")
        yield Phrase("rules-race-foundation", pack=game.pack)
    else:
        yield Phrase("rules-foundations-start", count=len(SUITS) * game.packs, base=game.base)
        yield Phrase("rules-solo-foundation", base=game.base)
    yield Phrase("rules-founded-stays")


def _columns(game: Game) -> Sentences:
    sources = [_WASTE_TOP, Phrase("rules-column-end")]
    if game.reserve and game.face != "down":
        sources.insert(0, _reserve_top(game))
    yield Phrase("rules-playable", cards=sources)
    if game.reserve and game.face == "down":
        yield Phrase("rules-hidden-reserve")
    yield from _building(game)
    if game.column_limit:
        yield Phrase("rules-column-limit", count=game.column_limit)
    if game.build != "none" or _gaps_take_column_cards(game):
        yield _MOVES[game.moves]
    if game.slide == "on":
        yield Phrase("rules-slide")


def _reserve_top(game: Game) -> Phrase:
    return Phrase("rules-fan-top") if game.fans > 1 else Phrase("rules-reserve-top")


def _building(game: Game) -> Sentences:
    if game.build == "none":
        yield Phrase("rules-no-building")
        return
    if game.build == "rank":
        yield Phrase("rules-build-rank")
        return
    if game.pack == 52:
        yield Phrase("rules-build-suits", build=game.build)
    else:
        yield Phrase("rules-build-colours", build=game.build)
    if game.base == "aces" and game.wrap == "base":
        yield Phrase("rules-nothing-on-ace", pack=game.pack)
    elif game.wrap == "base":
        yield Phrase("rules-nothing-on-base")
    else:
        yield Phrase("rules-king-on-ace")


def _gaps(game: Game) -> Sentences:
    top, others = _reserve_top(game), [_WASTE_TOP]
    if _gaps_take_column_cards(game):
        runs = game.moves == "runs"
        others.append(Phrase("rules-any-run") if runs else Phrase("rules-any-end"))
    if not game.reserve or game.refill == "free":
        yield Phrase("rules-gap-takes", cards=[top, *others] if game.reserve else others)
    else:
        if game.refill == "auto":
            yield Phrase("rules-gap-at-once")
        else:
            yield Phrase("rules-gap-by-hand", card=top)
        if game.ends == "empty":
            return
        yield Phrase("rules-gap-takes-later", cards=others)
    if _gaps_take_column_cards(game):
        yield Phrase("move-whole-into-gap")


def _gaps_take_column_cards(game: Game) -> bool:
    # Without building, a column is one card, which is a whole column.
    return game.gaps == "any" and game.moves not in ("whole", "none") and game.build != "none"


def _stock(game: Game) -> Sentences:
    yield Phrase("rules-draw", count=game.draw)
    if game.passes == 1:
        yield Phrase("rules-one-pass")
        return
    yield Phrase("rules-another-pass")
    if game.passes == "unlimited":
        yield Phrase("rules-unlimited-passes")
    else:
        yield Phrase("rules-passes", count=game.passes)


def _contests(game: Game) -> Sentences:
    yield Phrase("rules-quicker-stays")
    yield Phrase("rules-slower-returns")
    if game.credit_ms:
        yield Phrase("rules-credit", ms=game.credit_ms)
    else:
        yield Phrase("rules-no-credit")


def _going_out(game: Game) -> Sentences:
    if game.ends == "call":
        yield Phrase("rules-call")
        yield Phrase("rules-after-call")
    else:
        yield Phrase("rules-ends-when-empty")
        yield Phrase("rules-after-empty")


def _stuck() -> Sentences:
    yield Phrase("rules-progress")
    yield Phrase("rules-shift-when", seconds=STUCK_MS // 1000)
    yield Phrase("rules-shift-how")
    yield Phrase("rules-stuck-end", count=MAX_FRUITLESS_SHIFTS)
    yield Phrase("rules-idle", seconds=IDLE_MS // 1000)


def _points(game: Game) -> Sentences:
    yield Phrase("rules-card-scores")
    if game.penalty:
        yield Phrase("rules-penalty", points=game.penalty)
    if game.out_bonus and game.ends == "call":
        yield Phrase("rules-call-bonus", points=game.out_bonus)
    elif game.out_bonus:
        yield Phrase("rules-empty-bonus", points=game.out_bonus)
    if game.king_bonus and game.pack == 52:
        yield Phrase("rules-king-bonus", points=game.king_bonus)
    elif game.king_bonus:
        yield Phrase("rules-ten-bonus", points=game.king_bonus)


def _match(game: Game) -> Sentences:
    if isinstance(game.rounds, int):
        yield Phrase("rules-set-rounds", count=game.rounds)
    else:
        yield Phrase("rules-target", points=game.target)
        seats = scoring.LARGE_TABLE_SEATS
        if rounds := scoring.set_rounds(game, seats):
            yield Phrase("rules-large-table", players=seats, count=rounds)
    yield Phrase("rules-winner")
    yield Phrase("rules-most-rounds", count=scoring.MAX_ROUNDS)
    yield Phrase("rules-partners")
    if game.handicap == "auto":
        yield Phrase("rules-form", points=allowance.MIN_PAR)
        yield Phrase("rules-allowance")
    if game.marking == "forbidden":
        yield Phrase("rules-no-marking")


def _casino(game: Game) -> Sentences:
    pays = scoring.CASINO_PAYS_A_CARD
    yield Phrase("rules-pack-costs", dollars=game.casino)
    if game.base == "none":
        yield Phrase("rules-set-pays", dollars=pays)
    else:
        yield Phrase("rules-foundation-pays", dollars=pays)
    yield Phrase("rules-play-money")
