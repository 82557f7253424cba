"""Puts each phrase in a message into words, as the message is encoded."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar, cast

import msgspec

from demon_protocol.languages.catalogue import ENGLISH, PSEUDO, catalogue
from demon_protocol.phrase import Phrase

Value = TypeVar("Value")


@cache
def encoder(language: str) -> Callable[[Any], bytes]:
    """It costs a message without phrases nothing."""
    return msgspec.msgpack.Encoder(enc_hook=partial(_say, language)).encode


def worded(value: Value, language: str = ENGLISH) -> Value:
    """A view or a result as a client would get it, for a reader that is not a connection."""
    hook = partial(_say, language)
    return cast(Value, msgspec.to_builtins(value, builtin_types=[bytes], enc_hook=hook))


def is_wording_of(phrase: Phrase, text: str) -> bool:
    """Whether a client has sent back this phrase, in whichever language it was given it."""
    return any(_say(code, phrase) == text for code in (ENGLISH, PSEUDO, *catalogue().translations))


def _say(language: str, value: object) -> str:
    from demon_protocol.languages.language import in_language

    if not isinstance(value, Phrase):
        raise TypeError(f"A {type(value).__name__} cannot be sent.")
    return in_language(language).say(value)
