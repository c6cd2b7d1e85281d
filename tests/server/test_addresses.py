"""Which of a machine's addresses comes first, and how the others are labelled.

Windows and macOS are stood in for by what their libraries and commands would answer.
"""

from ipaddress import ip_address
from itertools import permutations
from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from tesoro_server.net import gateways
from tesoro_server.net.addresses import rank
from tesoro_server.net.interfaces import Interface, connected_interfaces


def interface(name, *addresses, **facts):
    return Interface(name, tuple(map(ip_address, addresses)), **facts)


def ranked(interfaces):
    return [(str(own.ip), own.via) for own in rank(interfaces)]


@pytest.mark.parametrize("metric", [600, None], ids=["online", "offline"])
@pytest.mark.parametrize("lan", ["wlan0", "enp3s0", "br0", "en0", "odd7"])
@pytest.mark.parametrize(
    ("other", "facts", "label"),
    [
        *(("docker0", {}, "Docker"), ("br-3f2a9c1d7e4b", {}, "Docker"), ("podman0", {}, "containers")),
        *(("virbr0", {}, "virtual machines"), ("vboxnet0", {}, "VirtualBox"), ("vmnet8", {}, "VMware")),
        *(
            ("tun0", {"metric": 50}, "VPN"),
            ("wg0", {}, "VPN"),
            ("tailscale0", {}, "VPN"),
            ("ztks5", {}, "VPN"),
        ),
        *(("office", {"is_tunnel": True, "metric": 0}, "VPN"), ("wwan0", {"metric": 0}, "mobile data")),
    ],
)
def test_the_lan_comes_before_a_network_of_a_known_kind(lan, metric, other, facts, label):
    found = [interface(other, "10.8.0.6", **facts), interface(lan, "172.20.1.9", metric=metric)]
    assert ranked(found) == [("172.20.1.9", None), ("10.8.0.6", label)]


def test_any_other_network_is_labelled_with_its_name_whatever_the_systems_order():
    found = [
        interface("lo", "127.0.0.1", "::1"),
        interface("lab\x1b", "10.0.0.1"),
        interface("eth1", "169.254.3.4"),
        interface("wlan0", "2001:db8::20", "fe80::1", "192.168.1.20", metric=600),
        interface("eth0", "192.168.1.21", metric=100),
    ]
    for order in permutations(found):
        *lan, lab, cable, loopback, _ = ranked(order)
        assert lan == [("192.168.1.21", None), ("192.168.1.20", None), ("2001:db8::20", None)]
        assert lab[1].startswith("lab") and lab[1].isprintable()
        assert (cable, loopback) == (("169.254.3.4", "eth1"), ("127.0.0.1", None))


@pytest.mark.parametrize("lan", ["169.254.3.4", "2001:db8::20"])
def test_a_bare_cable_or_a_lan_with_only_ipv6_still_comes_before_docker(lan):
    assert ranked([interface("docker0", "172.17.0.1"), interface("eth0", lan)])[0] == (lan, None)


@pytest.fixture
def system(monkeypatch):
    """Stands in for a system, from rows of name, description, address and flags, and its routing table."""

    def install(rows, routing_table):
        adapters = [
            ifaddr.Adapter(name if not make else f"{{{number}}}", make, [ifaddr.IP(address, 24, name)])
            for number, (name, make, address, _) in enumerate(rows)
        ]
        links = {name: SimpleNamespace(isup=flags != "down", flags=flags) for name, _, _, flags in rows}
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: links)
        monkeypatch.setattr(gateways, "_output", lambda *_: routing_table)

    return install


def test_on_windows_a_disconnected_adapter_is_left_out(system):
    rows = [
        ("Ethernet", "Realtek PCIe GbE Family Controller", "192.168.0.9", "down"),
        ("Ethernet 2", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", ""),
        ("Połączenie lokalne", "TAP-Windows Adapter V9", "10.8.0.6", ""),
        ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "172.28.0.1", ""),
        ("vEthernet (Dom)", "Hyper-V Virtual Ethernet Adapter #2", "192.168.1.20", ""),
    ]
    table = (
        "Aktywne trasy:\r\n"
        "          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35\r\n"
        "          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.6      5\r\n"
        "     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281\r\n"
        "Trasy trwałe:\r\n"
        "          0.0.0.0          0.0.0.0      192.168.0.1  Domyślne\r\n"
    )
    system(rows, table)
    assert ranked(connected_interfaces("win32")) == [
        *(("192.168.1.20", None), ("10.8.0.6", "VPN")),
        *(("192.168.56.1", "VirtualBox"), ("172.28.0.1", "WSL")),
    ]


def test_on_macos_the_routing_table_chooses_between_two_cards(system):
    rows = [
        ("bridge100", "", "192.168.64.1", "up"),
        ("en5", "", "192.168.2.1", "up"),
        ("utun4", "", "100.101.1.2", "up,pointopoint"),
        ("en0", "", "192.168.1.20", "up"),
    ]
    table = (
        "Destination        Gateway            Flags               Netif Expire\n"
        "default            link#22            UCSg                utun4\n"
        "default            192.168.1.1        UGScIg                en0\n"
        "default            link#24            UCSIg           bridge100      !\n"
        "192.168.2          link#9             UCS                   en5      !\n"
    )
    system(rows, table)
    assert ranked(connected_interfaces("darwin")) == [
        *(("192.168.1.20", None), ("192.168.64.1", "bridge100")),
        *(("192.168.2.1", "en5"), ("100.101.1.2", "VPN")),
    ]


def test_a_system_that_will_not_say_is_no_trouble(monkeypatch):
    def forbidden():
        raise PermissionError

    monkeypatch.setattr(ifaddr, "get_adapters", forbidden)
    monkeypatch.setenv("PATH", "")
    assert connected_interfaces("darwin") == []
