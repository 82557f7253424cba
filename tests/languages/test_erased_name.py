"""An erased player has a name in each language."""

import msgpack
import pytest

from demon_protocol.languages.catalogue import PSEUDO
from demon_protocol.languages.encoding import encoder, wordings
from demon_protocol.languages.erased import ERASED_NAME, ERASED_PHRASE
from demon_protocol.phrase import Phrase
from demon_server.profiles import looks_erased

TRANSLATED = "Fóórméér plááýýéér"


def as_read(message, language):
    return msgpack.unpackb(encoder(language)(message))


@pytest.mark.parametrize(("language", "name"), [("en", ERASED_NAME), (PSEUDO, TRANSLATED)])
def test_an_erased_player_is_named_in_the_readers_language(language, name):
    seats = {"1": {"name": ERASED_NAME, "piles": (b"\x01", None, 1.5)}, "2": {"name": "Ann"}}
    read = as_read({"seats": seats, "champions": [ERASED_NAME]}, language)
    assert read == {
        "seats": {"1": {"name": name, "piles": [b"\x01", None, 1.5]}, "2": {"name": "Ann"}},
        "champions": [name],
    }
    assert name in as_read(Phrase("lobby-waiting-for", names=["Ann", ERASED_NAME]), language)


def test_what_people_have_typed_is_left_alone():
    line = {"name": f"í{ERASED_NAME}", "text": ERASED_NAME}
    assert as_read(line, PSEUDO) == line


def test_nobody_may_pass_for_an_erased_player_in_any_language():
    assert TRANSLATED in wordings(ERASED_PHRASE)
    assert all(looks_erased(name.upper()) for name in wordings(ERASED_PHRASE))
