"""A solo game as JSON text: its rules, its deck and its moves."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from typing import Any, Final, NamedTuple

from demon_protocol.cards import Card
from demon_protocol.phrase import Phrase, Text
from demon_protocol.refusal import Refusal
from demon_server.rules import solvitaire
from demon_server.rules.catalogue import plain
from demon_server.rules.dealing import deal
from demon_server.rules.game import Game
from demon_server.rules.illegal import Illegal
from demon_server.rules.moves import AnyMove, steps_for
from demon_server.rules.notation import move_text, quoted, read_card, read_move, split_moves, words
from demon_server.rules.options import changed_values, configure_solo
from demon_server.rules.position import Position

__all__ = [
    "MAX_NESTING",
    "MAX_RECORD_LENGTH",
    "BrokenJson",
    "IllegalMove",
    "NotText",
    "Record",
    "Told",
    "move_text",
    "nesting",
    "play_through",
    "read_json",
    "read_move",
    "read_record",
    "record_from",
    "write_record",
]

#: In characters. It is about a million moves, where a real game has a few hundred.
MAX_RECORD_LENGTH: Final = 10_000_000
#: A record needs two levels. The rest are for other programs' keys, which we ignore.
MAX_NESTING: Final = 32
#: A wholly wrong deck is not listed card by card.
_MAX_CARDS_NAMED: Final = 6

_KEYS: Final = ("game", "rules", "deck", "moves", *solvitaire.PILE_KEYS)
#: Text has no zero byte. Other stray bytes count only where no JSON has begun, so that a record
#: with one in it is told where.
_BINARY: Final = re.compile(r"[^\0]*+\0|\s*+(?![\[{]).*?[\x01-\x08\x0e-\x1f\ufffd]", re.DOTALL)
_NOT_A_BRACKET: Final = re.compile(r'(?:"(?:[^"\\\n]++|\\.)*+"?|[^"\[\]{}]++)++')
#: What the `json` module says. Any other fault is quoted in its English.
_JSON_FAULTS: Final = {
    "Expecting value": Phrase("record-json-value"),
    "Expecting ',' delimiter": Phrase("record-json-comma"),
    "Expecting ':' delimiter": Phrase("record-json-colon"),
    "Expecting property name enclosed in double quotes": Phrase("record-json-key"),
    "Extra data": Phrase("record-json-surplus"),
    "Unterminated string starting at": Phrase("record-json-string"),
    "Invalid control character at": Phrase("record-json-control"),
}


class Record(NamedTuple):
    game: Game
    deck: list[Card]
    moves: list[AnyMove]


class Told(NamedTuple):
    """The game and the options that a user gave for Solvitaire's deals, which name neither."""

    game: str | None
    rules: Mapping[str, str]


class NotText(Refusal):
    def __init__(self) -> None:
        super().__init__("bad_record", Phrase("record-not-text"))


class BrokenJson(Refusal):
    def __init__(self, reason: Phrase, line: int) -> None:
        super().__init__("bad_record", reason)
        #: Within the record's text, from 1.
        self.line = line


class IllegalMove(Illegal):
    """A record's first illegal move. `reason` names the move, and `why` is the rule alone."""

    def __init__(self, number: int, move: AnyMove, why: Text) -> None:
        super().__init__(
            Phrase("record-illegal-move", number=str(number), move=move_text(move), why=why)
        )
        #: From 1.
        self.number = number
        self._why = why

    @property
    def why(self) -> str:
        """In English."""
        return str(self._why)


def read_record(text: str) -> Record:
    """Exactly one record, whose moves may yet be illegal. Raises a `Refusal` with the cause."""
    return record_from(read_json(text))


def record_from(value: object, told: Told | None = None) -> Record:
    """The record, or Solvitaire's deal, in a value from `read_json`."""
    fields = _fields(value)
    if solvitaire.COLUMNS_KEY in fields and "deck" not in fields:
        game = _game_of_piles(fields, told or Told(None, {}))
        deck = _whole(game, solvitaire.deck_of(game, fields))
    else:
        for key in ("game", "deck"):
            if key not in fields:
                raise _bad(Phrase("record-missing-key", key=key))
        if told:
            raise _bad("A record names its own game and rules, so it cannot be given others.")
        game = configure_solo(*_name_and_rules(fields))
        deck = _whole(game, _deck(fields["deck"]))
    return Record(game, deck, _moves(fields.get("moves", [])))


def write_record(record: Record) -> str:
    """One line, which names only the options that differ from the standard game."""
    fields: dict[str, object] = {"game": record.game.name}
    if rules := changed_values(record.game):
        fields["rules"] = rules
    fields |= {"deck": " ".join(record.deck), "moves": [move_text(move) for move in record.moves]}
    return json.dumps(fields)


def play_through(record: Record) -> Position:
    """Where the record ends. Raises `IllegalMove`."""
    position = deal(record.game, record.deck)
    for number, move in enumerate(record.moves, 1):
        try:
            position = position.after(steps_for(position, move))
        except Illegal as illegal:
            raise IllegalMove(number, move, illegal.text) from None
    return position


def nesting(text: str) -> tuple[int, int]:
    """How deep the text's JSON brackets go, and how many it leaves open."""
    brackets = _NOT_A_BRACKET.sub("", text)
    deepest = depth = 0
    for depth in accumulate(1 if bracket in "[{" else -1 for bracket in brackets):
        if (deepest := max(deepest, depth)) > MAX_NESTING:
            break
    return deepest, depth


def read_json(text: str) -> object:
    """Any one JSON value within a record's limits."""
    if _BINARY.match(text):
        raise NotText
    if len(text) > MAX_RECORD_LENGTH:
        raise _bad(Phrase("record-too-long", most=MAX_RECORD_LENGTH))
    if nesting(text)[0] > MAX_NESTING:
        raise _bad(Phrase("record-too-deep", most=MAX_NESTING))
    try:
        # Numbers stay text, as options are read from text, so no number is too long to convert.
        return json.loads(text.rstrip(), parse_int=str, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BrokenJson(_why_broken(error), error.lineno) from None


def _fields(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _bad(Phrase("record-not-an-object", example='{"game": "canfield", "deck": "..."}'))
    # Were "Moves" just another key to ignore, the record would quietly lose them.
    value = {key.strip().lower(): field for key, field in value.items()} | value
    return {key: value[key] for key in _KEYS if value.get(key) is not None}


def _name_and_rules(fields: dict[str, Any]) -> tuple[str, dict[str, object]]:
    name, rules = fields.get("game", "canfield"), fields.get("rules", {})
    if not isinstance(name, str):
        raise _bad(Phrase("record-bad-game"))
    if not isinstance(rules, dict):
        raise _bad(Phrase("record-bad-rules", example='{"draw": 1}'))
    return name, rules


def _game_of_piles(fields: dict[str, Any], told: Told) -> Game:
    """Canfield under the published rules, unless the user or else the file says otherwise."""
    name, rules = _name_and_rules(fields)
    if not told.game and "game" not in fields:
        rules = _overridden(solvitaire.PUBLISHED_RULES, rules)
    return configure_solo(told.game or name, _overridden(rules, told.rules))


def _overridden(rules: Mapping[str, object], others: Mapping[str, object]) -> dict[str, object]:
    replaced = set(map(plain, others))
    return {key: value for key, value in rules.items() if plain(key) not in replaced} | dict(others)


def _why_broken(error: json.JSONDecodeError) -> Phrase:
    if error.pos == len(error.doc):
        return Phrase("record-cut-short") if error.doc else Phrase("record-empty")
    cause = _JSON_FAULTS.get(error.msg) or error.msg[0].lower() + error.msg[1:]
    found = quoted(error.doc[error.pos :].partition("\n")[0])
    return Phrase("record-broken", column=str(error.colno), typed=found, cause=cause)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise _bad(Phrase("record-repeated-key", typed=quoted(key)))
        fields[key] = value
    return fields


def _deck(listed: object) -> list[Card]:
    if isinstance(listed, list) and all(isinstance(card, str) for card in listed):
        listed = " ".join(listed)
    if not isinstance(listed, str):
        raise _bad(Phrase("record-bad-deck"))
    deck: list[Card] = []
    for word in words(listed):
        try:
            deck.append(read_card(word))
        except Refusal as refusal:
            raise _bad(
                Phrase("record-in-deck", number=str(len(deck) + 1), why=refusal.text)
            ) from None
    return deck


def _whole(game: Game, deck: list[Card]) -> list[Card]:
    if sorted(deck) != sorted(game.cards):
        raise _bad(_why_not_a_deck(game, deck))
    return deck


def _why_not_a_deck(game: Game, deck: list[Card]) -> Phrase:
    wanted, given = Counter(game.cards), Counter(deck)
    why = Phrase("record-wrong-deck", count=len(deck), packs=game.packs)
    if missing := list(wanted - given):
        why = Phrase("record-missing-cards", why=why, cards=_some_of(missing))
    if repeated := list(given - wanted):
        why = Phrase("record-repeated-cards", why=why, cards=_some_of(repeated))
    return why


def _some_of(cards: list[Card]) -> Text:
    named, more = " ".join(cards[:_MAX_CARDS_NAMED]), len(cards) - _MAX_CARDS_NAMED
    return Phrase("record-more-cards", cards=named, count=more) if more > 0 else named


def _moves(listed: object) -> list[AnyMove]:
    if isinstance(listed, str):
        listed = list(split_moves(listed))
    if not isinstance(listed, list):
        raise _bad(Phrase("record-bad-moves"))
    moves: list[AnyMove] = []
    try:
        for text in listed:
            moves.append(read_move(text if isinstance(text, str) else json.dumps(text)))
    except Refusal as refusal:
        raise _bad(Phrase("record-in-move", number=str(len(moves) + 1), why=refusal.text)) from None
    return moves


def _bad(reason: Text) -> Refusal:
    return Refusal("bad_record", reason)
