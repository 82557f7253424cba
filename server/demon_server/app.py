"""What a server consists of. This is the only place that builds its parts and wires them up.

To add a request, write its handler in a feature's `handlers.py`, and add a route for it here.
"""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random, SystemRandom
from typing import Final, get_args

from demon_protocol import challenges as challenge_rq
from demon_protocol import diary, moderating, ranking, reviewing
from demon_protocol import party as party_rq
from demon_protocol import requests as rq
from demon_protocol.languages.catalogue import ENGLISH
from demon_protocol.languages.language import in_language
from demon_protocol.ongoing import GetOngoing
from demon_protocol.operating import Operate, SignIn
from demon_server.cluster.clock import Clock
from demon_server.cluster.heartbeat import BEAT_MS, Heartbeat
from demon_server.cluster.loaded_tables import LoadedTables
from demon_server.cluster.switches import Switches
from demon_server.cluster.takeover import Takeover
from demon_server.features.admin.census import COUNT_EVERY_MS, Census
from demon_server.features.admin.handlers import Admin
from demon_server.features.challenges import handlers as challenge
from demon_server.features.challenges.challenges import Challenges
from demon_server.features.challenges.storage import SWEEP_EVERY_MS
from demon_server.features.chat import handlers as chat
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.handlers.routes import club_routes
from demon_server.features.coaching.handlers import Coach, Question
from demon_server.features.coaching.searches import Searches
from demon_server.features.identity import handlers as identity
from demon_server.features.identity.transfer import Transfers
from demon_server.features.lobby import handlers as lobby
from demon_server.features.lobby.listings import Lobby, load_or_unlist, publish_listing
from demon_server.features.matchmaking.activity import ActivityCounts
from demon_server.features.matchmaking.handlers import Matchmaker
from demon_server.features.moderation import handlers as moderation
from demon_server.features.moderation.reports import DROP_EVERY_MS, Reports
from demon_server.features.moderation.scripts import report_scripts
from demon_server.features.moderation.sightings import NOTE_AGAIN_MS, Sightings
from demon_server.features.ongoing.handlers import get_ongoing
from demon_server.features.ongoing.listings import Lister
from demon_server.features.progress import handlers as progress
from demon_server.features.progress.recorder import REVIEW_EVERY_MS, Recorder
from demon_server.features.ratings import handlers as ratings
from demon_server.features.replays import handlers as replays
from demon_server.features.replays.reading import read_reviews
from demon_server.features.rule_pages import handlers as rule_pages
from demon_server.features.sharing.handlers import Sharing
from demon_server.features.sharing.reopening import ReopeningFile
from demon_server.features.site import handlers as site
from demon_server.features.site.site import Site
from demon_server.features.solo import handlers as solo
from demon_server.features.solo.statistics import count_game
from demon_server.features.space.upkeep import UPKEEP_EVERY_MS, Upkeep
from demon_server.limits.ip_limits import IpLimitsByAddress
from demon_server.live.after_commit import Hook
from demon_server.live.presence import GRACE_MS
from demon_server.live.profile_changes import ProfileChanges
from demon_server.live.registry import Registry
from demon_server.live.results import Results
from demon_server.net.context import ServerContext
from demon_server.net.server import Server
from demon_server.process.garbage import keep_collecting
from demon_server.process.load import Load
from demon_server.process.metrics import Metrics
from demon_server.process.tasks import Tasks
from demon_server.session.dispatcher import Dispatcher
from demon_server.session.router import Route, Router, route
from demon_server.session.session import Link, Session
from demon_server.settings import DAY_MS, PublicUrl, Settings
from demon_server.store.interface import Store, Unavailable

log = logging.getLogger(__name__)

#: Forgetting idle addresses scans them all, and each is kept for far longer than this anyway.
_FORGET_ADDRESSES_EVERY_MS: Final = 60_000


class Node:
    """One server process. No part is given the node, but only the other parts that it uses."""

    def __init__(self, store: Store, settings: Settings, rng: Random | None = None) -> None:
        self.store, self.settings = store, settings
        #: Shuffles come from here, so outside a simulation it is the system's secure source.
        self.rng = rng = rng or SystemRandom()
        self.id = rng.randbytes(6).hex()
        self.tasks = tasks = Tasks()
        self.metrics = metrics = Metrics()
        self.load = Load()
        self.clock = clock = Clock()
        self.heartbeat = Heartbeat(self.id, store, clock)
        self.loaded_tables = LoadedTables(self.id, store, clock)
        self.switches = Switches(store)
        self.site = Site(store, rng, settings, self.switches)
        self.reports, self.sightings = Reports(store, clock), Sightings(self.id, store, clock)

        self.results = Results(partial(count_game, store), partial(ratings.count_match, store))
        self.recorder = Recorder(store, self.load, partial(read_reviews, store))
        self.registry = registry = Registry(
            self.id,
            store,
            clock,
            self.heartbeat,
            self.loaded_tables,
            rng,
            metrics,
            self.load,
            tasks,
            self._hooks(),
            settings.replay_days * DAY_MS,
        )
        self.profile_changes = ProfileChanges(store, registry.tables, tasks)
        self.clubs = clubs = Clubs(self.id, store, clock, self.heartbeat, registry, tasks)
        self.results.sinks.append(clubs.count_result)
        self.challenges = Challenges(store, clock, registry)
        self.results.sinks.append(self.challenges.count_result)
        self.profile_changes.watchers.append(clubs.on_profile_change)

        self.ip_limits = IpLimitsByAddress(settings.sockets_an_address)
        public_url = PublicUrl(settings.public_url)
        self.context = ServerContext(
            settings, public_url, clock, self.ip_limits, metrics, self.is_healthy, self.open_session
        )
        self.server = Server(self.context, self.load)

        self.lobby = Lobby(store, clock)
        self.census = Census(
            self.id, store, self.heartbeat, registry.tables, self.profile_changes, metrics
        )
        self.admin = Admin(
            store,
            clock,
            registry,
            self.loaded_tables,
            self.profile_changes,
            self.switches,
            self.census,
            self.reports,
            self.sightings,
            self.site,
            clubs,
        )
        #: Only a personal server can be opened to its network.
        self.sharing: Sharing | None = None
        if url := settings.own_url:
            reopening = (
                ReopeningFile(settings.reopening_folder) if settings.reopening_folder else None
            )
            self.sharing = Sharing(self.server, registry, clubs, tasks, public_url, url, reopening)
        greeter = identity.Greeter(
            store, rng, settings, self.site, public_url, lambda: clubs.holds_party
        )
        self.router = Router(greeter.greet, self._routes())

    def _hooks(self) -> list[Hook]:
        """What follows a change in a table, in this order."""
        return [
            partial(report_scripts, self.reports),
            *([self.results.file] if self.settings.files_results else []),
            partial(publish_listing, self.store),
            Lister(self.store).update,
            self.sightings.note_table,
            self.recorder.note_table,
            lambda live: self.clubs.on_table_change(live),
        ]

    def _routes(self) -> list[Route]:
        """Every request but the commands to a table, which `table/decide.py` takes."""
        store, clock, rng, registry = self.store, self.clock, self.rng, self.registry
        results, changes, clubs = self.results, self.profile_changes, self.clubs
        searches, transfers = Searches(clock, self.tasks), Transfers(store, clock, rng)
        coach, matchmaker = Coach(searches), Matchmaker(self.id, store, clock, registry, self.tasks)
        challenges, replay_age_ms = self.challenges, self.settings.replay_days * DAY_MS
        activity = ActivityCounts(clock, self.census.count_playing, matchmaker.count_seekers)
        replay_checks = (challenges.require_no_secret, self.admin.require_key)
        routes = [
            route(rq.GetAbout, site.about, self.settings),
            route(rq.ListGames, rule_pages.list_games),
            route(rq.Describe, rule_pages.describe),
            route(rq.ListTables, lobby.list_tables, self.lobby),
            route(GetOngoing, get_ongoing, store, clock, registry),
            route(rq.Create, lobby.create, store, registry),
            *club_routes(clubs, changes, lobby.join),
            route(rq.Leave, lobby.leave),
            route(rq.Chat, chat.say, clock, rng),
            route(rq.React, chat.say, clock, rng),
            route(rq.GetReplay, replays.get_replay, store, clock, *replay_checks),
            route(challenge_rq.RaceAgain, challenge.race_again, challenges),
            route(challenge_rq.MakeChallenge, challenge.make, challenges),
            route(challenge_rq.GetChallenge, challenge.show, challenges, clubs),
            route(challenge_rq.RaceChallenge, challenge.race, challenges),
            route(challenge_rq.ListChallenges, challenge.list_own, challenges),
            route(reviewing.GetReview, replays.get_review, store, clock),
            route(reviewing.GetProgress, progress.get_progress, store, clock, self.recorder),
            route(reviewing.GetPublicRecord, progress.get_public_record, store),
            route(rq.Solo, solo.play_solo, store, clock, registry, searches),
            route(rq.GetOwnRules, solo.get_own_rules, registry),
            route(rq.Export, solo.export),
            route(rq.GetProfile, solo.get_profile, store, results),
            route(diary.GetCalendar, solo.get_calendar, store, clock, results),
            route(diary.GetPastGames, solo.get_past_games, store, results),
            route(diary.ResetStatistics, solo.reset_statistics, store, results),
            *(route(question, coach.ask) for question in get_args(Question)),
            route(rq.SetLanguage, identity.set_language),
            route(rq.Rename, identity.rename, store, changes, self.sightings),
            route(ranking.OfferIdentity, transfers.offer),
            route(ranking.CheckOffer, transfers.check),
            route(ranking.ClaimIdentity, identity.claim, transfers),
            route(ranking.EraseIdentity, identity.erase_self, store, registry, changes, clubs),
            route(ranking.QuickMatch, matchmaker.search),
            route(ranking.StopSearch, matchmaker.stop),
            route(ranking.GetActivity, activity.get),
            route(ranking.GetLeaderboard, ratings.get_leaderboard, store, results),
            route(ranking.GetHistory, ratings.get_history, store, clock, results, replay_age_ms),
            route(moderating.ListPeople, moderation.list_people, store),
            route(moderating.ListIgnored, moderation.list_ignored, store),
            route(moderating.Ignore, moderation.ignore, store, changes),
            route(moderating.Report, moderation.Reporting(store, clock, self.reports).report),
            route(SignIn, self.admin.sign_in),
            route(Operate, self.admin.operate_by_secret, self.settings.admin_secret),
        ]
        if self.sharing:
            routes += [
                route(party_rq.Share, self.sharing.share),
                route(party_rq.Unshare, self.sharing.unshare),
                route(party_rq.OpenParty, self.sharing.open_party_for),
            ]
        return routes

    def open_session(self, connection: Link) -> Dispatcher:
        session = Session(
            connection, self.store, self.clock, self.registry, self.profile_changes, self.switches
        )
        return Dispatcher(
            session,
            self.router,
            self.clock,
            self.rng,
            self.metrics,
            self.tasks,
            self.settings.messages_a_second,
        )

    def is_healthy(self) -> bool:
        return self.registry.is_healthy() and self.store.is_subscribed()

    async def start(self) -> None:
        await self.heartbeat.beat()
        await self.switches.refresh()
        await self.site.refresh()
        registry, load = self.registry, partial(load_or_unlist, self.store, self.registry)
        takeover = Takeover(self.clock, self.heartbeat, self.loaded_tables, load)
        # Each has a task of its own, so that no amount of other work can stop the heartbeat.
        self.tasks.repeat(registry.beat, BEAT_MS)
        self.tasks.repeat(registry.poll_and_unload, BEAT_MS)
        self.tasks.repeat(takeover.take_over_any, BEAT_MS)
        self.tasks.repeat(self.profile_changes.watch, BEAT_MS)
        self.tasks.repeat(self.switches.refresh, BEAT_MS)
        self.tasks.repeat(self.site.refresh, BEAT_MS)
        self.tasks.repeat(self.census.publish, COUNT_EVERY_MS)
        self.tasks.repeat(self.admin.prepare, NOTE_AGAIN_MS)
        self.tasks.repeat(self.reports.drop_expired, DROP_EVERY_MS)
        self.tasks.repeat(self.sightings.drop_expired, NOTE_AGAIN_MS)
        self.tasks.repeat(self.recorder.review_queued, REVIEW_EVERY_MS)
        self.tasks.repeat(self.challenges.sweep, SWEEP_EVERY_MS)
        self.tasks.repeat(self._forget_addresses, _FORGET_ADDRESSES_EVERY_MS)
        if self.settings.files_results:  # An operator's command does not know the server's budget.
            upkeep = Upkeep(self.store, self.clock, self.loaded_tables, self.settings)
            self.tasks.repeat(upkeep.step, UPKEEP_EVERY_MS)
        log.info("The node has started.", extra={"node": self.id})

    async def stop(self) -> None:
        self.server.close()
        self.registry.end_all()
        await self.tasks.cancel_all()
        with suppress(Unavailable):
            await self.store.beat(self.id, GRACE_MS)
        log.info("The node has stopped.", extra={"node": self.id})
        await self.server.wait_closed()

    async def _forget_addresses(self) -> None:
        self.ip_limits.forget_idle(self.clock.steady_ms())


@asynccontextmanager
async def serving(store: Store, settings: Settings) -> AsyncIterator[Node]:
    """Runs a node, and closes its store at the end."""
    try:
        in_language(ENGLISH)  # Loading it later would hold up the first players.
        node = Node(store, settings)
        await node.start()
        node.tasks.spawn(keep_collecting())
        node.tasks.spawn(node.load.keep_measuring())
        try:
            yield node
        finally:
            await node.stop()
    finally:
        await store.close()


@asynccontextmanager
async def mqtt_feed(node: Node, url: str) -> AsyncIterator[None]:
    """Publishes a node's tables and results. Raises `Refusal` for a bad URL."""
    # Most servers have no feed, and start sooner without these.
    from demon_server.features.mqtt.publisher import Publisher
    from demon_server.features.mqtt.url import read_url

    publisher = Publisher(
        node.id, node.store, node.clock, node.registry, node.settings.public_url, read_url(url)
    )
    # This stays to the node's end: a result that comes after the feed's is sent by the next.
    node.results.sinks.append(publisher.outbox.take)
    async with publisher.running():
        yield
