"""Which build this is. A compiled one runs the same source, with a play's path turned into C."""

from importlib import metadata
from importlib.util import find_spec


def is_compiled() -> bool:
    return find_spec("demon_server.compiled__mypyc") is not None


def version() -> str:
    return f"{metadata.version('racing-demon')} ({'compiled' if is_compiled() else 'interpreted'})"
