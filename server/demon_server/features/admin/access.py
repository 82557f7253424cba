"""Who may operate the server through its socket. An address never counts, not even loopback.

Someone who can reach the store makes a code. A browser trades it for a key of its own choosing,
which it then sends with each request. So no secret is ever in a URL or a cookie, and the store
keeps only hashes.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import blake2b
from random import Random
from typing import Final

from demon_protocol.refusal import Refusal
from demon_protocol.text import plain_code
from demon_server.cluster.clock import Clock
from demon_server.live.codes import new_code
from demon_server.store.documents import Documents
from demon_server.store.interface import Store, even_if_full

CODE_LASTS_MS: Final = 10 * 60_000
KEY_LASTS_MS: Final = 7 * 24 * 3600 * 1000
#: 76 bits, which nobody can guess in time, even from a copy of the hash. So tries need no limit,
#: and a stranger cannot lock the operator out.
_CODE_LENGTH: Final = 16


@dataclass(slots=True)
class Passes:
    """By hash, when each stops working."""

    codes: dict[str, int] = field(default_factory=dict)
    keys: dict[str, int] = field(default_factory=dict)

    def at(self, now: int) -> "Passes":
        return Passes(
            {code: until for code, until in self.codes.items() if until > now},
            {key: until for key, until in self.keys.items() if until > now},
        )


_PASSES: Final = Documents("operator", Passes)
_KEY: Final = "passes"


class Access:
    def __init__(self, store: Store, clock: Clock, rng: Random) -> None:
        self._store, self._clock, self._rng = store, clock, rng

    async def new_code(self) -> str:
        code, now = new_code(self._rng, _CODE_LENGTH), self._clock.now()

        def add(passes: Passes) -> Passes:
            passes.codes[_hashed(code)] = now + CODE_LASTS_MS
            return passes.at(now)

        await self._change(add)
        return "-".join(code[start : start + 4] for start in range(0, _CODE_LENGTH, 4))

    async def sign_in(self, code: str, key: str) -> None:
        """A repeat, after a lost answer, finds its key there already."""

        def trade(stored: Passes) -> Passes:
            passes = stored.at(self._clock.now())
            if _hashed(key) not in passes.keys:
                if passes.codes.pop(_hashed(plain_code(code)), None) is None:
                    raise Refusal("locked", "That code is wrong, used or out of date.")
                passes.keys[_hashed(key)] = self._clock.now() + KEY_LASTS_MS
            return passes

        await self._change(trade)

    async def require(self, key: str) -> None:
        passes = await _PASSES.read(self._store, _KEY)
        if _hashed(key) not in passes.at(self._clock.now()).keys:
            raise Refusal("not_host", "Only the server's operator can do that.")

    async def sign_out(self, key: str) -> None:
        def drop(passes: Passes) -> Passes:
            passes.keys.pop(_hashed(key), None)
            return passes

        await self._change(drop)

    async def sign_out_all(self) -> None:
        await self._change(lambda passes: Passes())

    async def _change(self, change: Callable[[Passes], Passes]) -> None:
        with even_if_full():
            await _PASSES.change(self._store, _KEY, change)


def _hashed(secret: str) -> str:
    return blake2b(secret.encode(), digest_size=20).hexdigest()
