"""The requests that are not commands to a table. Each returns the result for its `ok`."""

from functools import partial
from typing import Final

from demon_protocol import limits
from demon_protocol import requests as rq
from demon_protocol.notices import Welcome
from demon_protocol.party import Share, StartTournament
from demon_protocol.refusal import Refusal
from demon_protocol.results import GameInfo, ProfileInfo, Replay, RulesPage, TableListing
from demon_server.node import chatter, journeys, profiles
from demon_server.node.coaching import errands as coaching
from demon_server.node.coaching.searches import Searches
from demon_server.node.codes import read_code
from demon_server.node.node import Errand, Node
from demon_server.node.ranking import errands as ranking
from demon_server.node.replays import read_replay
from demon_server.node.results import count_results
from demon_server.node.solo_games import play_solo
from demon_server.node.visitor import Visitor
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.options import configure
from demon_server.rules.pages import game_info, rules_page
from demon_server.table import solo
from demon_server.table.events import Events
from demon_server.table.state import Table

_TOKEN_BYTES: Final = 20


def errands(node: Node) -> dict[type, Errand]:
    """Those of every server. A party, sharing and `admin` add theirs where they are offered."""
    searches = Searches(node)
    return {
        rq.Rename: _rename,
        rq.GetProfile: _profile,
        rq.ListGames: _games,
        rq.Describe: _describe,
        rq.ListTables: _tables,
        rq.GetReplay: _replay,
        rq.Export: _export,
        rq.Create: journeys.create,
        rq.Join: journeys.join,
        rq.Solo: partial(play_solo, searches),
        rq.Leave: journeys.leave,
        rq.Chat: chatter.say,
        rq.React: chatter.say,
        **ranking.errands(node),
        **coaching.errands(searches),
    }


async def greet(visitor: Visitor, hello: rq.Hello) -> Welcome:
    node = visitor.node
    token = hello.token or (node.unclaimed_token if visitor.local else None)
    token = token or node.rng.randbytes(_TOKEN_BYTES).hex()
    if token == node.unclaimed_token:
        node.unclaimed_token = None
    token = await profiles.living_token(node.store, token)
    await visitor.identify(profiles.player_id(token))
    visitor.instance, visitor.terse = hello.instance, hello.terse
    welcome = Welcome(
        type="welcome",
        version=limits.VERSION,
        token=token,
        name=visitor.name,
        named=visitor.named,
    )
    if node.settings.public_url:
        welcome["public_url"] = node.settings.public_url
    if visitor.local and Share in node.errands:
        welcome["can_share"] = True
    if StartTournament in node.errands:
        welcome["party"] = True
    return welcome


async def _rename(visitor: Visitor, request: rq.Rename) -> None:
    def rename(profile: profiles.Profile) -> None:
        profile.name = request.name

    if profiles.looks_erased(request.name):
        raise Refusal("illegal", f"“{profiles.ERASED_NAME}” is kept for erased players.")
    if (await visitor.identify(visitor.player)).name is None:
        visitor.may_create()
    await profiles.change_profile(visitor.node.store, visitor.player, rename)
    await visitor.node.players.announce(visitor.player)


async def _profile(visitor: Visitor, request: rq.GetProfile) -> ProfileInfo:
    store = visitor.node.store
    if visitor.live and visitor.live.table.patience:
        # A game that has just been won must be in the figures that its win screen asks for.
        await count_results(store, visitor.live.table)
    profile = await profiles.read_profile(store, visitor.player)
    name = profiles.shown_name(visitor.player, profile)
    return ProfileInfo(
        name=name,
        balance=profile.balance,
        statistics=profile.statistics,
        house_statistics=profile.house_statistics,
    )


async def _games(visitor: Visitor, request: rq.ListGames) -> list[GameInfo]:
    return [game_info(listing.game) for listing in CATALOGUE.values()]


async def _describe(visitor: Visitor, request: rq.Describe) -> RulesPage:
    return rules_page(configure(request.game, request.rules))


async def _tables(visitor: Visitor, request: rq.ListTables) -> list[TableListing]:
    return await visitor.node.lobby.listings()


async def _replay(visitor: Visitor, request: rq.GetReplay) -> Replay:
    node, address, code = visitor.node, visitor.address, read_code(request.code)

    def charge() -> None:
        if not address.replayed_commits.spend(node.clock.steady_ms()):
            address.report("replays")
            raise Refusal("too_fast", "That is too many replays at once. Wait a little.")

    visitor.may_guess()
    is_race = len(code) == limits.CODE_LENGTH
    if is_race and (replay := await read_replay(node.store, code, request.round, charge)):
        return replay
    address.wrong_codes.charge()
    raise Refusal("no_table", "There is no such finished round. Its table may have closed.")


async def _export(visitor: Visitor, request: rq.Export) -> str:
    live, record = visitor.seated_at(), ""
    await visitor.hear_answers()

    def export(table: Table, now: int) -> Events:
        nonlocal record
        if not table.patience:
            raise Refusal("out_of_turn", "Only a solo game can be exported as a record.")
        record = solo.export(table)
        return solo.exported(table)

    await live.perform(export)
    return record
