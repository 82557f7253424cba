"""Which address guests are given, on machines that have several."""

import pytest

from demon_protocol.refusal import Refusal
from demon_server.node.party.addresses import Kind, choose_address, find_addresses, kind_of
from tests.support.namespaces import machines


@pytest.mark.parametrize(
    ("ip", "interface", "kind"),
    [
        ("192.168.1.9", "wlp3s0", Kind.WIFI),
        ("100.70.1.9", "wlan0", Kind.WIFI),
        ("192.168.1.9", "Intel(R) Wi-Fi 6 AX201 160MHz", Kind.WIFI),
        ("192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter #2", Kind.WIFI),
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

        laptop.plug("wlan0", "10.42.0.1/24", other)
        assert chosen(laptop) == "10.42.0.1"
        with pytest.raises(Refusal, match=r"no address or interface '10\.1\.1\.1'"):
            chosen(laptop, "10.1.1.1")
