"""A game in a player's words. Every sentence comes from the row that the engine plays by."""

from collections.abc import Iterator
from typing import Final

from demon_protocol.cards import COLOURS, SUITS, rank_name
from demon_protocol.results import Choice, GameInfo, OptionInfo, RulesPage, Section
from demon_server.rules import allowance, scoring
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.game import Game
from demon_server.rules.options import OPTIONS, Option, house_rules, rule_values
from demon_server.rules.progress import IDLE_MS, MAX_FRUITLESS_SHIFTS, STUCK_MS

Sentences = Iterator[str]

_MOVES: Final = {
    "single": "Only a column's end card may move onto another column.",
    "whole": "Only a whole column may move onto another column.",
    "column": "A column's end card, or the whole column, may move onto another column.",
    "runs": "Any card in a column may move onto another column, with all the cards that lie on it.",
    "none": "Cards do not move between columns.",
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
    sections = {
        "The aim": _aim(game),
        "The deal": _deal(game),
        "Sets" if game.base == "none" else "Foundations": _foundations(game),
        "Columns": _columns(game),
        "Gaps": _gaps(game),
        "The stock": _stock(game),
    }
    if race:
        sections |= {
            "Two cards for one pile": _contests(game),
            "The end of a round": _going_out(game),
            "When nobody can move": _stuck(),
            "Scoring": _points(game),
            "The match": _match(game),
        }
    elif game.casino != "off":
        sections["Scoring"] = _casino(game)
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
        yield "Everyone plays at once, with no turns."
        yield "Empty your reserve first, and get as many cards as you can onto the foundations."
    elif game.base == "none":
        yield "Clear the table by gathering every rank into a set of four."
    else:
        yield f"Move all {len(game.cards)} cards to the foundations."


def _deal(game: Game) -> Sentences:
    if game.kind == "solo":
        yield f"The game takes {'one pack' if game.packs == 1 else 'two packs shuffled together'}."
    elif game.pack == 40:
        yield "Each player has a pack of 40 cards: 1 to 10 in four colours."
    else:
        yield "Each player has a pack of 52 cards."
    if game.placed_rank:
        yield f"The {game.base.replace('aces', 'Aces')} are taken out to start the foundations."
    yield from _reserve(game)
    if game.base == "dealt":
        yield "One card is dealt to a foundation, and its rank is the base rank."
    spare = game.base == "chosen" and game.fans == 1
    columns = game.columns + spare
    yield f"One card starts {f'each of {columns} columns' if columns > 1 else 'the only column'}."
    for teams, players in ((2, "Two"), (3, "Three")):
        if (wider := game.for_teams(teams).columns) != game.columns:
            yield f"{players} players have {wider} columns each."
    yield "The other cards are the stock."


def _reserve(game: Game) -> Sentences:
    cards = _count(game.reserve, "card")
    shown = {"top": "with the top one face up", "up": "all face up", "down": "face down"}[game.face]
    if not game.reserve:
        yield "There is no reserve."
    elif game.fans > 1:
        yield f"The reserve is {game.fans} fans of {game.reserve // game.fans}, {shown}."
    elif game.reserve == 1:
        yield "The reserve is 1 card, face up."
    else:
        yield f"The reserve is {cards}, {shown}."


def _foundations(game: Game) -> Sentences:
    if game.base == "none":
        yield "There are no foundations to play to."
        yield "When a column holds all four cards of a rank, they leave the table at once."
        return
    if game.base == "chosen":
        which = "a fan's top card" if game.fans > 1 else "the card of any column"
        yield f"Your first move takes {which} to a foundation, and its rank is the base rank."
        if game.fans == 1:
            yield "That column goes, and the others close up."
    low, high = (rank_name(game.ranks[end], game.pack) for end in (0, -1))
    suit = "one colour" if game.pack == 40 else "suit"
    if game.kind == "race":
        yield "The foundations are in the middle, and anyone may play on any of them."
        yield f"Any {low} starts one, and it builds up in {suit} to the {high}."
    else:
        count = len(SUITS) * game.packs
        start = {"aces": "an Ace", "twos": "a two"}.get(game.base, "a card of the base rank")
        corner = "" if game.base == "aces" else ", with the Ace after the King,"
        yield f"Each of the {count} foundations starts with {start}."
        yield f"It builds up in suit{corner} until it holds 13 cards."
    yield "A card on a foundation stays there."


def _columns(game: Game) -> Sentences:
    sources = ["the waste's top card", "a column's end card"]
    if game.reserve and game.face != "down":
        sources.insert(0, "a fan's top card" if game.fans > 1 else "the reserve's top card")
    yield f"You may play {', '.join(sources[:-1])} or {sources[-1]}, and you never have to."
    if game.reserve and game.face == "down":
        yield "The reserve only fills gaps, but its last card is turned up and may be played too."
    yield from _building(game)
    if game.column_limit:
        yield f"A column holds {game.column_limit} cards at most."
    if game.build != "none" or _gaps_take_column_cards(game):
        yield _MOVES[game.moves]
    if game.slide == "on":
        yield "While you have a gap, a card may slide under a column whose first card fits on it."


def _building(game: Game) -> Sentences:
    if game.build == "none":
        yield "Columns are not built on."
        return
    if game.build == "rank":
        yield "A card may lie on another of the same rank."
        return
    if game.pack == 52:
        how = {"alternate": "in alternate colours", "suit": "in suit", "any": "in any suit"}
    else:
        warm, cool = (" or ".join(COLOURS[suit] for suit in pair) for pair in ("HD", "SC"))
        how = {
            "alternate": f"alternating warm ({warm}) and cool ({cool})",
            "suit": "in one colour",
            "any": "in any colour",
        }
    yield f"Columns build down, {how[game.build]}."
    if game.base == "aces" and game.wrap == "base":
        yield f"Nothing goes on {'a 1' if game.pack == 40 else 'an Ace'}."
    elif game.wrap == "base":
        yield "Nothing goes on a card of the base rank. Otherwise a King goes on an Ace."
    else:
        yield "A King goes on an Ace."


def _gaps(game: Game) -> Sentences:
    top = "a fan's top card" if game.fans > 1 else "the reserve's top card"
    others = ["the waste's top card"]
    if _gaps_take_column_cards(game):
        others.append(f"{'a card or run' if game.moves == 'runs' else 'an end card'} from a column")
    if not game.reserve:
        yield f"You may fill a gap with {' or '.join(others)}."
    elif game.refill == "free":
        yield f"You may fill a gap with {', '.join([top, *others[:-1]])} or {others[-1]}."
    else:
        if game.refill == "auto":
            yield "A gap is filled at once from the reserve."
        else:
            yield f"While the reserve lasts, a gap takes only {top}, when you choose to move it."
        if game.ends == "empty":
            return
        yield f"When the reserve is gone, you may fill a gap with {' or '.join(others)}."
    if _gaps_take_column_cards(game):
        yield "A whole column may not move into a gap."


def _gaps_take_column_cards(game: Game) -> bool:
    # Without building, a column is one card, which is a whole column.
    return game.gaps == "any" and game.moves not in ("whole", "none") and game.build != "none"


def _stock(game: Game) -> Sentences:
    if game.draw == 1:
        yield "Turn one card at a time onto the waste."
    else:
        yield f"Turn {game.draw} cards at a time onto the waste, or as many as are left."
    if game.passes == 1:
        yield "You have one pass through the stock."
        return
    yield "When the stock is empty, turn the waste over, without shuffling, for another pass."
    if game.passes == "unlimited":
        yield "There is no limit to the passes."
    else:
        yield f"You have {game.passes} passes in all."


def _contests(game: Game) -> Sentences:
    yield "The quicker card stays."
    yield "The other goes to a second foundation that takes it, or else back where it came from."
    if game.credit_ms:
        yield f"Up to {game.credit_ms} ms of a slow connection's delay is not held against you."
    else:
        yield "The card that reaches the server first counts as the quicker."


def _going_out(game: Game) -> Sentences:
    if game.ends == "call":
        yield "Once your reserve is empty you may call, which ends the round for everyone."
        yield "You may go on scoring first, but no play after the call counts."
    else:
        yield "The round ends for everyone as soon as one player's reserve is empty."
        yield "No later play counts."


def _stuck() -> Sentences:
    yield "Progress is a card going to a foundation, or from a reserve or a waste to a column."
    yield (
        f"The stocks shift when nobody can make progress, after {STUCK_MS // 1000} seconds "
        "without any, or when everyone votes for it."
    )
    yield "In a shift, each waste is turned back and each stock's top card goes to its bottom."
    yield (
        f"After {MAX_FRUITLESS_SHIFTS} shifts in a row without progress, or when everyone votes "
        "for it, the round ends and is scored as it stands."
    )
    yield f"Nobody waits for a player who has been away or idle for {IDLE_MS // 1000} seconds."


def _points(game: Game) -> Sentences:
    yield "Each of your cards on a foundation scores 1 point."
    if game.penalty:
        yield f"Each card left in your reserve costs {_count(game.penalty, 'point')}."
    if game.out_bonus:
        first = "call" if game.ends == "call" else "empty their reserve"
        yield f"The first player to {first} gets {_count(game.out_bonus, 'point')} more."
    if game.king_bonus:
        last, bonus = rank_name(game.ranks[-1]), _count(game.king_bonus, "point")
        yield f"Each {last} of yours on a foundation gets {bonus} more."


def _match(game: Game) -> Sentences:
    if isinstance(game.rounds, int):
        yield f"The match is {_count(game.rounds, 'round')} long."
    else:
        yield f"The match ends after a round in which someone's total reaches {game.target}."
        seats = scoring.LARGE_TABLE_SEATS
        if rounds := scoring.set_rounds(game, seats):
            yield f"With {seats} or more players, it is {rounds} rounds long instead."
    yield "The highest total wins, and a tie for first plays another round."
    yield f"No match goes on past {scoring.MAX_ROUNDS} rounds."
    yield "Partners share one pack, one layout and one score, and may both move cards at once."
    if game.handicap == "auto":
        yield (
            "Your form is the average of the better half of your rounds, and par is the best form "
            f"at the table, or {allowance.MIN_PAR} if that is more."
        )
        yield (
            "Each round you get an allowance of points: the gap between your form and par, plus "
            "two thirds of your distance behind the leader."
        )
    if game.marking == "forbidden":
        yield "The cards that can go to a foundation are not marked for anyone."


def _casino(game: Game) -> Sentences:
    paid = "in a finished set" if game.base == "none" else "on a foundation, base cards included,"
    yield f"Each pack costs ${game.casino}."
    yield f"Each card {paid} pays ${scoring.CASINO_PAYS_A_CARD}."
    yield "It is play money, and your balance carries from game to game."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
