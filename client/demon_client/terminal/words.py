"""Text in the player's language, which may change while the client runs."""

import locale
import os
import sys
from collections.abc import Iterable
from typing import Final

from babel import Locale
from babel.lists import format_list
from textual.content import Content

from demon_protocol.languages.catalogue import ENGLISH, catalogue
from demon_protocol.languages.language import in_language
from demon_protocol.phrase import Argument, Phrase, Text
from demon_protocol.text import without_controls

_LOCALE_VARIABLES: Final = ("LC_ALL", "LC_MESSAGES", "LANG")
_language = ENGLISH


def device_languages() -> list[str]:
    """In the order in which gettext reads them, and then Windows's display language."""
    main = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), main]
    if sys.platform == "win32":
        from ctypes import windll

        wanted.append(locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), ""))
    return wanted


def use_language(chosen: str) -> str:
    """Changes to a language, or with `""` to the device's. Returns its code."""
    global _language
    _language = catalogue().choose([chosen, *device_languages()])
    return _language


def current_locale() -> Locale:
    """For Babel's dates and numbers."""
    return in_language(_language).locale


def listed(items: Iterable[str]) -> str:
    """`Ann, Bob and Cy`, on its own. Within a sentence, give the message the list."""
    return format_list(list(items), locale=current_locale())


def say(text: Text) -> str:
    return in_language(_language).say(text)


def t(id: str, /, **arguments: Argument) -> str:
    return say(Phrase(id, **arguments))


def rich(id: str, /, **arguments: Argument) -> Content:
    """A message with styles in it. The argument that is named for each `<tag>` is its style."""
    pieces = in_language(_language).pieces(Phrase(id, **arguments))
    return Content.assemble(
        *((without_controls(text), str(arguments.get(tag, ""))) for text, tag in pieces)
    )
