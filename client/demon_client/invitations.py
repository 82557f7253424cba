"""The code in an invitation link, which lets its holder into a closed server."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final
from urllib.parse import unquote

_FIELD: Final = re.compile(r"[?&;]invite=([a-z\d-]{1,64})", re.IGNORECASE | re.ASCII)


def invitation_in(links: Sequence[str]) -> str | None:
    found = _FIELD.search(unquote(unicodedata.normalize("NFKC", " ".join(links))))
    return found[1] if found else None
