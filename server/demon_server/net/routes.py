"""What the port serves besides the socket: the browser client, QR codes, health and metrics."""

import io
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Final
from urllib.parse import parse_qs

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from demon_server.net import token_cookie
from demon_server.net.assets import CONTENT_TYPES, Asset, bundle
from demon_server.net.context import ServerContext
from demon_server.net.languages import language_of
from demon_server.net.origins import Caller, within

_TEXT: Final = CONTENT_TYPES[".txt"]
_IMMUTABLE: Final = "max-age=31536000, immutable"
_SECURITY_HEADERS: Final = {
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


def respond(context: ServerContext, request: Request, caller: Caller) -> Response:
    if request.method not in ("GET", "HEAD"):
        return _response(405, b"Only GET and HEAD are served.\n", _TEXT, Allow="GET, HEAD")
    path, _, query = request.path.partition("?")
    if path == "/healthz":
        # The cause may name hosts behind the proxy, so it is for the log.
        healthy = context.is_healthy()
        response = plain(200, "ok") if healthy else plain(503, "The store cannot be used.")
    elif path == "/metrics":
        own = caller.ip.is_loopback and not caller.forwarded
        if own or within(caller.ip, context.settings.metrics_readers):
            response = _response(200, context.metrics.as_text(), CONTENT_TYPE_PLAIN_0_0_4)
        else:
            response = plain(403, "Metrics are for the server's operator. See --metrics-from.")
    elif path == "/qr.svg":
        response = _qr_code(parse_qs(query).get("text", [""])[0])
    elif path == token_cookie.PATH:
        response = _response(200, b"", _TEXT, **token_cookie.renewal(request.headers))
    else:
        response = _file(path, request.headers)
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
    return _response(200, image.getvalue(), CONTENT_TYPES[".svg"])


def _file(path: str, request_headers: Headers) -> Response:
    asset, immutable = bundle().find(path)
    if asset:
        return _asset_response(asset, request_headers, _IMMUTABLE if immutable else "no-cache")
    # A sentence's full stop makes no file's name.
    if not bundle().is_page(path) and PurePosixPath(path).suffix[1:].isalnum():
        return plain(404, "There is no such file.")
    page = bundle().page_at(path, language_of(request_headers))  # It has its own routes.
    response = _asset_response(page, request_headers, "no-cache")
    del response.headers["Vary"]
    response.headers["Vary"] = "Accept-Encoding, Accept-Language, Cookie"
    return response


def _asset_response(asset: Asset, request_headers: Headers, cache_control: str) -> Response:
    body = asset.body
    headers = {"ETag": asset.tag, "Vary": "Accept-Encoding", "Cache-Control": cache_control}
    if asset.tag in request_headers.get_all("If-None-Match"):
        return _response(304, b"", asset.content_type, **headers)
    if "gzip" in "".join(request_headers.get_all("Accept-Encoding")) and len(
        asset.compressed
    ) < len(body):
        body, headers["Content-Encoding"] = asset.compressed, "gzip"
    return _response(200, body, asset.content_type, **headers)


def _response(status: int, body: bytes, content_type: str, **more: str) -> Response:
    usual = {"Content-Type": content_type, "Cache-Control": "no-cache"}
    headers = Headers(usual | _SECURITY_HEADERS | more)
    if status != HTTPStatus.NOT_MODIFIED:
        headers["Content-Length"] = str(len(body))
    return Response(status, HTTPStatus(status).phrase, headers, body)
