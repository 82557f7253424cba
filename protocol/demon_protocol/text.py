"""Names and chat, reduced to one line of visible text before anyone else receives them."""

import unicodedata
from typing import Annotated, Final, TypeAlias

from pydantic import AfterValidator, Field

from demon_protocol import limits

# These would reorder the text around a name. Joiners stay, since scripts and emoji need them.
_DIRECTION_MARKS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def one_line(text: str) -> str:
    """The text without control characters or surplus space. Raises if nothing visible is left."""
    kept = "".join(
        " " if unicodedata.category(letter) == "Cc" else letter
        for letter in unicodedata.normalize("NFC", text)
        if letter not in _DIRECTION_MARKS
    )
    line = " ".join(kept.split())
    if all(unicodedata.category(letter) in ("Cf", "Mn", "Zs") for letter in line):
        raise ValueError("it needs at least one visible character")
    return line


Name: TypeAlias = Annotated[str, Field(max_length=limits.MAX_NAME_LENGTH), AfterValidator(one_line)]
ChatText: TypeAlias = Annotated[
    str, Field(max_length=limits.MAX_CHAT_LENGTH), AfterValidator(one_line)
]
