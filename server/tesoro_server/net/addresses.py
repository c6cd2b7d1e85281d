"""Puts this machine's addresses in the order that players should try them, and labels the unlikely ones."""

import re
from collections.abc import Iterable
from ipaddress import ip_network
from typing import NamedTuple

from tesoro_protocol.text import printable
from tesoro_server.net.interfaces import IP, Interface, connected_interfaces

# Each pattern is searched for in an interface's name, and in its description.
_VPN = (
    r"^(u?tun|tap|wg|zt|ppp|ipsec|feth|ham\d|nebula|cscotun|gpd)|vpn|wireguard|tailscale|zerotier|hamachi"
    r"|nordlynx|proton|mullvad|warp|wintun|anyconnect|fortinet|pangp|juniper"
)
_VIRTUAL = {
    "Docker": r"docker|^br-[0-9a-f]{6,}$",
    "containers": r"^(podman|cni|flannel|cali|cilium|kube|lxc|lxd|incus|waydroid)",
    "VirtualBox": r"^vboxnet|virtualbox",
    "VMware": r"^vmnet|vmware",
    "WSL": r"\bwsl\b",
    "virtual machines": r"^(virbr|vnet|vnic|vmenet|mpqemubr|vethernet)|hyper-v|parallels",
}
_MOBILE = r"^(ww|rmnet|pdp_ip|cellular)|mobile broadband"
_HARDWARE = r"^(en|eth|em\d|wl|wi-?fi|lan|bond|br\d|br-lan|vmbr)"
_DOCKERS_RANGE = ip_network("172.16.0.0/12")


class OwnAddress(NamedTuple):
    ip: IP
    via: str | None = None
    """What kind of network it is on, or else its interface's name. None for the LAN and for loopback."""


def _matches(pattern: str, interface: Interface) -> bool:
    return any(re.search(pattern, text, re.IGNORECASE) for text in (interface.name, interface.description))


def _kind(interface: Interface) -> str | None:
    """What an interface is for, if that is known not to be the LAN."""
    if _matches(_MOBILE, interface):
        return "mobile data"
    if interface.is_tunnel or _matches(_VPN, interface):  # A VPN often holds the default route.
        return "VPN"
    if interface.metric is not None:  # A virtual switch with a default route has taken over the LAN's card.
        return None
    return next((kind for kind, pattern in _VIRTUAL.items() if _matches(pattern, interface)), None)


def _doubt(interface: Interface, ip: IP) -> tuple[bool, ...]:
    """The reasons to think that an address is not the LAN's, the weightiest first."""
    return (
        ip.is_loopback,
        _kind(interface) is not None,
        ip.is_link_local,
        interface.metric is None,
        not _matches(_HARDWARE, interface),
    )


def rank(interfaces: Iterable[Interface]) -> list[OwnAddress]:
    """The LAN's addresses, then the others with their labels, then loopback. IPv4 comes before IPv6."""
    # An IPv6 link-local address needs the name of the other machine's interface, which we cannot know.
    found = [(i, ip) for i in interfaces for ip in i.addresses if not (ip.version == 6 and ip.is_link_local)]
    found.sort(key=lambda at: (_doubt(*at), at[1].version, at[0].metric or 0, at[1] in _DOCKERS_RANGE))
    ranked: dict[IP, OwnAddress] = {}
    for interface, ip in found:
        is_likeliest = _doubt(interface, ip) == _doubt(*found[0])
        via = _kind(interface) or (None if is_likeliest else printable(interface.name, 32))
        ranked.setdefault(ip, OwnAddress(ip, None if ip.is_loopback else via))
    return list(ranked.values())


def own_addresses() -> list[OwnAddress]:
    """This machine's addresses, ranked. They come from its interfaces and routes, and no packet is sent."""
    return rank(connected_interfaces())
