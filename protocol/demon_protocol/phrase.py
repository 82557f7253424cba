"""Text for a player, before it is put into their language."""

from typing import TYPE_CHECKING, Any, TypeAlias


class Phrase:
    """A message's id and its arguments. Making one formats nothing, and loads no catalogue.

    An argument is text, a number, a boolean, another phrase, or a list of those. `str()` gives
    the English.
    """

    __slots__ = ("arguments", "id")

    def __init__(self, id: str, /, **arguments: "Argument") -> None:
        self.id, self.arguments = id, arguments

    def __str__(self) -> str:
        from demon_protocol.languages.language import in_language

        return in_language("en").say(self)

    def __repr__(self) -> str:
        return f"<Phrase {self.id} {self.arguments}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[str, frozenset[tuple[str, object]]]:
        items = self.arguments.items()
        return self.id, frozenset((k, tuple(v) if isinstance(v, list) else v) for k, v in items)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        from pydantic_core import core_schema as cs

        def validate(value: object) -> Phrase:
            if isinstance(phrase := restored(value), Phrase):
                return phrase
            raise ValueError("it is not a phrase")

        dump = cs.plain_serializer_function_ser_schema(stored)
        return cs.no_info_plain_validator_function(validate, serialization=dump)


Argument: TypeAlias = str | float | Phrase | list[Any] | tuple[Any, ...]
#: A phrase, or text that is the same in every language, such as a player's name.
Text: TypeAlias = str | Phrase

if TYPE_CHECKING:
    #: A field of a message that the server fills with `Text`, and that a client gets as a `str`.
    SentText: TypeAlias = Any
else:
    SentText = str


def stored(value: Any) -> Any:
    """Text in a form that msgpack can keep. A phrase is a map, with its id under the empty key."""
    if isinstance(value, Phrase):
        return {"": value.id} | {name: stored(each) for name, each in value.arguments.items()}
    return [stored(each) for each in value] if isinstance(value, list | tuple) else value


def restored(value: Any) -> Any:
    """Undoes `stored`. A sentence that was stored as plain text stays as it is."""
    if isinstance(value, dict) and "" in value:
        return Phrase(value[""], **{name: restored(each) for name, each in value.items() if name})
    return [restored(each) for each in value] if isinstance(value, list) else value
