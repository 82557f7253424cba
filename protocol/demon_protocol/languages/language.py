"""Formats phrases in one language. `web/words/bundle.js` does the same for the page.

Fluent and Babel take a tenth of a second to import, so import this only when words are wanted.
"""

import re
from functools import cache, lru_cache
from typing import Any, Final, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType, fluent_number
from fluent.syntax import parse

from demon_protocol.languages.catalogue import ENGLISH, PSEUDO, Catalogue, catalogue
from demon_protocol.languages.erased import ERASED_NAME, ERASED_PHRASE
from demon_protocol.phrase import Phrase, Text

#: The same few refusals and titles are sent again and again.
_REMEMBERED_PHRASES: Final = 2048
_TAG: Final = re.compile(r"<(\w+)>(.*?)</\1>|<(\w+)/>", re.DOTALL)
#: Stands for each `<` of an argument while tags are looked for, so that a name cannot make one.
_ESCAPED: Final = "\0"
_LIST_STYLES: Final[dict[str, Literal["standard", "or"]]] = {"and": "standard", "or": "or"}


class Language:
    def __init__(self, source: Catalogue, code: str) -> None:
        self._source, self.code = source, code
        #: For Babel's dates and numbers. Our English is British.
        self.locale = Locale.parse("en-GB" if code in (ENGLISH, PSEUDO) else code, sep="-")
        functions: dict[str, Any] = {
            "CAPITAL": self._capital,
            "FORM": self._form,
            "LIST": self._list,
            "ORDINAL": self.locale.ordinal_form,
        }
        # Isolation marks would be junk to a program or a terminal, and names carry no such marks.
        self._bundle = FluentBundle([str(self.locale)], functions, use_isolating=False)
        self._remembered = lru_cache(_REMEMBERED_PHRASES)(self._format)

    def say(self, text: Text) -> str:
        return text if isinstance(text, str) else self._remembered(text)

    def pieces(self, phrase: Phrase) -> list[tuple[str, str]]:
        """The message cut at its tags: each piece's text, and its tag or else `""`."""
        text, pieces, start = self._format(_escaped(phrase)), [], 0
        for tag in _TAG.finditer(text):
            pieces += [(text[start : tag.start()], ""), (tag[2] or "", tag[1] or tag[3])]
            start = tag.end()
        pieces.append((text[start:], ""))
        return [(piece.replace(_ESCAPED, "<"), tag) for piece, tag in pieces]

    def _format(self, phrase: Phrase, form: str = "") -> str:
        bundle = self._bundle
        if not bundle.has_message(phrase.id):
            bundle.add_resource(
                parse(self._source.source(self.code, [phrase.id]), with_spans=False)
            )
            if not bundle.has_message(phrase.id):  # A node of another release may have stored it.
                return phrase.id
        message = bundle.get_message(phrase.id)
        pattern = message.attributes.get(form, message.value)
        assert pattern
        arguments = {name: self._value(each) for name, each in phrase.arguments.items()}
        return str(bundle.format_pattern(pattern, arguments)[0])

    def _value(self, argument: object) -> object:
        if isinstance(argument, bool):
            return "yes" if argument else "no"
        if argument == ERASED_NAME:
            argument = ERASED_PHRASE
        return _Nested(self, argument) if isinstance(argument, Phrase | list | tuple) else argument

    def _form(self, value: object, form: str = "") -> str:
        if isinstance(value, _Nested):
            value = value.argument
        if value == ERASED_NAME:
            value = ERASED_PHRASE
        if isinstance(value, Phrase):
            return self._format(value, form)
        if isinstance(value, list | tuple):
            return self._list(_Nested(self, value), form=form)
        if isinstance(value, int | float):
            return fluent_number(value).format(self.locale)
        return str(value)

    def _list(self, items: "_Nested", type: str = "and", form: str = "") -> str:
        words = [self._form(item, form) for item in items.argument]
        return format_list(words, _LIST_STYLES[type], self.locale)

    def _capital(self, value: object) -> str:
        text = self._form(value)
        return text[:1].upper() + text[1:]


class _Nested(FluentType):
    """A phrase or a list as an argument. The message chooses the form in which it is worded."""

    def __init__(self, language: Language, argument: Any) -> None:
        self._language, self.argument = language, argument

    def format(self, locale: Locale) -> str:
        return self._language._form(self)


def _escaped(value: Any) -> Any:
    if isinstance(value, Phrase):
        return Phrase(value.id, **{name: _escaped(each) for name, each in value.arguments.items()})
    if isinstance(value, list | tuple):
        return [_escaped(each) for each in value]
    return value.replace("<", _ESCAPED) if isinstance(value, str) else value


@cache
def in_language(code: str) -> Language:
    """For a code that `Catalogue.choose` has given."""
    return Language(catalogue(), code)
