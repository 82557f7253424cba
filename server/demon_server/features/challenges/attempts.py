"""Dealing set cards to a player, either as their one attempt at a challenge or for practice."""

from functools import partial
from typing import Final

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.results import Joined
from demon_server.features.challenges import daily, storage
from demon_server.features.challenges.challenges import Challenges
from demon_server.features.challenges.secret import read_secret
from demon_server.features.challenges.storage import Entry, Terms
from demon_server.live.opening import code_for_request, open_table
from demon_server.session.session import Session
from demon_server.table.race import set_deal
from demon_server.table.race.set_deal import SetDeal
from demon_server.table.state import Attempt

#: A link may go round a large family or a small forum.
MAX_ENTRANTS: Final = 200
MAX_DAILY_ENTRANTS: Final = 20_000
#: Of one player's, made or entered and not yet expired.
MAX_CHALLENGES: Final = 300
#: A score on a board has 53 bits.
_MARKS: Final = 2**48


async def race(challenges: Challenges, session: Session, terms: Terms, cards: SetDeal) -> Joined:
    """Deals the player's attempt, or takes them back to it.

    The table is opened, entered and dealt in that order, and each step can be repeated. So however
    many tabs or nodes ask at once, only the table that was entered first is ever dealt.
    """
    entry, live = await challenges.entry(terms.id, session.player)
    if entry is None:
        _require_open(challenges, terms)
    cards = await _with_cards(challenges, terms, cards)
    if entry is None:
        await _enter(challenges, session, terms, cards)
        _, live = await challenges.entry(terms.id, session.player)
    if live is None:
        raise Refusal("out_of_turn", Phrase("challenge-attempted"))
    if not live.table.rounds_dealt:
        _require_open(challenges, terms)
    await live.perform(partial(set_deal.deal, cards, challenges.registry.rng))
    await session.go_to(live.code)
    return Joined(code=live.code)


async def practise_challenge(
    challenges: Challenges, session: Session, terms: Terms, cards: SetDeal, n: int
) -> Joined:
    if await challenges.is_secret(terms, session.player):
        raise Refusal("locked", Phrase("challenge-attempt-first"))
    cards = await _with_cards(challenges, terms, cards)
    return await practise(challenges, session, cards, terms.id, n)


async def practise(
    challenges: Challenges, session: Session, cards: SetDeal, challenge: str, n: int
) -> Joined:
    """A repeat of the request's number `n` leads to the same table."""
    registry, player = challenges.registry, session.player
    await _require_may_begin(session)
    code = await code_for_request(challenges.store, registry.rng, player, session.instance, n)
    attempt = Attempt("practice", challenge)
    code = await open_table(
        registry, lambda code: set_deal.open_table(code, cards, player, attempt), [player], code
    )
    await registry.table(code).perform(partial(set_deal.deal, cards, registry.rng))
    await session.go_to(code)
    return Joined(code=code)


async def require_room(challenges: Challenges, terms: Terms, player: str) -> None:
    store, board = challenges.store, storage.board_of(terms.id)
    if await store.scores(board, [player]) != [None]:
        return
    most = MAX_DAILY_ENTRANTS if terms.daily else MAX_ENTRANTS
    if await store.count_scores(board) >= most:
        raise Refusal("full", Phrase("challenge-full", most=most))
    if not terms.daily and await store.count_scores(storage.list_of(player)) >= MAX_CHALLENGES:
        raise Refusal("full", Phrase("challenge-in-too-many", most=MAX_CHALLENGES))


async def _enter(challenges: Challenges, session: Session, terms: Terms, cards: SetDeal) -> None:
    store, player = challenges.store, session.player
    await require_room(challenges, terms, player)
    await _require_may_begin(session)
    attempt = Attempt("daily" if terms.daily else "challenge", terms.id)
    code = await open_table(
        challenges.registry, lambda code: set_deal.open_table(code, cards, player, attempt)
    )
    await storage.enlist(store, terms, player)
    shared = terms.daily and await _note_network(challenges, session, terms)
    await storage.enter(store, terms.id, player, Entry(code, player in terms.seen_by, shared))


async def _note_network(challenges: Challenges, session: Session, terms: Terms) -> bool:
    """Whether another player came first from this address, and so could have shown the cards."""
    store, board = challenges.store, storage.networks_of(terms.id)
    secret = await read_secret(store, challenges.registry.rng)
    network = f"{secret.number('network', terms.id, session.limits.name):x}"
    mark = secret.number("entrant", network, session.player) % _MARKS
    (first,) = await store.scores(board, [network])
    if first is None:
        await store.set_score(board, network, mark)
    return first not in (None, mark)


async def _with_cards(challenges: Challenges, terms: Terms, cards: SetDeal) -> SetDeal:
    if not terms.daily:
        return cards
    return daily.cards_of(await read_secret(challenges.store, challenges.registry.rng), terms.id)


async def _require_may_begin(session: Session) -> None:
    session.may_open_table()
    await session.identify(session.player)  # If the store is down, it fails before any write.


def _require_open(challenges: Challenges, terms: Terms) -> None:
    if challenges.clock.now() >= terms.closes_at:
        raise Refusal("out_of_turn", Phrase("challenge-day-over"))
