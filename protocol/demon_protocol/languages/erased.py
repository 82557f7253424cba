"""An erased player's name, which is the one name that each reader gets in their own language."""

from typing import Any, Final

from demon_protocol.phrase import Phrase

#: As the server keeps it. No player may take it, so it can be known wherever it appears.
ERASED_NAME: Final = "Former player"
ERASED_PHRASE: Final = Phrase("ranking-former-player")


def with_erased_phrase(value: Any) -> Any:
    """A decoded message with the phrase in place of the name. A `text` stays as it was typed."""
    if isinstance(value, dict):
        return {key: v if key == "text" else with_erased_phrase(v) for key, v in value.items()}
    if isinstance(value, list):
        return [with_erased_phrase(each) for each in value]
    return ERASED_PHRASE if value == ERASED_NAME else value
