"""The requests by which a player says hello, takes a name, moves to a device, or is erased."""

import asyncio
from collections.abc import Callable
from random import Random
from typing import Final

from demon_protocol import limits, ranking
from demon_protocol import requests as rq
from demon_protocol.languages.catalogue import catalogue
from demon_protocol.languages.erased import ERASED_NAME
from demon_protocol.languages.language import in_language
from demon_protocol.notices import Welcome
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server import profiles
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.identity.erasure import erase
from demon_server.features.identity.transfer import NOT_OWN_TOKEN, Transfers
from demon_server.features.moderation.sightings import Sightings
from demon_server.features.site.site import Site
from demon_server.live.profile_changes import ProfileChanges
from demon_server.live.registry import Registry
from demon_server.session.session import Session
from demon_server.settings import PublicUrl, Settings
from demon_server.store.interface import Store

_TOKEN_BYTES: Final = 20
_EARLIER_NAMES_KEPT: Final = 3


class Greeter:
    def __init__(
        self,
        store: Store,
        rng: Random,
        settings: Settings,
        site: Site,
        public_url: PublicUrl,
        holds_party: Callable[[], bool],
    ) -> None:
        self._store, self._rng, self._site = store, rng, site
        self._public_url, self._holds_party = public_url, holds_party
        self._can_share = settings.own_url is not None
        #: Until it is claimed, it goes to the first browser on this machine that has no token.
        self._unclaimed_token = settings.local_token

    async def greet(self, session: Session, hello: rq.Hello) -> Welcome:
        _use_language(session, hello.language or "")
        token = hello.token or (self._unclaimed_token if session.local else None)
        token = token or self._rng.randbytes(_TOKEN_BYTES).hex()
        if token == self._unclaimed_token:
            self._unclaimed_token = None
        token = await profiles.living_token(self._store, token)
        await self._site.admit(session, profiles.player_id(token), hello.invitation)
        await session.identify(profiles.player_id(token))
        session.instance, session.terse = hello.instance, hello.terse
        session.program = bool(hello.program)
        welcome = Welcome(
            type="welcome",
            version=limits.VERSION,
            token=token,
            name=session.name,
            named=session.named,
        )
        if self._public_url.value:
            welcome["public_url"] = self._public_url.value
        if session.local and self._can_share:
            welcome["can_share"] = True
        if self._holds_party():
            welcome["party"] = True
        self._site.introduce(session, welcome)
        return welcome


async def set_language(session: Session, request: rq.SetLanguage) -> None:
    _use_language(session, request.language)
    if (live := session.live) and session in (broadcast := live.broadcast).sessions:
        broadcast.admit(session, broadcast.sessions[session], live.table, live.now())


def _use_language(session: Session, wanted: str) -> None:
    """Loads the language now, since that would otherwise hold up some play in a race."""
    session.language = in_language(catalogue().choose([wanted])).code


async def rename(
    store: Store, changes: ProfileChanges, seen: Sightings, session: Session, request: rq.Rename
) -> None:
    def set_name(profile: profiles.Profile) -> None:
        names = [profile.name, *profile.earlier_names]
        earlier = [name for name in names if name and name != request.name]
        profile.name, profile.earlier_names = request.name, earlier[:_EARLIER_NAMES_KEPT]

    if profiles.looks_erased(request.name):
        raise Refusal("illegal", Phrase("identity-name-kept", name=ERASED_NAME))
    await session.identify(session.player)
    session.may_stay()
    await profiles.change_profile(store, session.player, set_name)
    await changes.announce(session.player)
    live = session.live
    await seen.note([session.player], live.code if live and not live.table.patience else "")


async def claim(
    transfers: Transfers, session: Session, request: ranking.ClaimIdentity
) -> ranking.Identity:
    identity = await transfers.claim(session, request)
    _hang_up_after_answer(session)
    return identity


async def erase_self(
    store: Store,
    registry: Registry,
    changes: ProfileChanges,
    clubs: Clubs,
    session: Session,
    request: ranking.EraseIdentity,
) -> None:
    player = profiles.player_id(request.token)
    if player != session.player:
        # A repeat comes from the new player, and may have a cut-short erasure to finish.
        if not (await profiles.read_profile(store, player)).erased:
            raise Refusal("malformed", NOT_OWN_TOKEN)
        session.may_keep()
        return await erase(store, registry, changes, clubs, player)
    session.may_stay()
    # Unlike the player's other connections, this one must stay open for its answer.
    session.release()
    try:
        await erase(store, registry, changes, clubs, player)
    finally:
        _hang_up_after_answer(session)


def _hang_up_after_answer(session: Session) -> None:
    asyncio.get_running_loop().call_soon(session.reconnect)
