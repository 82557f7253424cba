"""The catalogue as the page gets it: each part as a module, and the words in its HTML."""

import html
import json
import re
from collections.abc import Iterable
from typing import Final

from demon_protocol.languages.catalogue import catalogue
from demon_protocol.languages.language import in_language
from demon_protocol.phrase import Phrase

_QUOTED_ID: Final = re.compile(rb'"([a-z][a-z0-9]*(?:-[a-z0-9]+)+)"')


def parts_used_by(scripts: Iterable[bytes]) -> dict[str, list[str]]:
    """Each part's ids, by its module's path. Those that no script quotes are not worth sending."""
    quoted = {id.decode() for script in scripts for id in _QUOTED_ID.findall(script)}
    return {
        f"/messages/{part}.ftl.js": [id for id in entries if id in quoted]
        for part, entries in catalogue().parts.items()
    }


def module(language: str, ids: list[str]) -> bytes:
    source = json.dumps(catalogue().source(language, ids), ensure_ascii=False)
    return f'import {{ addMessages }} from "../words/bundle.js";\naddMessages({source});\n'.encode()


def filled_in(page: str, language: str) -> str:
    say = in_language(language).say
    values = {
        "language": language,
        "languages": json.dumps(catalogue().names, ensure_ascii=False),
        "description": say(Phrase("http-description")),
        "noscript": say(Phrase("http-needs-javascript")),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: html.escape(values[blank[1]]), page)
