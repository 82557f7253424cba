"""The requests that race a round's cards again, and that make, show and race a challenge."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Final

from demon_protocol import challenges as rq
from demon_protocol.limits import CODE_LENGTH
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.results import Joined
from demon_server.features.challenges import attempts, daily, storage
from demon_server.features.challenges.boards import Among, read_board
from demon_server.features.challenges.challenges import KEPT_DAYS, Challenges
from demon_server.features.challenges.rounds import PlayedRound, RoundCopier
from demon_server.features.challenges.secret import read_secret
from demon_server.features.challenges.storage import Entry, Terms
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.replays.reading import play_back
from demon_server.live.codes import new_code, read_code
from demon_server.profiles import read_names
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.options import house_rules
from demon_server.session.reading import charge_commit
from demon_server.session.session import Session
from demon_server.settings import DAY_MS
from demon_server.table.race.set_deal import SetDeal
from demon_server.table.state import Table
from demon_server.table.view.views import Names

#: Too long to be guessed, or to be taken for a table's code or a date.
_ID_LENGTH: Final = 11
_LISTED: Final = 20
_LISTED_ROWS: Final = 2


async def race_again(challenges: Challenges, session: Session, request: rq.RaceAgain) -> Joined:
    played = await _own_round(challenges, session, request.code, request.round)
    # The new table is tied to the same challenge, so its replay keeps the same secret.
    challenge = played.attempt.challenge if played.attempt else ""
    return await attempts.practise(challenges, session, played.cards, challenge, request.n)


async def race(challenges: Challenges, session: Session, request: rq.RaceChallenge) -> Joined:
    terms, cards = await challenges.find(session, request.id)
    if request.practice:
        return await attempts.practise_challenge(challenges, session, terms, cards, request.n)
    return await attempts.race(challenges, session, terms, cards)


async def make(challenges: Challenges, session: Session, request: rq.MakeChallenge) -> str:
    """A round of a challenge that is still open gives that challenge, and no second way in."""
    store, player = challenges.store, session.player
    played = await _own_round(challenges, session, request.code, request.round)
    now, kept_ms, attempt = challenges.clock.now(), KEPT_DAYS * DAY_MS, played.attempt
    if attempt and (found := await challenges.read(attempt.challenge)) and now < found[0].closes_at:
        return found[0].id
    # Asking twice gives one link. An id changes before its challenge expires, so none is reused.
    secret = await read_secret(store, challenges.registry.rng)
    number = secret.number("challenge", played.id, player, now // kept_ms)
    challenge = new_code(Random(number), _ID_LENGTH)
    if found := await challenges.read(challenge):
        terms = found[0]
    else:
        terms = Terms(challenge, now + kept_ms, now + kept_ms, player, played.people)
        await attempts.require_room(challenges, terms, player)
        session.may_keep()
        await storage.enlist(store, terms, player)
        await storage.save_challenge(store, terms, played.cards)
    if played.result:
        seen = bool(attempt and not attempt.counts)
        await storage.enter(store, terms.id, player, Entry(None, seen, result=played.result))
    return terms.id


async def show(
    challenges: Challenges, clubs: Clubs, session: Session, request: rq.GetChallenge
) -> rq.Challenge:
    terms, cards = await challenges.find(session, request.id)
    among = None
    if request.club is not None:
        club = (await clubs.find(session, request.club))[0].club.value
        among = Among(club.id, [member.player for member in club.active.values()])
    return await _view(challenges, session, terms, cards, request.rows, among)


async def list_own(
    challenges: Challenges, session: Session, request: rq.ListChallenges
) -> list[rq.Challenge]:
    """Those by link. Each day's race leads to the one before."""
    most = _LISTED + daily.KEPT_DAYS + 1
    listed = await challenges.store.top_scores(storage.list_of(session.player), most)
    by_link = [each for each in listed if not daily.named(each)][:_LISTED]
    return [
        await _view(challenges, session, *found, _LISTED_ROWS, None)
        for each in by_link
        if (found := await challenges.read(each))
    ]


async def _view(
    challenges: Challenges,
    session: Session,
    terms: Terms,
    cards: SetDeal,
    rows: int,
    among: Among | None,
) -> rq.Challenge:
    store, player, now = challenges.store, session.player, challenges.clock.now()
    state = await challenges.state(terms, player)
    board = await read_board(store, terms.id, rows, [player, *filter(None, [terms.by])], among)
    if state in ("open", "racing"):
        for row in board.rows.values():
            row.pop("code", None)
    view = rq.Challenge(
        id=terms.id,
        daily=terms.daily,
        yours=terms.by == player,
        title=CATALOGUE[cards.game_name].title,
        house_rules=house_rules(replace(cards.game, rounds=CATALOGUE[cards.game_name].game.rounds)),
        bots=list(cards.bots.values()),
        state=state,
        closes_in_ms=max(0, terms.closes_at - now),
        players=board.players,
        rows=board.top,
    )
    if player in board.rows:
        view["own"] = board.rows[player]
    if terms.by in board.rows:
        view["challenger"] = board.rows[terms.by]
    if terms.by:
        view["by"] = (await read_names(store, [terms.by]))[terms.by]
    elif now < (earlier := daily.before(terms)).expires_at:
        view["earlier"] = earlier.id
    return view


async def _own_round(
    challenges: Challenges, session: Session, text: str, round_id: int
) -> PlayedRound:
    code, charge = read_code(text), partial(charge_commit, session, challenges.clock)
    session.may_guess()

    def follow(table: Table, names: Names) -> RoundCopier:
        return RoundCopier(table, round_id, session.player)

    try:
        if len(code) == CODE_LENGTH and (
            played := await play_back(challenges.store, code, round_id, follow, charge)
        ):
            return played
        raise Refusal("no_table", Phrase("challenge-round-gone"))
    except Refusal:
        session.limits.wrong_codes.charge()
        raise
