"""This machine's addresses, and which of them a phone in the same room can reach."""

import re
import socket
import struct
import sys
from enum import Enum
from ipaddress import IPv4Address
from typing import Final, NamedTuple

import ifaddr

from demon_protocol.refusal import Refusal


class Kind(Enum):
    """From the likeliest to reach guests to the least likely."""

    WIFI = "Wi-Fi"
    WIRED = "local network"
    SELF_ASSIGNED = "a network with no router"
    PUBLIC = "public, so the internet may reach it"
    VIRTUAL = "containers or virtual machines"
    VPN = "VPN"
    UNPLUGGED = "not connected"
    LOOPBACK = "this machine only"


class Address(NamedTuple):
    ip: str
    interface: str
    kind: Kind

    def __str__(self) -> str:
        return f"{self.ip} ({self.interface}, {self.kind.value})"


#: The others are used only when asked for: guests cannot reach them, or strangers can.
_NEARBY: Final = (Kind.WIFI, Kind.WIRED, Kind.SELF_ASSIGNED)
# Unix has short names for interfaces, and Windows has their drivers' descriptions.
_VPN: Final = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|ham|cscotun|gpd)|vpn|tailscale|zerotier|wireguard|wintun|tunnel"
    r"|anyconnect|pangp|hamachi|lynx",
    re.IGNORECASE,
)
_VIRTUAL: Final = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|incusbr|mpqemubr|podman|cni|flannel|cali|vboxnet|vmnet"
    r"|vnic|bridge\d{3})|hyper-v|virtualbox|vmware",
    re.IGNORECASE,
)
_WIFI: Final = re.compile(r"^(wl|ap\d)|wi-?fi|wireless|802\.11", re.IGNORECASE)
#: Set aside for documentation, so only a default route leads there.
_FAR_AWAY: Final = ("203.0.113.1", 9)
_SIOCGIFFLAGS, _IFF_POINTOPOINT, _IFF_RUNNING = 0x8913, 0x10, 0x40


def find_addresses() -> list[Address]:
    """The IPv4 addresses, best first. Among equals, that of the default route wins."""
    found = [
        Address(ip.ip, adapter.nice_name, kind_of(ip.ip, adapter.nice_name, _flags(adapter.name)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    routed, kinds = _routed_address(), list(Kind)
    return sorted(found, key=lambda address: (kinds.index(address.kind), address.ip != routed))


def choose_address(addresses: list[Address], wanted: str | None) -> Address:
    """`wanted` is an address or an interface's name."""
    for address in addresses:
        if wanted in (address.ip, address.interface) or (not wanted and address.kind in _NEARBY):
            return address
    problem = (
        f"This machine has no address or interface {wanted!r}."
        if wanted
        else "This machine is on no local network. Join a Wi-Fi network or start a hotspot, or "
        "choose an address with `racing-demon party --address`."
    )
    raise Refusal("unavailable", f"{problem} It has: {'; '.join(map(str, addresses)) or 'none'}.")


def kind_of(ip: str, interface: str, flags: int = _IFF_RUNNING) -> Kind:
    address = IPv4Address(ip)
    if address.is_loopback:
        return Kind.LOOPBACK
    if flags & _IFF_POINTOPOINT or _VPN.search(interface):
        return Kind.VPN
    if _VIRTUAL.search(interface):
        return Kind.VIRTUAL
    if not flags & _IFF_RUNNING:
        return Kind.UNPLUGGED
    if address.is_global:
        return Kind.PUBLIC
    if address.is_link_local:
        return Kind.SELF_ASSIGNED
    return Kind.WIFI if _WIFI.search(interface) else Kind.WIRED


def _flags(interface: str) -> int:
    """On Linux a tunnel may have any name, and an unplugged cable keeps its address."""
    if sys.platform != "linux":
        return _IFF_RUNNING
    import fcntl

    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        answer = fcntl.ioctl(probe, _SIOCGIFFLAGS, struct.pack("16s24x", interface.encode()))
    return int(struct.unpack_from("16xH", answer)[0])


def _routed_address() -> str | None:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_FAR_AWAY)  # This picks a route, and sends nothing.
        except OSError:
            return None
        return str(probe.getsockname()[0])
