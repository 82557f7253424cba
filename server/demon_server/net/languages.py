"""The language of an HTTP request: the player's own choice, or else the browser's."""

import re
from typing import Final

from websockets.datastructures import Headers

from demon_protocol.languages.catalogue import catalogue

#: `web/words/choice.js` sets it.
_COOKIE: Final = re.compile(r"(?:^|; )language=([\w-]+)")
#: More than anyone lists.
_MAX_LANGUAGES: Final = 20


def language_of(headers: Headers) -> str:
    """Browsers list their languages from the most wanted down, so the weights add nothing."""
    chosen = _COOKIE.findall("; ".join(headers.get_all("Cookie")))[:1]
    listed = ",".join(headers.get_all("Accept-Language")).split(",")[:_MAX_LANGUAGES]
    return catalogue().choose([*chosen, *(each.partition(";")[0] for each in listed)])
