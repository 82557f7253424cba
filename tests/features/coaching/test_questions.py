import json
import os
import signal
from datetime import date
from pathlib import Path

import pytest

from demon_client import Client, Refusal
from demon_protocol.coaching import CanWin, FindMistake, GetHint, Rewind, ShowWin
from demon_protocol.requests import Prefer, Redo, Solo
from demon_server.solver import solve
from demon_server.solver.winnable import daily_number, grades
from tests.support.coaching import BLOCKED_DEAL, SPOILING, SPOILT_DEAL, have_ended, search_workers
from tests.support.layouts import SOLO_GAMES, dealt, game
from tests.support.redis import RedisServer
from tests.support.servers import GameServer
from tests.support.solo_games import EASY_DECK
from tests.support.waiting import eventually


@pytest.fixture
async def ann(server):
    async with Client(server.url) as client:
        yield client


async def make(client, *moves):
    for move in moves:
        await (client.turn() if move == "turn" else client.move(*move.split()))


async def refused(answer):
    with pytest.raises(Refusal) as raised:
        await answer
    return raised.value


@pytest.mark.long
@pytest.mark.parametrize("question", [GetHint, CanWin, FindMistake, ShowWin])
async def test_any_help_marks_the_game_until_the_next_deal(ann, question):
    await ann.solo(deal=SPOILT_DEAL)
    assert not ann.view["solo"]["assisted"]
    await ann.request(question())
    assert ann.view["solo"]["assisted"]
    await ann.solo(fresh=True)
    assert not ann.view["solo"]["assisted"]


@pytest.mark.parametrize("auto_found", [False, True])
async def test_hints_alone_win_a_game(ann, auto_found):
    await ann.solo(record=json.dumps({"game": "canfield", "deck": EASY_DECK}))
    await ann.request(Prefer(auto_found=auto_found))
    while ann.view["table"]["phase"] == "playing":
        await make(ann, (await ann.request(GetHint()))["move"])
        assert ann.view["solo"]["moves"] < 300


async def test_a_lost_game_is_traced_to_its_move_resumed_and_shown(ann):
    await ann.solo(deal=SPOILT_DEAL)
    await make(ann, *SPOILING)
    prospect = await ann.request(ShowWin())
    assert prospect["winnable"] is False
    assert "looked at the face-down cards" in prospect["text"]
    assert not ann.view["solo"]["can_redo"]

    review = await ann.request(FindMistake())
    assert (review["resume_at"], review["mistake"]) == (4, "JD w f")
    assert review["text"].startswith("Move 5 lost the game: J♦ to a foundation.")
    await ann.request(Rewind(round=ann.round, moves=review["resume_at"]))
    assert ann.view["solo"]["moves"] == 4
    assert (await refused(ann.request(Rewind(round=ann.round, moves=4)))).code == "illegal"
    assert (await ann.request(CanWin())).keys() == {"winnable", "text"}

    await ann.request(Prefer(auto_found=True))
    for _ in (await ann.request(ShowWin()))["moves"]:
        await ann.request(Redo(round=ann.round))
    assert ann.view["table"]["phase"] == "finished"
    figures = (await ann.profile())["statistics"]["canfield"]
    assert (figures["played"], figures["won"], figures["streak"]) == (1, 0, 0)
    assert "best_time_ms" not in figures


async def test_a_hopeless_deal_is_not_blamed_on_the_player(ann):
    await ann.solo(deal=BLOCKED_DEAL)
    await make(ann, *["turn"] * 12)
    assert "move" not in await ann.request(GetHint())
    review = await ann.request(FindMistake())
    assert "could never be won" in review["text"]
    assert "resume_at" not in review


async def test_the_coach_stays_out_of_races(ann):
    assert (await refused(ann.request(GetHint()))).code == "no_table"
    await ann.create("nerts", bots=1, start=True)
    for request in (GetHint(), CanWin(), ShowWin(), FindMistake()):
        assert "solo games only" in (await refused(ann.request(request))).reason


async def test_a_move_does_not_wait_for_a_search_and_ends_it_unmarked(server, ann):
    await ann.solo(deal=SPOILT_DEAL)
    await ann.request(CanWin())
    await ann.solo(fresh=True)
    workers = search_workers(server.process.pid)
    for pid in workers:
        os.kill(pid, signal.SIGSTOP)
    try:
        answer = ann.send(CanWin())
        await ann.turn()
        assert (await refused(answer)).code == "out_of_turn"
        assert not ann.view["solo"]["assisted"]
    finally:
        for pid in workers:
            os.kill(pid, signal.SIGCONT)


@pytest.mark.parametrize("name", SOLO_GAMES)
async def test_winnable_and_daily_deals_come_from_the_lists(ann, name):
    for difficulty, grade in grades(game(name)).items():
        await ann.request(Solo(game=name, fresh=True, winnable=difficulty))
        assert ann.view["solo"]["winnable"] == difficulty
        assert int(ann.view["solo"]["deal"]) in grade["numbers"]
    await ann.solo(name, deal="daily")
    day = date.fromisoformat(ann.view["solo"]["daily"])
    assert int(ann.view["solo"]["deal"]) == daily_number(game(name), day)


async def test_the_setting_leaves_alone_a_game_under_way_and_a_deal_by_number(ann):
    await ann.request(Solo(deal=str(BLOCKED_DEAL), winnable="easy"))
    await ann.request(Solo(winnable="easy"))
    assert ann.view["solo"]["deal"] == str(BLOCKED_DEAL)
    assert "winnable" not in ann.view["solo"]


@pytest.mark.long
async def test_under_house_rules_a_winnable_deal_is_searched_for(ann):
    # Most of these deals are lost, yet a search is sure to meet one that is not.
    await ann.solo("storehouse", {"passes": 3})
    for winnable in ("any", "easy", "medium", "hard") * 2:
        await ann.request(Solo(game="storehouse", fresh=True, winnable=winnable))
        assert ann.view["table"]["rules"]["passes"] == 3
        assert solve(dealt("storehouse passes=3", int(ann.view["solo"]["deal"])), 60).winnable
        assert not ann.view["solo"]["assisted"]


async def test_without_the_solver_the_game_runs_and_says_how_to_get_it(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['numba'] = None\n")
    with GameServer(env={"PYTHONPATH": str(tmp_path)}) as server:
        async with Client(server.url) as client:
            await client.request(Solo(winnable="easy"))
            searches = GetHint(), CanWin(), Solo(rules={"draw": 1}, winnable="any")
            for request in searches:
                assert ".[solver]" in (await refused(client.request(request))).reason
            await client.turn()
            assert not client.view["solo"]["assisted"]


async def test_numba_is_loaded_only_by_workers(server, ann):
    await ann.solo()
    await ann.request(CanWin())

    def has_numba(pid):
        return "llvmlite" in Path(f"/proc/{pid}/maps").read_text()

    assert any(map(has_numba, search_workers(server.process.pid)))
    assert not has_numba(server.process.pid)


async def workers_at_work(server):
    async with Client(server.url) as client:
        await client.solo(deal=SPOILT_DEAL)
        assert not search_workers(server.process.pid)
        assert (await client.request(GetHint()))["move"]
    (worker,) = search_workers(server.process.pid)
    return [worker]


@pytest.mark.long
@pytest.mark.usefixtures("compiled")
async def test_a_killed_server_leaves_no_worker_behind():
    with GameServer() as server:
        workers = await workers_at_work(server)
        server.kill()
        await eventually(lambda: have_ended(workers))


@pytest.mark.long
@pytest.mark.usefixtures("compiled")
async def test_each_of_several_nodes_has_workers_that_stop_with_it():
    with RedisServer() as redis, GameServer("--workers", "2", redis=redis.url) as server:
        workers = await workers_at_work(server)
        assert server.stop() == 0
        assert have_ended(workers)
