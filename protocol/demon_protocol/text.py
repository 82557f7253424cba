"""Typed text in its plain form: names and chat as one visible line, and codes."""

import unicodedata
from typing import Annotated, Final, TypeAlias

from pydantic import AfterValidator, Field

from demon_protocol import limits

# These would reorder the text around a name. Joiners stay, since scripts and emoji need them.
_DIRECTION_MARKS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
#: The Hangul fillers and the empty Braille cell count as letters or signs, and show nothing.
_BLANKS: Final = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def without_controls(text: str) -> str:
    return "".join(
        " " if unicodedata.category(letter) == "Cc" else letter
        for letter in text
        if letter not in _DIRECTION_MARKS
    )


def one_line(text: str) -> str:
    """The text without control characters or surplus space. Raises if nothing visible is left."""
    line = unicodedata.normalize("NFC", " ".join(without_controls(text).split()))
    if all(unicodedata.category(one) in ("Cf", "Mn", "Zs") or one in _BLANKS for one in line):
        raise ValueError("it needs at least one visible character")
    return line


def plain_code(text: str) -> str:
    """A code's letters and digits, from one in any case or width, with spaces or dashes."""
    letters = unicodedata.normalize("NFKC", text).upper()
    return "".join(letter for letter in letters if letter.isascii() and letter.isalnum())


def _within(max_length: int, line: str) -> str:
    """Normalising spells a few letters with two or three code points, so a line may have grown."""
    if len(line) > max_length:
        raise ValueError(f"it should have at most {max_length} characters, accents included")
    return line


Name: TypeAlias = Annotated[
    str,
    Field(max_length=limits.MAX_NAME_LENGTH),
    AfterValidator(lambda text: _within(limits.MAX_NAME_LENGTH, one_line(text))),
]
NoticeText: TypeAlias = Annotated[
    str,
    Field(max_length=limits.MAX_NOTICE_LENGTH),
    AfterValidator(lambda text: _within(limits.MAX_NOTICE_LENGTH, one_line(text))),
]
ChatText: TypeAlias = Annotated[
    str,
    Field(max_length=limits.MAX_CHAT_LENGTH),
    AfterValidator(lambda text: _within(limits.MAX_CHAT_LENGTH, one_line(text))),
]
