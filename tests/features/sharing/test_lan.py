"""The commands as guests meet them: from another machine, on a network with no way out."""

import asyncio
import os
import shutil
import socket
import subprocess
import time
from contextlib import AsyncExitStack, ExitStack, aclosing

import pytest
import segno

from demon_client import Client, Refusal
from demon_client.discovery import Party, watch_parties
from demon_protocol.party import MAX_GUESTS, OpenParty, Share, StartTournament, Unshare
from demon_protocol.requests import AddBot
from demon_server.features.sharing.reopening import REOPEN_WITHIN_S
from tests.support.parties import (
    LAN_URL,
    LAPTOP,
    OWN_URL,
    PATIENCE_S,
    PHONES,
    PORT,
    Command,
    Partygoer,
    living_room,
)
from tests.support.waiting import eventually

LINK = f"{LAN_URL}/party"
INHIBIT_SUSPEND = 4


@pytest.fixture
def room():
    with living_room() as room:
        yield room


def modules_drawn(output):
    """The printed QR code, a row of booleans for each row of modules. Ink is a light module."""
    lines = [line[2:] for line in output.splitlines() if "█" in line or "▀" in line]
    return [[ink not in light for ink in line] for line in lines for light in ("█▀", "█▄")]


async def test_a_party_is_printed_announced_and_joined(room, tmp_path):
    laptop, phones = room
    laptop.plug("tun0", "10.8.0.2/24", phones, "10.8.0.3/24")
    laptop.ip("route add default dev tun0")
    laptop.plug("docker0", "172.17.0.1/16", phones)
    with Command(
        laptop, tmp_path, "party", "--name", "Zoë is 30. 🎂", "--patience", "0"
    ) as command:
        output = command.until("client isolation")
        assert f"open  {LINK}\n" in output
        assert "--address 10.8.0.2 (tun0, VPN)" in output
        assert "--address 172.17.0.1 (docker0, containers" in output
        assert f"firewall on this machine may block TCP port {PORT}" in output
        wanted = [list(map(bool, row)) for row in segno.make_qr(LINK).matrix_iter(border=2)]
        assert modules_drawn(output)[: len(wanted)] == wanted

        with phones.entered():
            async with asyncio.timeout(PATIENCE_S), aclosing(watch_parties([PHONES])) as news:
                assert await anext(news) == [Party("Zoë is 30. 🎂", LINK)]
                async with Client(LINK, name="Ada") as guest:
                    await guest.join()
                    assert guest.view["seats"][guest.view["you"]["seat"]]["name"] == "Ada"
                with pytest.raises(ConnectionError):
                    await Client(f"http://10.8.0.2:{PORT}").open()
                command.process.terminate()
                while await anext(news):
                    pass


async def test_a_game_on_one_machine_is_shared_and_then_holds_a_party(room, tmp_path):
    laptop, phones = room
    with Command(laptop, tmp_path) as command:
        command.until()
        with phones.entered(), pytest.raises(ConnectionError):
            await Client(LAN_URL).open()
        async with AsyncExitStack() as stack:
            with laptop.entered():
                host = await stack.enter_async_context(Client(OWN_URL))
            code = await host.create()
            assert await host.request(Share()) == await host.request(Share()) == {"url": LAN_URL}
            with phones.entered():
                guest = await stack.enter_async_context(Partygoer(LAN_URL))
            await guest.join(code)
            assert guest.invitation == f"{LAN_URL}/t/{code}"
            for request in (Share(), Unshare(), OpenParty(name="Mine")):
                with pytest.raises(Refusal, match="Only the person at the machine"):
                    await guest.request(request)

            with Command(laptop, tmp_path, "party", "--name", "Later") as second:
                assert LINK in second.until("already open")
                assert second.process.wait(PATIENCE_S) == 0
            assert (await guest.attend()).party["name"] == "Later"


async def ask_as_owner(laptop, request):
    with laptop.entered():
        async with Client(OWN_URL) as owner:
            return await owner.request(request)


async def assert_closed(phones):
    with phones.entered(), pytest.raises(ConnectionError, match="nothing is listening"):
        await Client(LAN_URL).open()


@pytest.mark.parametrize("opening", [Share(), OpenParty(name="Ours")], ids=["shared", "party"])
@pytest.mark.long
async def test_guests_find_a_game_again_after_a_crash_until_its_owner_closes_it(
    room, tmp_path, opening
):
    laptop, phones = room
    async with AsyncExitStack() as stack:
        first = stack.enter_context(Command(laptop, tmp_path))
        first.until()
        await ask_as_owner(laptop, opening)
        stack.enter_context(phones.entered())
        guest = await stack.enter_async_context(Partygoer(LAN_URL))
        await (guest.attend() if guest.holds_party else guest.create())
        code = guest.code
        first.process.kill()
        first.process.wait()

        with Command(laptop, tmp_path) as second:
            assert f"open to the local network again, at {LAN_URL}" in second.until()
            await asyncio.wait_for(guest.request(AddBot()), PATIENCE_S)
            assert (guest.code, bool(guest.party)) == (code, isinstance(opening, OpenParty))
            await ask_as_owner(laptop, Unshare())
            await eventually(lambda: not guest.at_table)
            await assert_closed(phones)
        with Command(laptop, tmp_path) as third:
            assert "network" not in third.until()
            await assert_closed(phones)


@pytest.mark.parametrize("since", ["a long stop", "a new address"])
@pytest.mark.long
async def test_a_game_is_not_reopened_where_its_guests_may_not_be(room, tmp_path, since):
    laptop, _ = room
    with Command(laptop, tmp_path) as command:
        command.until()
        await ask_as_owner(laptop, Share())
    if since == "a long stop":
        os.utime(tmp_path / "data" / "shared", (0, time.time() - REOPEN_WITHIN_S - 1))
    else:
        laptop.ip(f"address del {LAPTOP}/24 dev wlan0")
        laptop.ip("address add 192.168.7.9/24 dev wlan0")
    with Command(laptop, tmp_path) as command:
        output = command.until()
        assert ("no longer open to the local network" in output) == (since == "a new address")
        with laptop.entered():
            async with Client(OWN_URL) as owner:
                assert owner.public_url is None


async def test_a_machine_that_cannot_be_kept_awake_says_so_once(room, tmp_path, monkeypatch):
    laptop, _ = room
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    with Command(laptop, tmp_path, "party") as command:
        command.until()
        await ask_as_owner(laptop, OpenParty(name="Renamed"))
    assert command.output.count("cannot be kept awake") == 1


@pytest.mark.skipif(not shutil.which("dbus-daemon"), reason="It needs a D-Bus of its own.")
def test_a_party_keeps_its_machine_awake_until_it_stops(room, tmp_path, monkeypatch):
    """The test plays the part of the desktop's power manager."""
    # wakepy brings jeepney on Linux alone.
    from jeepney import HeaderFields, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    laptop, _ = room
    address = f"unix:path={tmp_path / 'bus'}"
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
    arguments = ["dbus-daemon", "--session", "--print-address", f"--address={address}"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as bus, ExitStack() as stack:
        stack.callback(bus.terminate)
        bus.stdout.readline()
        desktop = stack.enter_context(open_dbus_connection(address))
        desktop.send_and_get_reply(message_bus.RequestName("org.gnome.SessionManager"))

        def answer(method, *reply):
            call = desktop.receive(timeout=PATIENCE_S)
            while call.header.fields.get(HeaderFields.member) != method:
                call = desktop.receive(timeout=PATIENCE_S)
            desktop.send(new_method_return(call, *reply))
            return call.body

        with Command(laptop, tmp_path, "party") as command:
            assert answer("Inhibit", "u", (7,))[-1] == INHIBIT_SUSPEND
            command.until()
            command.process.terminate()
            assert answer("Uninhibit") == (7,)
        assert "awake" not in command.output


async def test_a_party_that_moves_to_another_network_closes_the_first(room, tmp_path):
    laptop, phones = room
    laptop.plug("tun0", "10.8.0.2/24", phones, "10.8.0.3/24")
    vpn_url = f"http://10.8.0.2:{PORT}"
    with Command(laptop, tmp_path, "party") as command:
        command.until()
        for address, new_url, old_url in (("tun0", vpn_url, LAN_URL), (LAPTOP, LAN_URL, vpn_url)):
            with laptop.entered():
                async with Client(OWN_URL) as host:
                    moved = await host.request(OpenParty(name="Moved", address=address))
            assert moved == {"url": new_url}
            with phones.entered():
                async with Partygoer(new_url) as guest:
                    await guest.attend()
                with pytest.raises(ConnectionError, match="nothing is listening"):
                    await Client(old_url).open()


@pytest.mark.parametrize("address", ["0.0.0.0", LAPTOP])
async def test_a_taken_port_gives_way_to_the_next(room, tmp_path, address):
    """It is the same after a restart, so that guests' browsers still know who they are."""
    laptop, phones = room
    link = f"http://{LAPTOP}:{PORT + 1}/party"
    with laptop.entered():
        taken = socket.create_server((address, PORT))
    with taken, Command(laptop, tmp_path, "party") as command:
        assert f"open  {link}\n" in command.until()
        with phones.entered():
            async with Partygoer(link) as guest:
                assert (await guest.attend()).invitation == link


def test_a_party_needs_a_network(room, tmp_path):
    laptop, _ = room
    laptop.ip("link set wlan0 down")
    with Command(laptop, tmp_path, "party") as command:
        assert command.process.wait(PATIENCE_S) == 2
        assert "no local network" in command.output
        assert "(wlan0, not connected)" in command.output


@pytest.mark.long
async def test_sixty_guests_play_a_tournament_through_a_crash(room, tmp_path):
    laptop, phones = room
    plan = StartTournament(rules={"reserve": 3}, rounds=3, finals=2, round_s=30, break_s=1)
    async with AsyncExitStack() as stack:
        command = stack.enter_context(Command(laptop, tmp_path, "party"))
        command.until()
        stack.enter_context(phones.entered())
        guests = [Partygoer(LINK, name=f"Guest {n}") for n in range(MAX_GUESTS + 1)]
        for guest in guests:
            await stack.enter_async_context(guest)
        surplus = guests.pop()
        await asyncio.gather(*(guest.attend() for guest in guests))
        with pytest.raises(Refusal, match="full"):
            await surplus.attend()
        screen = await surplus.attend(watch=True)
        assert len(screen.party["tables"]) == 5

        for guest in guests:
            stack.callback(asyncio.create_task(guest.keep_playing(0.3)).cancel)
        with laptop.entered():
            async with Client(OWN_URL) as host:
                await host.request(plan)

        async def seated_by_standing(number):
            place = {
                r["guest"]: r["place"] for r in (await screen.reaches(number, "break"))["guests"]
            }
            party = await screen.reaches(number, "playing")
            order = sorted((row["table"], place[row["guest"]]) for row in party["guests"])
            assert [place for _, place in order] == sorted(place.values())
            assert [table for table, _ in order] == [1 + n // 6 for n in range(MAX_GUESTS)]
            codes = {
                row["name"]: party["tables"][row["table"] - 1]["code"] for row in party["guests"]
            }
            await eventually(lambda: all(guest.code == codes[guest.name] for guest in guests))

        await seated_by_standing(2)
        command.process.kill()
        command.process.wait()
        stack.enter_context(Command(laptop, tmp_path, "party")).until()
        await seated_by_standing(3)

        await screen.reaches(4, "playing")
        standings = (await screen.reaches(5, "finished"))["guests"]
        finals = [row["final"] for row in standings if "final" in row]
        count = len(finals)
        assert count >= 6
        assert finals == sorted((row["final"] for row in standings[:count]), reverse=True)
        points = [row["points"] for row in standings[count:]]
        assert points == sorted(points, reverse=True)
        assert min(row["points"] for row in standings[:count]) >= points[0] > 0
        for guest in guests:
            assert (await guest.reaches(5, "finished"))["guests"] == standings
