"""Which address guests are given, on machines that have several."""

from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from demon_protocol.refusal import Refusal
from demon_server.features.sharing.interfaces import Kind, choose_address, find_addresses, kind_of
from tests.support.namespaces import machines


@pytest.mark.parametrize(
    ("ip", "interface", "kind"),
    [
        ("192.168.1.9", "wlp3s0", Kind.WIFI),
        ("100.70.1.9", "wlan0", Kind.WIFI),
        ("192.168.1.9", "Intel(R) Wi-Fi 6 AX201 160MHz", Kind.WIFI),
        ("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter #2", Kind.HOTSPOT),
        ("10.0.0.9", "en0", Kind.WIRED),
        ("192.168.1.9", "br0", Kind.WIRED),
        ("169.254.3.9", "eth0", Kind.SELF_ASSIGNED),
        ("93.184.216.9", "eth0", Kind.PUBLIC),
        ("172.18.0.1", "br-5f2c11d0a7b3", Kind.VIRTUAL),
        ("192.168.64.1", "bridge100", Kind.VIRTUAL),
        ("172.22.0.1", "Hyper-V Virtual Ethernet Adapter", Kind.VIRTUAL),
        ("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter", Kind.VIRTUAL),
        ("10.8.0.2", "utun4", Kind.VPN),
        ("10.8.0.2", "TAP-Windows Adapter V9", Kind.VPN),
        ("100.101.1.2", "tailscale0", Kind.VPN),
    ],
)
def test_an_interface_is_known_by_its_name_and_address(ip, interface, kind):
    assert kind_of(ip, interface) is kind


def adapter(name, ip=None, *, driver=None, up=True):
    """As ifaddr and psutil report it. On Windows ifaddr has a GUID, a driver and a connection."""
    ips = [ifaddr.IP(("fe80::1", 0, 4), 64, name), ifaddr.IP(ip, 24, name)] if ip else []
    guid = "{846EE342-7039-11DE-9D20-806E6F6E6963}"
    flags = "" if driver else "up,broadcast,running,multicast"
    link = SimpleNamespace(isup=up, flags=flags)
    return ifaddr.Adapter(guid if driver else name, driver or name, ips), name, link


MAC = [adapter("lo0", "127.0.0.1"), adapter("ap1"), adapter("bridge0"), adapter("en0", "10.0.0.9")]
WINDOWS = [
    adapter("Loopback Pseudo-Interface 1", "127.0.0.1", driver="Software Loopback Interface 1"),
    adapter("Bluetooth", "169.254.8.7", driver="Bluetooth Device (PAN)", up=False),
    adapter("vEthernet (WSL)", "172.22.0.1", driver="Hyper-V Virtual Ethernet Adapter"),
]
WIFI = {"name": "Wi-Fi", "ip": "192.168.1.9", "driver": "Intel(R) Wi-Fi 6 AX201 160MHz"}
CABLE = {"name": "Ethernet", "ip": "10.0.0.9", "driver": "Realtek PCIe GbE Family Controller"}
HOTSPOT = {
    "name": "Local Area Connection* 2",
    "ip": "192.168.137.1",
    "driver": "Microsoft Wi-Fi Direct Virtual Adapter #2",
}
SYSTEMS = {
    "a Mac that shares its connection": (
        "192.168.2.1",
        [*MAC, adapter("bridge100", "192.168.2.1")],
    ),
    "a Mac with a virtual machine": (
        "10.0.0.9",
        [*MAC, adapter("vmenet0"), adapter("bridge100", "192.168.64.1")],
    ),
    "a Mac whose virtual machine has the hotspot's address": (
        "10.0.0.9",
        [*MAC, adapter("vmenet0"), adapter("bridge100", "192.168.2.1")],
    ),
    "a Mac with both": (
        "192.168.2.1",
        [
            *MAC,
            adapter("vmenet0"),
            adapter("bridge100", "192.168.64.1"),
            adapter("bridge101", "192.168.2.1"),
        ],
    ),
    "Windows on a cable, with its Wi-Fi's last address": (
        "10.0.0.9",
        [adapter(**WIFI, up=False), adapter(**CABLE), *WINDOWS],
    ),
    "Windows with a hotspot": ("192.168.137.1", [adapter(**WIFI), adapter(**HOTSPOT), *WINDOWS]),
    "Windows with its hotspot off": (
        "192.168.1.9",
        [adapter(**HOTSPOT, up=False), adapter(**WIFI), *WINDOWS],
    ),
    "Windows on no network": (None, [adapter(**WIFI | {"ip": "169.254.3.9"}, up=False), *WINDOWS]),
}


@pytest.mark.parametrize(("ip", "adapters"), SYSTEMS.values(), ids=SYSTEMS)
def test_the_choice_on_macos_and_windows(ip, adapters, monkeypatch):
    def get_adapters(include_unconfigured=False):
        return [each for each, _, _ in adapters if each.ips or include_unconfigured]

    monkeypatch.setattr(ifaddr, "get_adapters", get_adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: link for _, name, link in adapters})
    if ip:
        assert choose_address(find_addresses(), None).ip == ip
    else:
        with pytest.raises(Refusal, match=r"no local network.*169\.254\.3\.9 .*not connected"):
            choose_address(find_addresses(), None)


def chosen(machine, wanted=None):
    with machine.entered():
        return choose_address(find_addresses(), wanted).ip


def test_the_choice_improves_as_a_machine_gains_networks():
    with machines(2) as (laptop, other):
        with pytest.raises(Refusal, match="no local network"):
            chosen(laptop)

        laptop.plug("docker0", "172.17.0.1/16", other)
        laptop.plug("eth9", "93.184.216.9/24", other)
        laptop.plug("eth8", "192.168.8.2/24", other)
        laptop.plug("tun0", "10.8.0.2/24", other)
        laptop.ip("route add default dev tun0")
        laptop.ip("link set eth8 down")
        with pytest.raises(Refusal, match=r"no local network.*10\.8\.0\.2 \(tun0, VPN\)"):
            chosen(laptop)
        assert chosen(laptop, "tun0") == chosen(laptop, "10.8.0.2") == "10.8.0.2"

        laptop.plug("eth0", "192.168.0.2/24", other)
        laptop.plug("eth1", "192.168.1.2/24", other)
        assert chosen(laptop) == "192.168.0.2"
        laptop.ip("route replace default dev eth1")
        assert chosen(laptop) == "192.168.1.2"

        laptop.plug("wlan1", "192.168.3.2/24", other)
        laptop.ip("route replace default dev wlan1")
        assert chosen(laptop) == "192.168.3.2"

        laptop.plug("wlan0", "10.42.0.1/24", other)
        assert chosen(laptop) == "10.42.0.1"
        with pytest.raises(Refusal, match=r"no address or interface '10\.1\.1\.1'"):
            chosen(laptop, "10.1.1.1")
