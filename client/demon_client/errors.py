"""Errors that a player may be shown. Each is raised with a `Phrase`, so its `str()` is English."""

from demon_protocol.phrase import Phrase, Text


def text_of(error: BaseException) -> Text:
    """The error's phrase, or else its own words."""
    first = error.args[0] if error.args else None
    return first if isinstance(first, Phrase) else str(error)
