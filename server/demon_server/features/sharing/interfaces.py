"""This machine's addresses, and which of them a phone in the same room can reach."""

import re
import socket
from collections.abc import Sequence
from enum import Enum
from ipaddress import IPv4Address
from typing import Final, NamedTuple

import ifaddr
import psutil

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal


class Kind(Enum):
    """From the likeliest to reach guests to the least likely."""

    HOTSPOT = "hotspot"
    WIFI = "wifi"
    WIRED = "wired"
    SELF_ASSIGNED = "self-assigned"
    PUBLIC = "public"
    VIRTUAL = "virtual"
    VPN = "vpn"
    UNPLUGGED = "unplugged"
    LOOPBACK = "loopback"


class Address(NamedTuple):
    ip: str
    interface: str
    kind: Kind

    @property
    def phrase(self) -> Phrase:
        return Phrase("network-address", ip=self.ip, interface=self.interface, kind=self.kind.value)

    def __str__(self) -> str:
        return str(self.phrase)


#: The others are used only when asked for: guests cannot reach them, or strangers can.
_NEARBY: Final = (Kind.HOTSPOT, Kind.WIFI, Kind.WIRED, Kind.SELF_ASSIGNED)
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
#: The addresses that Windows and NetworkManager give themselves when they share a connection.
_HOTSPOT_IPS: Final = ("192.168.137.1", "10.42.0.1")
#: macOS makes such a bridge for Internet Sharing, and one for each network of virtual machines.
_MAC_BRIDGE: Final = re.compile(r"bridge\d{3}")
_MAC_HOTSPOT_IP: Final = re.compile(r"192\.168\.[2-9]\.1")
#: Set aside for documentation, so only a default route leads there.
_FAR_AWAY: Final = ("203.0.113.1", 9)


def find_addresses() -> list[Address]:
    """The IPv4 addresses, best first. Among equals, that of the default route wins."""
    adapters = list(ifaddr.get_adapters(include_unconfigured=True))
    # ifaddr also lists adapters that are not connected, and says nothing of their state.
    links = psutil.net_if_stats()
    names = [adapter.name for adapter in adapters]
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                # On Windows this is the connection's name. On Linux, `eth0:1` belongs to `eth0`.
                link = links.get(ip.nice_name.partition(":")[0])
                kind = kind_of(
                    ip.ip,
                    adapter.nice_name,
                    connected=link is None or link.isup,
                    tunnel=link is not None and "pointopoint" in link.flags,
                    beside=names,
                )
                found.append(Address(ip.ip, adapter.nice_name, kind))
    routed, kinds = _routed_address(), list(Kind)
    return sorted(found, key=lambda address: (kinds.index(address.kind), address.ip != routed))


def choose_address(addresses: list[Address], wanted: str | None) -> Address:
    """`wanted` is an address or an interface's name."""
    for address in addresses:
        if wanted in (address.ip, address.interface) or (not wanted and address.kind in _NEARBY):
            return address
    if wanted:  # Only the `party` command asks for one.
        problem = f"This machine has no address or interface {wanted!r}."
        has = "; ".join(map(str, addresses)) or "none"
        raise Refusal("unavailable", f"{problem} It has: {has}.")
    phrases = [address.phrase for address in addresses]
    raise Refusal("unavailable", Phrase("network-none", count=len(phrases), addresses=phrases))


def kind_of(
    ip: str,
    interface: str,
    *,
    connected: bool = True,
    tunnel: bool = False,
    beside: Sequence[str] = (),
) -> Kind:
    """`beside` has the names of all the machine's interfaces."""
    address = IPv4Address(ip)
    if address.is_loopback:
        return Kind.LOOPBACK
    if tunnel or _VPN.search(interface):
        return Kind.VPN
    is_mac_hotspot = _is_mac_hotspot(ip, interface, beside)
    if _VIRTUAL.search(interface) and not is_mac_hotspot:
        return Kind.VIRTUAL
    if not connected:
        return Kind.UNPLUGGED
    if is_mac_hotspot or ip in _HOTSPOT_IPS:
        return Kind.HOTSPOT
    if address.is_global:
        return Kind.PUBLIC
    if address.is_link_local:
        return Kind.SELF_ASSIGNED
    return Kind.WIFI if _WIFI.search(interface) else Kind.WIRED


def _is_mac_hotspot(ip: str, interface: str, beside: Sequence[str]) -> bool:
    """Virtual machines, which show as `vmenet0` and so on, may be given a hotspot's address too."""
    if not (_MAC_BRIDGE.fullmatch(interface) and _MAC_HOTSPOT_IP.fullmatch(ip)):
        return False
    has_other_bridge = any(_MAC_BRIDGE.fullmatch(name) for name in beside if name != interface)
    return has_other_bridge or not any(name.startswith("vmenet") for name in beside)


def _routed_address() -> str | None:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_FAR_AWAY)  # This picks a route, and sends nothing.
        except OSError:
            return None
        return str(probe.getsockname()[0])
