"""Holding a party from a terminal: the invitation, and advice if nobody comes."""

import asyncio
import io
import sys
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

import segno
from pydantic import ValidationError
from rich.console import Console
from rich.text import Text

from demon_protocol.limits import MAX_NAME_LENGTH
from demon_protocol.party import PARTY_PATH, OpenParty, Shared
from demon_protocol.refusal import Refusal
from demon_server.cli.local import command_client, data_folder, embedded_server
from demon_server.cli.options import LOOPBACK
from demon_server.cli.play import open_page
from demon_server.cli.running import until_stopped
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.sharing.interfaces import Kind, choose_address, find_addresses
from demon_server.settings import Settings

_FIREWALLS: Final = {
    "linux": "`sudo ufw allow {port}/tcp`, or `sudo firewall-cmd --add-port={port}/tcp`",
    "darwin": "allow Python under System Settings > Network > Firewall",
    "win32": "allow Python in Windows Firewall, and set this network to Private",
}
_ADVICE: Final = """
Nobody has arrived yet. If the link does not open on a phone:
  1. Is the phone on this network? Turn off its mobile data and any VPN.
  2. A firewall on this machine may block TCP port {port}:
     {firewall}.
  3. Guest, hotel and campus Wi-Fi often keeps its devices apart ("client isolation" or
     "AP isolation"). Turn that off on the router, or have everyone join a hotspot.
  4. If this machine is on several networks, choose the guests' one with --address."""


def read_request(name: str, address: str | None) -> OpenParty:
    """Checks both before anything is started."""
    choose_address(find_addresses(), address)
    try:
        return OpenParty(name=name, address=address)
    except ValidationError:
        raise Refusal(
            "malformed", f"--name needs 1 to {MAX_NAME_LENGTH} visible characters."
        ) from None


async def hold_party(
    request: OpenParty, port: int, data: Path | None, browser: bool, patience_s: int
) -> None:
    folder = data_folder(data)
    async with embedded_server(
        folder, Settings(), LOOPBACK, port, personal=True, shareable=True
    ) as (url, node):
        sharing = node and node.sharing
        shared = await (sharing.open_party(request) if sharing else _ask_running(url, request))
        _show_code(request.name, shared["url"] + PARTY_PATH)
        invitation = _invitation(shared["url"], url)
        if browser:
            open_page(f"{url}/tv", staying=bool(node))
        if node:
            node.tasks.spawn(_advise(node.clubs, urlsplit(shared["url"]).port, patience_s))
            await until_stopped(f"{invitation}\nCtrl-C stops it. Run it again to carry on.")
        else:
            print(f"{invitation}\nIt runs in the Racing Demon that was already open.")


async def _ask_running(url: str, request: OpenParty) -> Shared:
    try:
        async with command_client(url) as client:
            shared: Shared = await client.request(request)
            return shared
    except (Refusal, OSError) as error:
        raise Refusal(
            "unavailable",
            f"The Racing Demon at {url} has this data folder, and could not hold the party. "
            f"{error} Stop it, or choose another folder with --data.",
        ) from None


def _invitation(public_url: str, own_url: str) -> str:
    link, ip = public_url + PARTY_PATH, urlsplit(public_url).hostname
    addresses = find_addresses()
    lines = [
        f"Guests scan the code, or open  {link}",
        f"A television opens             {public_url}/tv",
        f"You run the party from         {own_url}/tv\n",
        f"The address is {choose_address(addresses, ip)}.",
    ]
    if others := [each for each in addresses if each.ip != ip and each.kind is not Kind.LOOPBACK]:
        lines.append("If your guests are on another network, choose one of these:")
        lines += [f"  --address {other}" for other in others]
    return "\n".join(lines)


def _show_code(name: str, link: str) -> None:
    """In white on black, whatever the terminal's own colours: not every camera reads a negative."""
    drawn = io.StringIO()
    segno.make_qr(link).terminal(drawn, compact=True, border=2)
    print(f"{name}\n")
    # Windows' older console would print colour codes as text, and rich knows its way round that.
    console = Console()
    for line in drawn.getvalue().splitlines():
        console.print(Text.assemble("  ", (line, "bright_white on black")))
    print()


async def _advise(clubs: Clubs, port: int | None, patience_s: int) -> None:
    await asyncio.sleep(patience_s)
    if not clubs.party_reached:
        firewall = _FIREWALLS.get(sys.platform, "open it").format(port=port)
        print(_ADVICE.format(port=port, firewall=firewall), flush=True)
