"""The server's secret, from which come the daily race's cards and the ids of challenges."""

from dataclasses import dataclass
from hashlib import blake2b
from random import Random
from typing import Final

from demon_server.store.documents import Documents
from demon_server.store.interface import Store

_KEY_BYTES: Final = 32


@dataclass(slots=True)
class Secret:
    key: bytes = b""

    def number(self, *about: object) -> int:
        """A number of 128 bits that only the secret's holder can work out from these words."""
        text = "/".join(map(str, about))
        return int.from_bytes(blake2b(text.encode(), key=self.key, digest_size=16).digest())


_SECRETS: Final = Documents("challenge-secret", Secret)


async def read_secret(store: Store, rng: Random) -> Secret:
    """The first node that wants it makes it. It is a document, so backups carry it."""
    return await _SECRETS.change(
        store, "1", lambda old: old if old.key else Secret(rng.randbytes(_KEY_BYTES))
    )
