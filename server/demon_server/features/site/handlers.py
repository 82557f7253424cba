"""The page that tells players who runs the server, and what it stores about them."""

from typing import Final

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


def _stored(settings: Settings) -> dict[str, list[str]]:
    return {
        "Who you are": [
            "There are no accounts, passwords, adverts or trackers.",
            "Your device keeps a random secret, and your settings. A browser may also keep the "
            "secret in a cookie.",
            "The server knows you by a fingerprint of that secret.",
            "It keeps your name and your last few names, whom you have muted or blocked, "
            "whether you came by invitation, and any mute or ban from its operator.",
        ],
        "Your games": [
            "Your rating, results, statistics and solo games are kept until you erase them.",
            "A club keeps its members' names and results, and the day of each one's last visit.",
            "Every move of a race is kept for its replay, for up to "
            f"{_days(settings.replay_days)}. An unfinished match may be kept for longer.",
            "A result in a challenge is kept for up to 30 days, and in a daily race for 8.",
            f"When and where you last raced is kept for {_days(sightings.KEPT_MS // DAY_MS)}.",
        ],
        "Chat": [
            f"Chat is not stored. A table remembers it for {recent_chat.KEPT_MS // _MINUTE_MS} "
            "minutes, for anyone who reconnects.",
            "The exception is a report about a player, which keeps that table's recent chat for "
            f"the operator for {_days(reports.KEPT_MS // DAY_MS)}.",
        ],
        "Your network address": [
            "It is not stored with your player.",
            "A daily race keeps a fingerprint of it for 8 days, to mark on its board those who "
            "were not the first there to see the cards.",
            "The server counts what each address uses, and logs one that reaches a limit.",
            "The operator's web server or hosting company may keep logs of its own.",
        ],
        "Who can see it": [
            "Other players see your name at tables, in replays, in your clubs, in the list of "
            "public tables and on leaderboards.",
            "From the leaderboard, anyone can open your rating and race figures, day by day. "
            "These name no table, club or rival.",
            *["This server also publishes names and scores to a feed, for scoreboards."]
            * settings.has_feed,
            "The operator can read all that is stored.",
        ],
        "Erasing it": [
            "In a browser, “Your matches” has a button that erases you.",
            "Other people's results and replays then show “Former player” in your place.",
            "Only the fingerprint stays, with any ban.",
            "The operator's backups keep their copy until they are deleted.",
        ],
    }


def _days(count: int) -> str:
    return "a day" if count == 1 else f"{count:,} days"
