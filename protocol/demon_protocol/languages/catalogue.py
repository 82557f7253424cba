"""The catalogue's files: which languages there are, and the source of each message.

Parsing a whole language would stall a node for most of a second. So a file is only cut into its
entries here, and an entry is parsed when it is first used.
"""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Final, TypeAlias

ENGLISH: Final = "en"
#: English with longer words, for tests. No list of languages offers it.
PSEUDO: Final = "en-XA"

#: The source of each message and term, by its id.
Entries: TypeAlias = dict[str, str]

_ENTRY: Final = re.compile(r"^((-?[a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*)", re.MULTILINE)
#: Every id has a hyphen, so no plain word is taken for one.
_MAYBE_AN_ID: Final = re.compile(r"(?<![\w$-])-?[a-zA-Z][\w-]*")


def entries_in(source: str) -> Entries:
    return {id: entry for entry, id in _ENTRY.findall(source)}


def with_references(entries: Entries, ids: Iterable[str]) -> Entries:
    """These entries, and all that they refer to."""
    found: Entries = {}
    wanted = list(ids)
    for id in wanted:
        if id in entries and id not in found:
            found[id] = entries[id]
            wanted += _MAYBE_AN_ID.findall(entries[id])
    return found


class Catalogue:
    """A folder with English in `en/`, a file for each part, and each translation in one file."""

    def __init__(self, folder: Traversable) -> None:
        self.folder = folder
        self._entries: dict[str, Entries] = {}

    @cached_property
    def english_files(self) -> dict[str, str]:
        return _sources(self.folder / ENGLISH)

    @cached_property
    def translations(self) -> dict[str, str]:
        return _sources(self.folder)

    @cached_property
    def parts(self) -> dict[str, Entries]:
        """English, by the names of its files."""
        return {part: entries_in(source) for part, source in self.english_files.items()}

    @cached_property
    def names(self) -> dict[str, str]:
        """What each language calls itself, by its code."""
        sources = {ENGLISH: self.english_files["language"], **self.translations}
        found = {
            code: re.search(r"(?m)^language-name *= *(.+)", text) for code, text in sources.items()
        }
        return {code: name[1].strip() if name else code for code, name in found.items()}

    def choose(self, wanted: Iterable[str]) -> str:
        """The first that there is of some languages, such as `de-AT` or `pt_BR.UTF-8`."""
        codes = {code.lower(): code for code in (ENGLISH, PSEUDO, *self.translations)}
        for each in wanted:
            tag = re.split(r"[.@]", each.strip().lower().replace("_", "-"))[0]
            if code := codes.get(tag) or codes.get(tag.partition("-")[0]):
                return code
        return ENGLISH

    def entries(self, code: str) -> Entries:
        """A language's entries, with English for any that it lacks."""
        if code not in self._entries:
            english = {id: entry for part in self.parts.values() for id, entry in part.items()}
            own = {} if code in (ENGLISH, PSEUDO) else entries_in(self.translations[code])
            self._entries[code] = english | own
        return self._entries[code]

    def source(self, code: str, ids: Iterable[str]) -> str:
        """Fluent source that has all that is needed to format these messages."""
        source = "\n".join(with_references(self.entries(code), ids).values()) + "\n"
        if code == PSEUDO:
            from demon_protocol.languages.pseudo import lengthened

            return lengthened(source)
        return source


def _sources(folder: Traversable) -> dict[str, str]:
    found = sorted(folder.iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".ftl"): file.read_text(encoding="utf-8-sig")
        for file in found
        if file.name.endswith(".ftl") and not file.name.startswith(".")
    }


@cache
def catalogue() -> Catalogue:
    return Catalogue(files("demon_protocol") / "messages")
