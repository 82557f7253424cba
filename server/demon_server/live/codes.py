"""The codes that people read out and type."""

from random import Random

from demon_protocol.limits import CODE_ALPHABET, CODE_LENGTH
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.text import plain_code


def new_code(rng: Random, length: int = CODE_LENGTH) -> str:
    return "".join(rng.choices(CODE_ALPHABET, k=length))


def read_code(text: str) -> str:
    """A table's code as people type it: in any case or width, and with spaces or dashes."""
    code = plain_code(text)
    if len(code) < CODE_LENGTH:
        raise Refusal("no_table", Phrase("table-code-length", length=CODE_LENGTH))
    return code
