"""A player's figures over time, reviews as clients ask for them, and public records."""

import asyncio
from functools import partial
from types import SimpleNamespace

import pytest

from demon_protocol import requests as rq
from demon_protocol.ranking import EraseIdentity, GetLeaderboard
from demon_protocol.refusal import Refusal
from demon_server.features.progress import figures
from demon_server.features.progress.figures import Played, RoundId, Sums
from demon_server.features.progress.recorder import Recorder
from demon_server.features.ratings.leaderboard import BOARD, SHOWN
from demon_server.features.replays.reading import read_reviews
from demon_server.live.packing import rounds_log
from demon_server.process.load import Load
from demon_server.settings import DAY_MS
from demon_server.table.events import AttemptSet
from demon_server.table.state import Attempt
from tests.support.lapses import CODE, PLAYER, store_planted_round
from tests.support.matches import count, id_of, result
from tests.support.room import Room
from tests.support.scenes import score_round

embedded = pytest.mark.parametrize("site", ["embedded"], indirect=True)
ANN = {"r": "9C 2H", "s": "KD QD JD"}


class Live(SimpleNamespace):
    """All that the recorder needs of a live table."""

    __hash__ = object.__hash__


def played(number, code=CODE):
    return Played(RoundId(code, 0, number), Sums(1_800_000_000 + number, 1, number % 2, 10, 30_000))


async def rounds_of(store, player):
    overall = (await figures.read_figures(store, player)).overall()
    return overall["rounds"] if overall else 0


async def test_a_round_counts_once_for_those_who_played_it_and_not_if_it_is_voided(store):
    room = Room(people="ann bob cy").arrange(ANN, ANN, ANN, f="AH")
    nodes = [
        (Recorder(store, Load(), partial(read_reviews, store)), Live(table=room.table))
        for _ in "ab"
    ]

    async def counted():
        for recorder, live in nodes * 2:
            await recorder.note_table(live)
        return [await rounds_of(store, person) for person in ("ann", "bob", "cy")]

    assert await counted() == [0, 0, 0]
    room.wait(6000)
    room.send("ann", "2H r f")
    room.send("bob", "turn")
    score_round(room)
    assert await counted() == [1, 1, 0]
    assert (await figures.read_figures(store, "ann")).overall()["cards_a_minute"] == 10
    room.send("ann", rq.Void(round=1))
    assert await counted() == [0, 0, 0]


@pytest.mark.parametrize(("kind", "rounds"), [("daily", 1), ("challenge", 1), ("practice", 0)])
async def test_practice_on_known_cards_is_not_counted(store, kind, rounds):
    room = Room().arrange(ANN, ANN, f="AH")
    room.commit([AttemptSet(Attempt(kind))])
    recorder, live = Recorder(store, Load(), partial(read_reviews, store)), Live(table=room.table)
    await recorder.note_table(live)
    room.send("ann", "turn")
    score_round(room)
    await recorder.note_table(live)
    assert await rounds_of(store, "ann") == rounds


async def test_a_busy_node_puts_off_the_reviews_that_nobody_has_asked_for(store):
    room, load = Room().arrange(ANN, ANN, f="AH"), Load()
    recorder, live = Recorder(store, load, partial(read_reviews, store)), Live(table=room.table)
    await recorder.note_table(live)
    room.send("ann", "turn")
    score_round(room)
    await recorder.note_table(live)
    for level, awaits_review in ((1.0, True), (0.0, False)):
        load.level = level
        await recorder.review_queued()
        assert (await figures.read_figures(store, "ann")).recent[0].awaits_review == awaits_review


async def test_a_long_career_keeps_its_totals_in_a_bounded_space(store):
    for number in range(120):
        await figures.add_round(store, PLAYER, played(number))
    kept = await figures.read_figures(store, PLAYER)
    periods = kept.periods()
    assert (len(kept.recent), len(kept.earlier)) == (figures.RECENT_ROUNDS, figures.MOST_PERIODS)
    assert (len(periods), sum(each["rounds"] for each in periods)) == (figures.MOST_PERIODS, 120)
    assert (kept.overall()["went_out"], kept.overall()["cards_a_minute"]) == (60, 20)


@embedded
async def test_a_review_is_for_its_player_and_its_figures_outlast_the_replay(site):
    await store_planted_round(site.store)
    ann, bob = await site.person("ann"), await site.person("bob")
    review = await ann.review(CODE.lower(), 1)
    assert review["moments"][0]["kind"] == "reserve_up"
    assert "you" in (await ann.replay(CODE, 1, review["seat"]))["view"]
    assert "you" not in (await bob.replay(CODE, 1, review["seat"]))["view"]
    with pytest.raises(Refusal, match="you were not in that deal"):
        await bob.review(CODE, 1)

    await figures.add_round(site.store, PLAYER, played(1))
    await figures.add_round(site.store, PLAYER, played(1, "GXNE22"))
    progress = await ann.progress()
    reviewed, gone = progress["periods"]
    assert reviewed["missed_a_minute"] == review["missed"] * 2
    assert "missed_a_minute" not in gone
    for log in (CODE, rounds_log(CODE, 1)):
        await site.store.expire(log, 0)
    with pytest.raises(Refusal, match="no longer kept"):
        await ann.review(CODE, 1)
    assert await ann.progress() == progress


@pytest.mark.long
async def test_a_live_round_is_filed_and_reviewed_unasked(site):
    ann = await site.person("ann")
    await ann.create(start=True)
    await ann.until(lambda view: view["table"]["phase"] == "playing")
    await ann.turn()
    await asyncio.sleep(0.1)
    await ann.vote("end")
    async with asyncio.timeout(30):
        while "missed_a_minute" not in (  # noqa: ASYNC110
            (await figures.read_figures(site.store, PLAYER)).overall() or ()
        ):
            await asyncio.sleep(0.1)
    assert await rounds_of(site.store, PLAYER) == 1


@pytest.mark.long
@embedded
async def test_a_public_record_gives_nothing_away_and_goes_with_its_player(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    await count(site.store, *(result(ann=9, bob=0, ended_at=5 * DAY_MS + n) for n in range(45)))
    await figures.add_round(site.store, PLAYER, played(1))
    board = await bob.request(GetLeaderboard())
    first = board["top"][0]
    record = await bob.public_record(first["who"])
    assert (record["name"], record["rank"], record["won"], record["you"]) == ("Ann", 1, 45, False)
    ratings = [point["rating"] for point in record["progress"]["ratings"]]
    assert (len(ratings), ratings[-1]) == (45, first["rating"])
    assert ratings == sorted(ratings) != ratings[::-1]
    assert {point["at"] for point in record["progress"]["ratings"]} == {5.5 * DAY_MS}
    assert record["progress"]["overall"]["ended_at"] % DAY_MS == DAY_MS / 2
    for secret in (PLAYER, id_of("bob"), ann.token, CODE, "TABLE2"):
        assert secret not in str((board, record))

    for number in range(SHOWN):
        await site.store.set_score(BOARD, id_of(f"better{number}"), 9000)
    assert (await bob.public_record(first["who"]))["rank"] == SHOWN + 1

    await ann.request(EraseIdentity(token=ann.token))
    with pytest.raises(Refusal, match="no longer on the leaderboard"):
        await bob.public_record(first["who"])
    await figures.add_round(site.store, PLAYER, played(2))
    assert await figures.read_figures(site.store, PLAYER) == figures.Figures(erased=True)
