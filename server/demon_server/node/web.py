"""What the port serves besides the socket: the browser client, QR codes, health and metrics."""

import gzip
import hashlib
import io
from functools import cache
from http import HTTPStatus
from importlib.resources import files
from pathlib import Path, PurePosixPath
from typing import Final, NamedTuple
from urllib.parse import parse_qs

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from demon_server.node.node import Node
from demon_server.node.origins import Caller, within

_WEB: Final = Path(str(files("demon_client") / "web"))
_TEXT: Final = "text/plain; charset=utf-8"
# Stated here, since Windows reads these from its registry, where `.js` is often wrong.
_CONTENT_TYPES: Final = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
    ".txt": _TEXT,
}
_SAFETY: Final = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # A table's code is in the page's address.
    "Referrer-Policy": "no-referrer",
}
#: Longer than any link of ours, and short enough to draw at once.
_MAX_QR_LENGTH: Final = 200


class _Asset(NamedTuple):
    body: bytes
    compressed: bytes
    tag: str


def respond(node: Node, request: Request, caller: Caller) -> Response:
    if request.method not in ("GET", "HEAD"):
        return _response(405, b"Only GET and HEAD are served.\n", _TEXT, Allow="GET, HEAD")
    path, _, query = request.path.partition("?")
    if path == "/healthz":
        # The cause may name hosts behind the proxy, so it is for the log.
        response = plain(200, "ok") if node.is_well() else plain(503, "The store cannot be used.")
    elif path == "/metrics":
        own = caller.ip.is_loopback and not caller.forwarded
        if own or within(caller.ip, node.settings.metrics_readers):
            response = _response(200, node.metrics.as_text(), CONTENT_TYPE_PLAIN_0_0_4)
        else:
            response = plain(403, "Metrics are for the server's operator. See --metrics-from.")
    elif path == "/qr.svg":
        response = _qr_code(parse_qs(query).get("text", [""])[0])
    elif path in _paths():
        response = _asset_response(path, request.headers)
    elif PurePosixPath(path).suffix:
        response = plain(404, "There is no such file.")
    else:
        response = _asset_response("/index.html", request.headers)  # The page has its own routes.
    if request.method == "HEAD":
        response.body = b""
    return response


def plain(status: int, text: str) -> Response:
    return _response(status, f"{text}\n".encode(), _TEXT)


def _qr_code(text: str) -> Response:
    import segno  # Most visits need none, and start-up is quicker without it.

    if not 0 < len(text) <= _MAX_QR_LENGTH:
        return plain(400, f"`text` must have 1 to {_MAX_QR_LENGTH} characters.")
    image = io.BytesIO()
    # A fixed mask spares the search for the best one, which is most of the cost.
    segno.make_qr(text, mask=2).save(image, kind="svg", omitsize=True, light="white")
    return _response(200, image.getvalue(), _CONTENT_TYPES[".svg"])


def _asset_response(path: str, asked: Headers) -> Response:
    body, compressed, tag = _asset(path)
    content_type = _CONTENT_TYPES[PurePosixPath(path).suffix]
    headers = {"ETag": tag, "Vary": "Accept-Encoding"}
    if tag in asked.get_all("If-None-Match"):
        return _response(304, b"", content_type, **headers)
    if len(compressed) < len(body) and "gzip" in "".join(asked.get_all("Accept-Encoding")):
        body, headers["Content-Encoding"] = compressed, "gzip"
    return _response(200, body, content_type, **headers)


@cache
def _paths() -> frozenset[str]:
    """Only what is listed here is served, so no request can name a file outside the folder."""
    found = (file for file in _WEB.rglob("*") if file.suffix in _CONTENT_TYPES)
    return frozenset(f"/{file.relative_to(_WEB).as_posix()}" for file in found)


@cache
def _asset(path: str) -> _Asset:
    body = (_WEB / path[1:]).read_bytes()
    tag = hashlib.blake2b(body, digest_size=8).hexdigest()
    return _Asset(body, gzip.compress(body, mtime=0), f'W/"{tag}"')


def _response(status: int, body: bytes, content_type: str, **more: str) -> Response:
    headers = Headers(
        {"Content-Type": content_type, "Cache-Control": "no-cache", "Connection": "close"},
        **_SAFETY,
        **more,
    )
    if status != HTTPStatus.NOT_MODIFIED:
        headers["Content-Length"] = str(len(body))
    return Response(status, HTTPStatus(status).phrase, headers, body)
