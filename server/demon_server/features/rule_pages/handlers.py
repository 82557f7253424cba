"""The requests for the list of games, and for one game's rules under any options."""

from demon_protocol import requests as rq
from demon_protocol.results import GameInfo, RulesPage
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.options import configure
from demon_server.rules.pages import game_info, rules_page
from demon_server.session.session import Session


async def list_games(session: Session, request: rq.ListGames) -> list[GameInfo]:
    return [game_info(listing.game) for listing in CATALOGUE.values()]


async def describe(session: Session, request: rq.Describe) -> RulesPage:
    return rules_page(configure(request.game, request.rules))
