"""Names the key that was pressed, under Caps Lock or a Russian or Greek layout."""

from typing import Final

from textual import events

#: A terminal sends the character and not the key, so only the standard layouts can be known.
_LATIN: Final = {
    **dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True)),
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm", strict=True)),
}


def as_shortcut(event: events.Key) -> events.Key:
    """A letter becomes the small Latin one on its key. Any other key stays as it is."""
    if not (event.character and event.character.isalpha()) or "alt+" in event.key:
        return event
    small = event.character.lower()
    letter = _LATIN.get(small, small)
    return event if letter == event.key else events.Key(letter, letter)
