"""Puts each phrase in a message into words, as the message is encoded."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, Final, TypeVar, cast

import msgspec

from demon_protocol.languages.catalogue import ENGLISH, PSEUDO, catalogue
from demon_protocol.languages.erased import ERASED_NAME, with_erased_phrase
from demon_protocol.phrase import Phrase

Value = TypeVar("Value")

_ERASED_BYTES: Final = msgspec.msgpack.encode(ERASED_NAME)


@cache
def encoder(language: str) -> Callable[[Any], bytes]:
    """A message is gone through a second time only if it names an erased player."""
    encode = msgspec.msgpack.Encoder(enc_hook=partial(_say, language)).encode

    def encode_translated(message: Any) -> bytes:
        data = encode(message)
        if _ERASED_BYTES not in data:
            return data
        return encode(with_erased_phrase(msgspec.msgpack.decode(data)))

    return encode if language == ENGLISH else encode_translated


def worded(value: Value, language: str = ENGLISH) -> Value:
    """A view or a result as a client would get it, for a reader that is not a connection."""
    hook = partial(_say, language)
    return cast(Value, msgspec.to_builtins(value, builtin_types=[bytes], enc_hook=hook))


def is_wording_of(phrase: Phrase, text: str) -> bool:
    """Whether a client has sent back this phrase, in whichever language it was given it."""
    return text in wordings(phrase)


def wordings(phrase: Phrase) -> list[str]:
    """The phrase in every language."""
    return [_say(code, phrase) for code in (ENGLISH, PSEUDO, *catalogue().translations)]


def _say(language: str, value: object) -> str:
    from demon_protocol.languages.language import in_language

    if not isinstance(value, Phrase):
        raise TypeError(f"A {type(value).__name__} cannot be sent.")
    return in_language(language).say(value)
