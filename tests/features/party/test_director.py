"""A live party, in this process and on loopback, with no announcement."""

import pytest

from demon_client import Refusal
from demon_protocol import codec
from demon_protocol import party as pt
from demon_protocol import requests as rq
from demon_protocol.ranking import EraseIdentity
from demon_server.features.clubs.evening import presence
from demon_server.format import FORMAT, pack
from demon_server.profiles import player_id
from demon_server.table import state
from tests.support.parties import PATIENCE_S
from tests.support.venue import open_venue
from tests.support.waiting import eventually


@pytest.fixture
async def venue(tmp_path):
    async with open_venue(tmp_path) as venue:
        yield venue


@pytest.fixture(autouse=True)
def no_faults(caplog):
    yield
    assert not [record for record in caplog.get_records("call") if record.exc_info]


async def refusal(work):
    with pytest.raises(Refusal) as raised:
        await work
    return raised.value.code


def seated(view):
    return sorted(seat["name"] for seat in view["seats"].values() if not seat["left"])


async def test_a_small_party_is_one_table_and_the_thirteenth_guest_splits_it(venue):
    screen = await venue.screen()
    assert not venue.node.clubs.party_reached
    guests = await venue.guests("ABCDEFGHIJKL")
    assert venue.node.clubs.party_reached
    assert {guest.code for guest in guests} == {screen.code}
    guests += await venue.guests("M")
    await eventually(lambda: seated(guests[0].view) == list("ABCDEFG"))
    await eventually(lambda: all(seated(guest.view) == list("HIJKLM") for guest in guests[7:]))
    party = await screen.hears(lambda party: len(party["guests"]) == 13)
    assert [row["table"] for row in party["guests"]] == [1] * 7 + [2] * 6


async def test_a_tables_host_can_neither_lock_nor_list_it_nor_remove_a_guest(venue):
    first, second = await venue.guests("AB")
    assert first.view["table"]["supervised"]
    seat = second.view["you"]["seat"]
    for command in (rq.Configure(locked=True), rq.Configure(public=True), rq.Remove(seat=seat)):
        assert await refusal(first.request(command)) == "not_host"
    await first.request(rq.AddBot())
    await first.request(rq.Remove(seat="3"))
    screen = await venue.screen()
    assert [table["code"] for table in screen.party["tables"]] == [screen.code] == [first.code]


async def test_a_tournament_that_ended_in_format_1_keeps_its_standings(venue):
    players = [player_id((await venue.connect(name)).token) for name in ("Ada", "Bo")]
    then = venue.node.clock.now()
    await venue.close()
    ended = {
        "plan": ["nerts", {}, 1, 1, 6, 360_000, 600_000],
        "ends_at": then,
        "phase": "finished",
        "results": [dict(zip(players, [[0, -26], [100, 5]], strict=True))] * 2,
        "finalists": players,
    }
    guests = {player: {"number": number} for number, player in enumerate(players, 1)}
    fields = {"changed_at": then, "guests": guests, "arrivals": 2, "removed": []}
    await venue.store_party(codec.pack((1, fields | {"tournament": ended})))
    await venue.open()
    rows = (await venue.screen()).party["guests"]
    assert [(row["name"], row["place"]) for row in rows] == [("Bo", 1), ("Ada", 2)]
    for _ in range(2):
        screen = await venue.screen()
        await screen.request(pt.EndTournament())
        rows = (await screen.season(pt.PARTY_CODE))["standings"]
        assert [(row["name"], row["wins"], row["matches"]) for row in rows] == [
            ("Bo", 1, 1),
            ("Ada", 0, 1),
        ]
        await venue.close()
        await venue.open()


async def test_a_party_stored_in_format_1_carries_on_with_its_table_unlocked(venue):
    ada, bo = await venue.connect("Ada"), await venue.connect("Bo")
    code = await ada.create("nerts")
    await ada.request(rq.Configure(locked=True))
    then = venue.node.clock.now()
    await venue.close()
    plan = ["nerts", {}, 2, 1, 6, 360_000, 600_000]
    fields = {
        "changed_at": then,
        "guests": {player_id(ada.token): {"number": 1, "away_since": then, "left": False}},
        "arrivals": 2,
        "removed": [player_id(bo.token)],
        "tables": [code],
        "old_tables": [],
        "tournament": {"plan": plan, "ends_at": then + 500_000, "phase": "break"},
    }
    await venue.store_party(codec.pack((1, fields)))
    await venue.open()

    screen = await venue.screen()
    assert (screen.code, screen.view["table"]["locked"]) == (code, False)
    assert 440 < screen.party["tournament"]["left_s"] <= 500
    assert screen.party["removed"] == [{"guest": 3, "name": "Bo"}]
    assert await refusal(bo.attend()) == "locked"
    await screen.request(pt.ReadmitGuest(guest=3))
    assert (await bo.attend()).code == code


async def test_other_tables_of_the_server_are_left_alone(venue):
    (guest,) = await venue.guests("A")
    screen = await venue.screen()
    code = await guest.create("nerts")
    await screen.hears(lambda party: not party["guests"])
    friend = await venue.connect("B")
    assert await friend.join(code) == code
    assert friend.party is None
    assert await refusal(friend.join("BCDFGH")) == "no_table"


async def test_only_the_host_runs_the_party(venue):
    screen, (ada, bo, _) = await venue.screen(), await venue.guests("ABC")
    assert (screen.party["host"], ada.party["host"]) == (True, False)
    orders = [
        pt.StartTournament(),
        pt.Hurry(round=1, phase="break"),
        pt.HoldBreak(),
        pt.EndTournament(),
        pt.RemoveGuest(guest=2),
        pt.ReadmitGuest(guest=2),
    ]
    assert [await refusal(ada.request(order)) for order in orders] == ["not_host"] * 6

    await screen.request(pt.StartTournament(break_s=0))
    await ada.reaches(1, "playing")
    assert "host" not in ada.view["table"]
    for command in (rq.Pause(), rq.AddBot(), rq.Remove(seat="2"), rq.Configure(locked=True)):
        assert await refusal(ada.request(command)) == "not_host"

    await screen.request(pt.RemoveGuest(guest=bo.party["you"]))
    await eventually(lambda: not bo.at_table and seated(ada.view) == ["A", "C"])
    assert await refusal(bo.attend()) == "locked"
    assert await refusal(bo.join(ada.code)) == "locked"
    assert screen.party["removed"] == [{"guest": 2, "name": "B"}]
    assert "removed" not in ada.party
    await screen.request(pt.ReadmitGuest(guest=2))
    assert "hand" in (await bo.attend()).view
    await screen.request(pt.RemoveGuest(guest=2))

    await screen.request(pt.EndTournament())
    await ada.hears(lambda party: "tournament" not in party)
    await ada.until(lambda view: seated(view) == ["A", "C"] and "host" in view["table"], PATIENCE_S)


@pytest.mark.long
async def test_nobody_holds_a_tournament_up_and_it_outlives_a_restart(venue):
    screen = await venue.screen()
    ada, bo, sleeper, leaver, idler = await venue.guests(["Ada", "Bo", "Sly", "Lee", "Ida"])
    free_table = sleeper.code
    await sleeper.close()
    await screen.request(pt.StartTournament(rounds=2, finals=1, table_size=3, break_s=0))
    party = await screen.reaches(1, "playing")
    assert sorted(row["table"] for row in party["guests"]) == [1, 1, 1, 2, 2]
    assert [row["reserve"] for row in party["guests"]] == [13] * 5
    await ada.reaches(1, "playing")
    assert "reserve" not in ada.row

    await leaver.leave()
    (late,) = await venue.guests(["Late"])
    assert "you" not in late.view
    await screen.request(pt.HoldBreak())

    async def play(*players):
        for player in players:
            await player.until(lambda view: view["table"]["phase"] == "playing", PATIENCE_S)
            await player.turn()
        number = screen.party["tournament"]["round"]
        await screen.request(pt.Hurry(round=number, phase="playing"))

    await play(ada, bo)
    before = await screen.reaches(2, "break")
    assert {row["name"] for row in before["guests"] if row["points"]} == {"Ada", "Bo"}

    await venue.close()
    await venue.open()
    await screen.hears(lambda party: party is not before and party == before)

    await screen.request(pt.Hurry(round=2, phase="break"))
    await late.reaches(2, "playing")
    assert "hand" in late.view
    await ada.reaches(2, "playing")
    assert {"Ada", "Bo"} <= set(seated(ada.view))
    assert not leaver.at_table
    woken = await venue.connect(token=sleeper.token)
    await woken.join(free_table)
    assert "hand" in woken.view

    await play(ada, woken, late)
    await idler.reaches(3, "playing")
    assert "you" not in idler.view
    assert {"Ada", "Late"} < set(seated(idler.view))

    (document,) = await venue.store.get(["club-evening:PARTY"])
    assert not [secret for secret in (ada.token, "Ada") if secret.encode() in document.data]


async def test_a_round_ends_when_its_time_is_up(venue):
    screen, guests = await venue.screen(), await venue.guests("AB")
    await screen.request(pt.StartTournament(round_s=1, break_s=600))
    await screen.request(pt.Hurry(round=1, phase="break"))
    await screen.reaches(2, "break")
    view = await guests[0].until(lambda view: view["sheet"], PATIENCE_S)
    assert view["round"]["shifts"] < 3, "The stuck rule ended it, not the clock."


async def test_a_party_outlives_a_table_that_an_operator_closes(venue):
    screen, (ada, bo) = await venue.screen(), await venue.guests("AB")
    closed = ada.code
    await venue.admin("close", closed)
    await eventually(lambda: not (ada.at_table or bo.at_table or screen.at_table))
    await screen.attend(watch=True)
    await ada.attend()
    await bo.join(closed)
    assert seated(bo.view) == ["A", "B"]
    await screen.hears(lambda party: [table["code"] for table in party["tables"]] == [bo.code])


@pytest.mark.interpreted
async def test_guests_move_on_from_a_table_whose_log_is_full(venue, monkeypatch):
    (guest,) = await venue.guests("A")
    full = guest.code
    for wanted in (True, False) * 10:
        await guest.request(rq.Prefer(auto_call=wanted))
    monkeypatch.setattr(state, "MAX_RACE_COMMITS", 20)
    await eventually(lambda: guest.code != full and "you" in guest.view)


async def test_a_closed_table_does_not_hold_up_a_round(venue):
    screen, guests = await venue.screen(), await venue.guests("ABCD")
    await screen.request(pt.StartTournament(table_size=3, break_s=600))
    await screen.request(pt.Hurry(round=1, phase="break"))
    for guest in guests:
        await guest.reaches(1, "playing")
    others = [guest for guest in guests if guest.code == screen.code]
    await venue.admin("close", next(guest.code for guest in guests if guest not in others))
    await others[0].until(lambda view: view["table"]["phase"] == "playing", PATIENCE_S)
    await others[0].turn()
    await screen.request(pt.Hurry(round=1, phase="playing"))
    party = await screen.reaches(2, "break")
    assert [row["name"] for row in party["guests"] if row["points"]] == [others[0].name]


async def test_a_banned_guest_holds_nobody_up_and_a_removed_name_goes(venue):
    screen, (ada, bo, _) = await venue.screen(), await venue.guests(["Rude", "B", "C"])
    await venue.admin("remove-name", player_id(ada.token))
    await screen.hears(lambda party: "Rude" not in [row["name"] for row in party["guests"]])

    await screen.request(pt.StartTournament(break_s=0))
    await bo.reaches(1, "playing")
    banned, late = await venue.guests("XY")
    await venue.admin("ban", player_id(banned.token))
    await screen.request(pt.Hurry(round=1, phase="playing"))
    await late.reaches(2, "playing")
    assert "you" in late.view
    await eventually(lambda: not banned.at_table)


async def test_a_guest_who_erases_themself_is_expected_no_longer(venue):
    screen, (ada, *_) = await venue.screen(), await venue.guests(["Ada", "B", "C"])
    await ada.close()
    await screen.hears(lambda party: any(row["away"] for row in party["guests"]))
    other_device = await venue.connect(token=ada.token)
    await other_device.request(EraseIdentity(token=ada.token))
    await screen.hears(lambda party: [row["name"] for row in party["guests"]] == ["B", "C"])


async def test_yesterdays_party_is_not_resumed(venue, monkeypatch):
    (guest,) = await venue.guests("A")
    await guest.close()
    await venue.close()
    monkeypatch.setattr(presence, "OVER_AFTER_MS", -(10**6))
    await venue.open()
    assert (await venue.screen()).party["guests"] == []


@pytest.mark.interpreted
async def test_a_newer_versions_party_is_not_touched(venue, monkeypatch):
    monkeypatch.setattr("demon_server.format.FORMAT", FORMAT + 1)
    newer = pack({})
    monkeypatch.undo()
    await venue.close()
    await venue.store_party(newer)
    with pytest.raises(Refusal, match="newer version"):
        await venue.open()
