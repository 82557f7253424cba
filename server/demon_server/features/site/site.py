"""The operator's notice and invitation. Each node reads them from the store about once a second."""

import hmac
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Final

from demon_protocol.codec import encode_notice
from demon_protocol.notices import Announcement, Notice, Switched, Welcome
from demon_protocol.operating import Action, Operate
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.text import plain_code
from demon_server import profiles
from demon_server.cluster.switches import Switches
from demon_server.live.codes import new_code
from demon_server.session.session import Session
from demon_server.settings import Settings
from demon_server.store.documents import Copy, Documents
from demon_server.store.interface import Store, even_if_full
from demon_server.store.outages import Full

#: Far too long to guess, so tries need no limit.
_INVITATION_LENGTH: Final = 20


@dataclass(slots=True)
class _Stored:
    notice: str = ""
    #: The code in the present link. Empty until the operator asks for one.
    invitation: str = ""
    #: A player who has used a link has this number in their profile. A reset raises it.
    guest_list: int = 1


_SITE: Final = Documents("site", _Stored)


class Site:
    def __init__(self, store: Store, rng: Random, settings: Settings, switches: Switches) -> None:
        self._store, self._rng, self._settings = store, rng, settings
        self._copy = Copy(_SITE, store, "all")
        #: What this node's sessions have been told, or checked against.
        self._stored = self._copy.value
        self._sessions: set[Session] = set()
        self._forget = self._sessions.discard
        self._switches = switches
        switches.watchers.append(self._tell_of_switches)

    async def refresh(self) -> None:
        await self._copy.refresh()
        self._tell_sessions()

    async def operate(self, request: Operate) -> str:
        await self.refresh()
        with even_if_full():
            if request.action == "notice":
                text = request.text or ""
                await self._copy.change(lambda stored: setattr(stored, "notice", text))
                answer = "Players now see the notice." if text else "There is no notice now."
            else:
                answer = await self._invitation_link(request.action)
        self._tell_sessions()
        return answer

    async def admit(self, session: Session, player: str, invitation: str | None) -> None:
        """Refuses a stranger to a closed server. Whoever shows the link need not show it again."""
        if not (invitation or self._settings.invited_only):
            return
        if _matches(invitation, self._settings.admin_secret):
            return  # It is an `admin` command, which has read the server's data folder.
        await self.refresh()
        guest_list = self._stored.guest_list
        if (await profiles.read_profile(self._store, player)).guest_list != guest_list:
            if _matches(invitation, self._stored.invitation):
                await self._add_guest(session, player, guest_list)
            elif self._settings.invited_only:
                raise Refusal("uninvited", self._why_not(invitation))
        if self._stored.guest_list != guest_list:
            raise Refusal("unavailable", Phrase("site-invitations-reset"))

    def introduce(self, session: Session, welcome: Welcome) -> None:
        """Completes a welcome, and from then on tells the session of each new notice or switch."""
        self._sessions.add(session)
        session.on_close.append(self._forget)
        if self._switches.off:
            welcome["switched_off"] = self._switches.off
        if self._settings.server_name:
            welcome["server_name"] = self._settings.server_name
        if self._stored.notice:
            welcome["announcement"] = self._stored.notice
        if self._settings.invited_only:
            welcome["invited_only"] = True

    async def _invitation_link(self, action: Action) -> str:
        """It is only a path if this node does not know its public address."""
        code = new_code(self._rng, _INVITATION_LENGTH)

        def renew(stored: _Stored) -> None:
            if stored.invitation != code and (action != "invite" or not stored.invitation):
                stored.invitation = code
                stored.guest_list += action == "reset-invite"

        await self._copy.change(renew)
        return f"{self._settings.public_url or ''}/?invite={self._copy.value.invitation}"

    async def _add_guest(self, session: Session, player: str, guest_list: int) -> None:
        def add(profile: profiles.Profile) -> None:
            profile.guest_list = guest_list

        session.may_keep()
        with suppress(Full):  # The link still lets them in, and it may be the operator's.
            await profiles.change_profile(self._store, player, add)

    def _tell_sessions(self) -> None:
        old, new = self._stored, self._copy.value
        self._stored = new
        if new.notice != old.notice:
            self._tell_all(Announcement(type="announcement", text=new.notice))
        if new.guest_list != old.guest_list and self._settings.invited_only:
            for session in list(self._sessions):
                session.reconnect()  # Its next hello is checked afresh.

    def _tell_of_switches(self) -> None:
        self._tell_all(Switched(type="switched", switched_off=self._switches.off))

    def _tell_all(self, notice: Notice) -> None:
        data = encode_notice(notice)
        for session in list(self._sessions):
            session.send(data)

    def _why_not(self, invitation: str | None) -> Phrase:
        server = self._settings.server_name or Phrase("site-this-server")
        if invitation:
            why = Phrase("site-uninvited-wrong-link", server=server)
        else:
            why = Phrase("site-uninvited", server=server)
        contact = self._settings.contact
        return Phrase("site-uninvited-contact", why=why, contact=contact) if contact else why


def _matches(given: str | None, wanted: str | None) -> bool:
    return bool(given and wanted and hmac.compare_digest(plain_code(given), plain_code(wanted)))
