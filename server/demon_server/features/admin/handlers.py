"""An operator's actions, through any node on their store. The commands and the page both use it."""

import hmac
from functools import partial

from demon_protocol.operating import Operate, Outcome, SignIn, Status
from demon_protocol.refusal import Refusal
from demon_server import profiles
from demon_server.cluster.clock import Clock
from demon_server.cluster.loaded_tables import LoadedTables
from demon_server.cluster.switches import SWITCHES, Switches
from demon_server.features.admin.access import Access
from demon_server.features.admin.census import Census
from demon_server.features.admin.players import Players
from demon_server.features.admin.tables import describe, tables_in_use
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.operating import close_club, find_clubs
from demon_server.features.moderation.reports import Reports
from demon_server.features.moderation.sightings import Sightings
from demon_server.features.site.site import Site
from demon_server.features.space import usage
from demon_server.live.codes import read_code
from demon_server.live.profile_changes import ProfileChanges
from demon_server.live.registry import Registry
from demon_server.process.batches import in_batches
from demon_server.session.session import Session
from demon_server.store.interface import Store, even_if_full
from demon_server.table import seating


class Admin:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        registry: Registry,
        loaded_tables: LoadedTables,
        changes: ProfileChanges,
        switches: Switches,
        census: Census,
        reports: Reports,
        sightings: Sightings,
        site: Site,
        clubs: Clubs,
    ) -> None:
        self._store, self._clock, self._registry, self._changes = store, clock, registry, changes
        self._switches, self._census, self._reports = switches, census, reports
        self._tables = partial(tables_in_use, store, loaded_tables, registry)
        self._players = Players(store, clock, sightings)
        self._clubs = clubs
        self._access, self._site = Access(store, clock, registry.rng), site

    async def prepare(self) -> None:
        """Does ahead of time what the first search of an upgraded store would wait for."""
        await self._players.earlier.list_once()

    async def sign_in(self, session: Session, request: SignIn) -> None:
        await self._access.sign_in(request.code, request.key)

    async def require_key(self, key: str) -> None:
        await self._access.require(key)

    async def operate_by_secret(
        self, folder_secret: str | None, session: Session, request: Operate
    ) -> Outcome:
        """A browser's key can neither make a code, and so outlast its time, nor end other keys."""
        if folder_secret and hmac.compare_digest(request.secret.encode(), folder_secret.encode()):
            if not session.live:
                session.release()  # A command is not to be counted as a player.
            return await self.operate(request)
        await self._access.require(request.secret)
        if request.action == "sign-in":
            raise Refusal("locked", "Only `racing-demon admin sign-in` can make a code.")
        if request.action == "sign-out":
            await self._access.sign_out(request.secret)
            return "You are signed out."
        return await self.operate(request)

    async def operate(self, request: Operate) -> Outcome:
        subject = request.subject.strip().lower()
        match request.action:
            case "status":
                return await self._status()
            case "tables":
                described = partial(describe, self._store, self._clock.now())
                return await in_batches(await self._tables(), described)
            case "close":
                code = read_code(subject)
                await self._registry.table(code).perform(lambda table, now: seating.close(table))
                return f"Table {code} is closed."
            case "usage" | "prune":
                return await usage.operate(self._store, request)
            case "clubs":
                return await find_clubs(self._clubs, subject)
            case "close-club":
                return await close_club(self._clubs, subject)
            case "leaders":
                return await self._players.leaders()
            case "find":
                return await self._players.find(request.subject)
            case "bans":
                return await self._players.bans()
            case "reports" | "closed-reports":
                closed = request.action == "closed-reports"
                return await self._reports.read(closed=closed, page=request.page)
            case "close-report":
                with even_if_full():
                    await self._reports.close(subject)
                return f"Report {subject} is closed."
            case "switch-on" | "switch-off":
                return await self._switch(subject, on=request.action == "switch-on")
            case "notice" | "invite" | "replace-invite" | "reset-invite":
                return await self._site.operate(request)
            case "sign-in":
                return await self._access.new_code()
            case "sign-out":
                await self._access.sign_out_all()
                return "Every browser is signed out, and no unused code will work."
        return await self._moderate(subject, request)

    async def _status(self) -> Status:
        await self._switches.refresh()
        count, fullness = await self._census.count(), await self._store.fullness()
        status = Status(
            players=count.players,
            matches=count.matches,
            store_bytes=fullness.used_bytes,
            open_reports=await self._reports.count_open(),
            switched_off=self._switches.off,
        )
        if fullness.limit_bytes:
            status["store_limit_bytes"] = fullness.limit_bytes
        return status

    async def _switch(self, subject: str, *, on: bool) -> str:
        for switch, words in SWITCHES.items():
            if switch == subject:
                with even_if_full():
                    await self._switches.set(switch, on=on)
                return f"You have switched {'on' if on else 'off'} {words}."
        raise Refusal("malformed", f"The switches are {' and '.join(SWITCHES)}.")

    async def _moderate(self, player: str, request: Operate) -> str:
        if not profiles.is_player_id(player):
            raise Refusal("malformed", "That is not a player's id. `admin find NAME` shows them.")
        if not (await self._players.is_known(player) or await self._has_visited(player)):
            raise Refusal("malformed", "No player has that id. `admin find NAME` shows them.")
        if request.action != "unban" and (await profiles.read_profile(self._store, player)).erased:
            raise Refusal("malformed", "That player has been erased.")
        with even_if_full():  # Chat goes on while the store is full.
            outcome = await self._change_player(player, request)
        await self._changes.announce(player)
        return f"Player {player} {outcome}."

    async def _change_player(self, player: str, request: Operate) -> str:
        match request.action:
            case "remove-name":
                await self._players.remove_name(player)
                return "has no name now"
            case "ban" | "unban":
                await self._players.set_banned(player, request.action == "ban")
                return "is banned" if request.action == "ban" else "may play again"
            case "mute":
                await self._players.mute(player, request.minutes)
                return f"is muted for {request.minutes:,} min"
        assert request.action == "unmute"
        await self._players.mute(player, 0)
        return "may chat again"

    async def _has_visited(self, player: str) -> bool:
        return any(each.seat_of(player) or player in each.visits for each in await self._tables())
