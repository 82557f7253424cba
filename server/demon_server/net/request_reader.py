"""Reads the head of one HTTP request, within limits. Nothing that is served takes a body."""

import re
import string
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import Final
from urllib.parse import quote

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from websockets.datastructures import Headers
from websockets.http11 import Request

#: Room for a browser's cookies, and what proxies commonly allow.
MAX_LINE_BYTES: Final = 8192
MAX_HEADERS: Final = 128
#: A target may be a whole URL.
_SITE: Final = re.compile(r"\Ahttps?://[^/?]*", re.IGNORECASE)


class Unreadable(Exception):
    def __init__(self, status: HTTPStatus, cause: str) -> None:
        super().__init__(cause)
        self.status = status


class _Head:
    """What the parser has found. It is apart from the reader so that they make no cycle."""

    def __init__(self) -> None:
        self.target, self.headers, self.whole = b"", Headers(), False

    def on_url(self, part: bytes) -> None:
        self.target += part

    def on_header(self, name: bytes, value: bytes) -> None:
        # The parser has checked both.
        self.headers.set_insecure(name.decode(), value.strip().decode("latin-1"))

    def on_headers_complete(self) -> None:
        self.whole = True


class RequestReader:
    def __init__(self) -> None:
        self._head = _Head()
        self._parser = HttpRequestParser(self._head)
        self._lines = self._line_bytes = 0

    @property
    def has_begun(self) -> bool:
        return bool(self._lines or self._line_bytes)

    def read(self, lines: Iterator[bytes]) -> Request | None:
        """Takes lines up to the head's end, and gives `None` until then. Raises `Unreadable`."""
        for line in lines:
            is_first = not self._lines
            self._count(line)
            if is_first and not line.isascii():
                # A browser escapes such a target, but curl and Caddy pass it on as it was typed.
                line = quote(line, safe=string.printable).encode()
            try:
                with suppress(HttpParserUpgrade):
                    self._parser.feed_data(line)
            except HttpParserError as error:
                raise Unreadable(HTTPStatus.BAD_REQUEST, f"Bad request: {error}.") from None
            if self._head.whole:
                return Request(
                    _SITE.sub("", self._head.target.decode("latin-1")),
                    self._head.headers,
                    method=self._parser.get_method().decode(),
                    protocol=f"HTTP/{self._parser.get_http_version()}",
                )
        return None

    def _count(self, line: bytes) -> None:
        """A line may come in parts."""
        self._line_bytes += len(line)
        too_large = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
        if self._line_bytes > MAX_LINE_BYTES:
            status = too_large if self._lines else HTTPStatus.REQUEST_URI_TOO_LONG
            raise Unreadable(status, f"A line of a request may have {MAX_LINE_BYTES} bytes.")
        if self._lines > MAX_HEADERS + 1:
            raise Unreadable(too_large, f"A request may have {MAX_HEADERS} headers.")
        if line.endswith(b"\n"):
            self._lines, self._line_bytes = self._lines + 1, 0


def has_body(request: Request) -> bool:
    headers = request.headers
    return "Transfer-Encoding" in headers or bool(headers.get("Content-Length", "").strip("0"))


def is_last(request: Request) -> bool:
    """Whether the connection ends with its answer. No request can be found after an unread body."""
    options = ",".join(request.headers.get_all("Connection"))
    return request.protocol != "HTTP/1.1" or "close" in options.lower() or has_body(request)
