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
_IMPORT: Final = re.compile(rb'^(?:import|export|\})[^"\n]* from "(\.[^"]+)";', re.MULTILINE)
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
    the folder another name, a browser may keep whatever is in it, and need never ask again.
    """

    def __init__(self, folder: Path) -> None:
        # Only what is listed here is served, so no request can name a file outside the folder.
        self._assets = {
            f"/{file.relative_to(folder).as_posix()}": Asset(_served(file), content_type)
            for file in sorted(folder.rglob("*"))
            if (content_type := CONTENT_TYPES.get(file.suffix))
        }
        tags = "".join(path + asset.tag for path, asset in self._assets.items())
        self._prefix = f"/edition/{_digest(tags.encode())}"
        source = self._assets[PAGE].body.decode()
        sections = " ".join(_SECTIONS.findall(source)).split()
        self._pages = {section: self._page(source, section) for section in sections}
        self.page = self._assets[PAGE] = self._page(source, "")

    def page_at(self, path: str) -> Asset:
        return self._pages.get(path.removeprefix("/").partition("/")[0], self.page)

    def find(self, path: str) -> tuple[Asset | None, bool]:
        """With whether it may be kept. A page from before an upgrade is given today's file."""
        prefix, name = _IN_A_BUNDLE.findall(path)[0]
        return self._assets.get(name), prefix == self._prefix

    def _page(self, source: str, section: str) -> Asset:
        text = _LINK_TO_KEEP.sub(self._prefix, self._with_imports(source, section))
        return Asset(text.encode(), CONTENT_TYPES[".html"])

    def _with_imports(self, page: str, section: str) -> str:
        """A browser learns of a module's imports only when it has it, a round trip at a time."""
        linked: set[str] = set()

        def unlinked(module: str) -> Iterator[str]:
            if module not in linked and module in self._assets:
                linked.add(module)
                yield module
                for name in _IMPORT.findall(self._assets[module].body):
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
