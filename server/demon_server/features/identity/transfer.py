"""Carrying an identity to another device, by a short code that works once.

The code is stretched into a log's name and a one-time pad. The log's first commit is the token
under that pad, and its second is the claim, which only one node can append. The store sees
neither the code nor the token.
"""

import asyncio
import hashlib
from random import Random
from typing import Final
from weakref import WeakKeyDictionary

from demon_protocol import ranking as rq
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.text import plain_code
from demon_server.cluster.clock import Clock
from demon_server.format import pack, unpack
from demon_server.limits.ip_limits import IpLimits
from demon_server.limits.rate_limit import RateLimit
from demon_server.live.codes import new_code
from demon_server.profiles import player_id, read_profile
from demon_server.session.session import Session
from demon_server.store.interface import COMMIT_ID_BYTES, START, Diverged, Head, Store

#: Time to fetch the other device.
LASTS_MS: Final = 5 * 60 * 1000
#: Codes made or tried by one address: room for a household's slips of the finger, and then six a
#: minute. That also bounds the CPU that it can spend on stretching.
TRIES_AT_ONCE: Final = 20
TRIES_A_SECOND: Final = 0.1
#: The longest token is 64 characters of four bytes each.
_PAD_BYTES: Final = 256
_NAME_BYTES: Final = 16
_GROUP_LENGTH: Final = 4
#: Nodes' readings of the store's clock differ by less than this.
_CLOCK_SLACK_MS: Final = 5000

NOT_OWN_TOKEN: Final = "That is not the token of this connection's player."


class Transfers:
    def __init__(self, store: Store, clock: Clock, rng: Random) -> None:
        self._store, self._clock, self._rng = store, clock, rng
        self._tries: WeakKeyDictionary[IpLimits, RateLimit] = WeakKeyDictionary()

    async def offer(self, session: Session, request: rq.OfferIdentity) -> rq.Transfer:
        if player_id(request.token) != session.player:
            raise Refusal("malformed", NOT_OWN_TOKEN)
        await session.identify(session.player)
        code = new_code(self._rng, rq.TRANSFER_CODE_LENGTH)
        name, pad = await self._stretch(session, code)
        log = _log(name)
        offer = pack(self._clock.now() + LASTS_MS, _masked(request.token.encode(), pad))
        await self._store.append(log, START, self._rng.randbytes(COMMIT_ID_BYTES), offer)
        await self._store.expire(log, LASTS_MS)
        groups = [code[i : i + _GROUP_LENGTH] for i in range(0, len(code), _GROUP_LENGTH)]
        return rq.Transfer(code="-".join(groups), lasts_ms=LASTS_MS, id=name)

    async def check(self, session: Session, request: rq.CheckOffer) -> rq.OfferState:
        entries = await self._store.read(_log(request.id), START)
        unused = len(entries) == 1
        return rq.OfferState(
            used=len(entries) > 1,
            lasts_ms=self._left_ms(unpack(entries[0].data)[0]) if unused else 0,
        )

    async def claim(self, session: Session, request: rq.ClaimIdentity) -> rq.Identity:
        code = plain_code(request.code)
        if len(code) != rq.TRANSFER_CODE_LENGTH:
            raise Refusal(
                "malformed", Phrase("identity-code-length", length=rq.TRANSFER_CODE_LENGTH)
            )
        name, pad = await self._stretch(session, code)
        store, log = self._store, _log(name)
        for head, offer in (await store.read(log, START))[:1]:
            ends_at, masked = unpack(offer)
            token = _masked(masked, pad).decode()
            profile = await read_profile(store, player_id(token))
            if profile.erased:
                raise Refusal("locked", Phrase("identity-code-erased"))
            if profile.banned:
                raise Refusal("locked", Phrase("identity-code-banned"))
            if self._left_ms(ends_at) and await self._is_first(session, log, head):
                return rq.Identity(token=token)
        raise Refusal("locked", Phrase("identity-code-unknown"))

    def _left_ms(self, ends_at: int) -> int:
        """A clock that is set back ends a code, which would otherwise last that much longer."""
        left_ms = ends_at - self._clock.now()
        return min(left_ms, LASTS_MS) if 0 < left_ms < LASTS_MS + _CLOCK_SLACK_MS else 0

    async def _is_first(self, session: Session, log: str, offer: Head) -> bool:
        """Whether this client's claim is the first. One that asks again finds its own claim."""
        claim = pack(session.player, session.instance)
        try:
            entries = await self._store.append(
                log, offer, self._rng.randbytes(COMMIT_ID_BYTES), claim
            )
        except Diverged:
            return False
        return entries[0].data == claim

    async def _stretch(self, session: Session, code: str) -> tuple[str, bytes]:
        """A code's log name and pad. It is slow, so that a copy of the store cannot be searched."""
        tries = self._tries.setdefault(session.limits, RateLimit(TRIES_A_SECOND, TRIES_AT_ONCE))
        if not tries.spend(self._clock.steady_ms()):
            session.limits.report("transfer codes")
            raise Refusal("too_fast", Phrase("identity-too-many-codes"))
        key = await asyncio.to_thread(
            hashlib.scrypt,
            code.encode(),
            salt=b"racing-demon transfer",
            n=2**14,
            r=8,
            p=1,
            dklen=_NAME_BYTES + _PAD_BYTES,
        )
        return key[:_NAME_BYTES].hex(), key[_NAME_BYTES:]


def _log(name: str) -> str:
    return f"transfer:{name}"


def _masked(data: bytes, pad: bytes) -> bytes:
    """Masking twice gives the data back."""
    return bytes(byte ^ mask for byte, mask in zip(data, pad, strict=False))
