"""Cards and moves as text: written one way, and read however people type them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from demon_protocol.cards import CARDS, FOUNDATION, Card, is_foundation
from demon_protocol.offers import Possible
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.rules.moves import TURN, AnyMove

#: Enough of a wrong word to find it by, without echoing a whole file.
MAX_QUOTED_LENGTH: Final = 40
#: More than the distinct moves of the widest layout, so each is read once however many records.
_REMEMBERED_MOVES: Final = 16384

_KNOWN_CARDS: Final = frozenset(CARDS)
# Phones follow a suit sign with a selector that asks for its emoji or text form.
_SUIT_LETTERS: Final = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_WORD: Final = re.compile(r"[^\s,;]+")
_PILE: Final = re.compile(r"[sw]|[rf]([1-9][0-9]?)?|t(0|[1-9][0-9]?)")


def words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text))


def quoted(value: object) -> str:
    """What a user gave us, short and with its control characters spelled out."""
    text = str(value)
    return repr(text if len(text) <= MAX_QUOTED_LENGTH else text[:MAX_QUOTED_LENGTH] + "...")


def read_card(word: str) -> Card:
    if word in _KNOWN_CARDS:
        return word
    card = word.upper().translate(_SUIT_LETTERS).replace("10", "T")
    if card not in _KNOWN_CARDS:
        raise Refusal("bad_record", Phrase("record-bad-card", typed=quoted(word)))
    return card


def read_move(text: str) -> AnyMove:
    """`turn`, or `CARD FROM TO`. Whether the move is legal is not asked."""
    return _remembered_move(text) if len(text) <= MAX_QUOTED_LENGTH else _move(text)


def split_moves(text: str) -> Iterator[str]:
    """Each move of a text that lists several."""
    rest = iter(words(text))
    for word in rest:
        yield word if word.lower() == TURN else f"{word} {next(rest, '')} {next(rest, '')}".strip()


def move_text(move: AnyMove) -> str:
    if isinstance(move, str):
        return move
    return f"{move.card} {move.source} {FOUNDATION if is_foundation(move.target) else move.target}"


def _move(text: str) -> AnyMove:
    match words(text):
        case [word] if word.lower() == TURN:
            return TURN
        case [card, source, target]:
            return Possible(read_card(card), _pile(source), _pile(target))
    raise Refusal("bad_record", Phrase("record-bad-move", typed=quoted(text)))


_remembered_move: Final = lru_cache(_REMEMBERED_MOVES)(_move)


def _pile(word: str) -> str:
    if not _PILE.fullmatch(word.lower()):
        raise Refusal(
            "bad_record",
            Phrase("record-bad-pile", typed=quoted(word)),
        )
    return word.lower()
