"""The pseudo-language. Its long words show what is cut off, and its accents what is not in it."""

import re
from typing import Final

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor

_DOUBLED: Final = str.maketrans(
    {plain: 2 * accented for plain, accented in zip("aeiouyAEIOU", "áéíóúýÁÉÍÓÚ", strict=True)}
)
_TAG_OR_WORD: Final = re.compile(r"<[^>]*>|(\w+)")


class _Lengthener(Visitor):
    def visit_TextElement(self, text: ast.TextElement) -> None:
        text.value = _TAG_OR_WORD.sub(
            lambda found: found[1].translate(_DOUBLED) if found[1] else found[0], text.value
        )


def lengthened(source: str) -> str:
    resource = parse(source, with_spans=False)
    _Lengthener().visit(resource)
    return serialize(resource)
