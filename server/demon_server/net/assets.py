"""The browser client's files, and the page that has a browser fetch them in one go, once."""

import gzip
import hashlib
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from demon_protocol.languages.catalogue import ENGLISH, catalogue
from demon_server.net import page_messages

PAGE: Final = "/index.html"
# Stated here, since Windows reads these from its registry, where `.js` is often wrong.
CONTENT_TYPES: Final = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain; charset=utf-8",
}

_IN_A_BUNDLE: Final = re.compile(r"(/edition/\w+)?(.*)", re.DOTALL)
_PRELOAD: Final = re.compile(r'<link rel="modulepreload" href="([^"]+)"[^>]*>')
#: A link with this is only in the page at addresses that begin with one of its words.
_SECTIONS: Final = re.compile(r' data-for="([^"]+)"')
_IMPORT: Final = re.compile(
    rb'^(?:(?:import|export|\})[^"\n]* from|import) "(\.[^"]+)";', re.MULTILINE
)
#: A comment as our own files write one. A test checks that it matches nothing else in them.
_COMMENT: Final = re.compile(rb"//(?<!\S//) .*|/\*\*?\s(?s:.*?)\*/")
_LINK_TO_KEEP: Final = re.compile(r'(?<==")(?=/[^"]+\.(?:js|css|woff2)")')


@dataclass(frozen=True)
class Asset:
    body: bytes
    content_type: str

    @cached_property
    def tag(self) -> str:
        return f'W/"{_digest(self.body)}"'

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.body, mtime=0)


class Bundle:
    """The files as they are now. Each is also served under a folder that is named for them all.

    The page links into that folder, and so do relative links from there. Since any change gives
    the folder another name, a browser may keep whatever is in it, and need never ask again. The
    name ends in the page's language, in which the folder's `messages/` are.
    """

    def __init__(self, folder: Path) -> None:
        # Only what is listed here is served, so no request can name a file outside the folder.
        self._assets = {
            f"/{file.relative_to(folder).as_posix()}": Asset(_served(file), content_type)
            for file in sorted(folder.rglob("*"))
            if (content_type := CONTENT_TYPES.get(file.suffix))
        }
        scripts = (asset.body for path, asset in self._assets.items() if path.endswith(".js"))
        self._parts = page_messages.parts_used_by(scripts)
        tags = [path + asset.tag for path, asset in self._assets.items()]
        tags += [*catalogue().english_files.values(), *catalogue().translations.values()]
        self._edition = _digest("".join(tags).encode())
        pages = [path for path in self._assets if path.endswith(".html")]
        self._sources = {path: self._assets.pop(path).body.decode() for path in pages}
        self._sections = " ".join(_SECTIONS.findall(self._sources[PAGE])).split()
        self._page, self._messages = cache(self._make_page), cache(self._make_messages)

    def is_page(self, path: str) -> bool:
        return path in self._sources

    def page_at(self, path: str, language: str = ENGLISH) -> Asset:
        section = path.removeprefix("/").partition("/")[0]
        name = path if self.is_page(path) else PAGE
        return self._page(name, section if section in self._sections else "", language)

    def find(self, path: str) -> tuple[Asset | None, bool]:
        """With whether it may be kept. A page from before an upgrade is given today's file."""
        prefix, name = _IN_A_BUNDLE.findall(path)[0]
        language = catalogue().choose([prefix.partition("_")[2]])
        return self._file(name, language), prefix == self._prefix(language)

    def _prefix(self, language: str) -> str:
        return f"/edition/{self._edition}_{language.replace('-', '_')}"

    def _file(self, name: str, language: str = ENGLISH) -> Asset | None:
        return self._messages(name, language) if name in self._parts else self._assets.get(name)

    def _make_messages(self, name: str, language: str) -> Asset:
        return Asset(page_messages.module(language, self._parts[name]), CONTENT_TYPES[".js"])

    def _make_page(self, name: str, section: str, language: str) -> Asset:
        source = self._with_imports(self._sources[name], section)
        text = _LINK_TO_KEEP.sub(self._prefix(language), source)
        return Asset(page_messages.filled_in(text, language).encode(), CONTENT_TYPES[".html"])

    def _with_imports(self, page: str, section: str) -> str:
        """A browser learns of a module's imports only when it has it, a round trip at a time."""
        linked: set[str] = set()

        def unlinked(module: str) -> Iterator[str]:
            if module not in linked and (asset := self._file(module)):
                linked.add(module)
                yield module
                for name in _IMPORT.findall(asset.body):
                    yield from unlinked(posixpath.normpath(f"{module}/../{name.decode()}"))

        def links(link: re.Match[str]) -> str:
            if (only := _SECTIONS.search(link[0])) and section not in only[1].split():
                return ""
            return "".join(link[0].replace(link[1], module) for module in unlinked(link[1]))

        return _PRELOAD.sub(links, page)


@cache
def bundle() -> Bundle:
    # Finding the package does not import it, which would slow the start.
    client = find_spec("demon_client")
    assert client
    assert client.origin
    return Bundle(Path(client.origin).with_name("web"))


def _served(file: Path) -> bytes:
    """Our code goes without its comments, which are a fifth of a page's load.

    Its lines keep their numbers, so that an error in a browser points into the source.
    """
    data = file.read_bytes()
    if file.suffix not in (".js", ".css") or file.parent.name == "vendor":
        return data
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), data)


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
