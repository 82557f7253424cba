"""A spare copy of a browser's token, which `web/net/token.js` explains. It signs nobody in."""

import re
from typing import Final

from websockets.datastructures import Headers

PATH: Final = "/keep-token"
_COOKIE: Final = re.compile(r"(?:^|; )(__Host-token=[\w-]{16,64})(?:;|$)", re.ASCII)
#: The longest that browsers allow. Each visit starts it again.
_LIFE_S: Final = 400 * 24 * 3600


def renewal(request_headers: Headers) -> dict[str, str]:
    """The headers that set the request's own cookie again, if it has one."""
    found = _COOKIE.search("; ".join(request_headers.get_all("Cookie")))
    attributes = f"Max-Age={_LIFE_S}; Path=/; Secure; SameSite=Lax"
    return {"Cache-Control": "no-store"} | (
        {"Set-Cookie": f"{found[1]}; {attributes}"} if found else {}
    )
