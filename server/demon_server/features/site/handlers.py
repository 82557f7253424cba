"""The page that tells players who runs the server, and what it stores about them."""

from typing import Final

from demon_protocol.languages.erased import ERASED_NAME
from demon_protocol.phrase import Phrase
from demon_protocol.requests import GetAbout
from demon_protocol.results import About, Section
from demon_server.features.moderation import reports, sightings
from demon_server.live import recent_chat
from demon_server.session.session import Session
from demon_server.settings import DAY_MS, Settings

_MINUTE_MS: Final = 60_000


async def about(settings: Settings, session: Session, request: GetAbout) -> About:
    sections = [Section(heading=name, sentences=text) for name, text in _stored(settings).items()]
    page = About(name=settings.server_name or "Racing Demon", sections=sections)
    if settings.contact:
        page["contact"] = settings.contact
    return page


def _stored(settings: Settings) -> dict[Phrase, list[Phrase]]:
    return {
        Phrase("site-you"): [
            Phrase("site-you-no-accounts"),
            Phrase("site-you-device"),
            Phrase("site-you-fingerprint"),
            Phrase("site-you-profile"),
        ],
        Phrase("site-games"): [
            Phrase("site-games-results"),
            Phrase("site-games-clubs"),
            Phrase("site-games-replays", days=settings.replay_days),
            Phrase("site-games-challenges"),
            Phrase("site-games-last-race", days=sightings.KEPT_MS // DAY_MS),
        ],
        Phrase("site-chat"): [
            Phrase("site-chat-recent", minutes=recent_chat.KEPT_MS // _MINUTE_MS),
            Phrase("site-chat-reports", days=reports.KEPT_MS // DAY_MS),
        ],
        Phrase("site-address"): [
            Phrase("site-address-not-stored"),
            Phrase("site-address-daily-race"),
            Phrase("site-address-limits"),
            Phrase("site-address-logs"),
        ],
        Phrase("site-seen"): [
            Phrase("site-seen-name"),
            Phrase("site-seen-figures"),
            *[Phrase("site-seen-feed")] * settings.has_feed,
            Phrase("site-seen-operator"),
        ],
        Phrase("site-erasing"): [
            Phrase("site-erasing-how"),
            Phrase("site-erasing-name", name=ERASED_NAME),
            Phrase("site-erasing-fingerprint"),
            Phrase("site-erasing-backups"),
        ],
    }
