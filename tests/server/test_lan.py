"""Listening on every interface and announcing by mDNS, inside a network namespace that leads nowhere."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
UNSHARE = ["unshare", "--map-root-user", "--net"]
LAN = (
    "ip link set lo up && ip link add tesoro0 type veth peer name tesoro1"
    " && ip addr add 192.0.2.1/24 dev tesoro0 && ip addr add 2001:db8::1/64 dev tesoro0 nodad"
    " && ip link set tesoro0 up && ip link set tesoro1 up"
)


@pytest.fixture(scope="module")
def namespaces():
    tools = sys.platform == "linux" and shutil.which("unshare") and shutil.which("ip")
    if not tools or subprocess.run([*UNSHARE, "sh", "-c", LAN], capture_output=True, check=False).returncode:
        pytest.skip("cannot make a network namespace with IPv4 and IPv6")


@pytest.fixture
def on_a_lan(namespaces, tmp_path):
    def run(scene):
        inside = [sys.executable, "-m", "tests.support.lan", scene, tmp_path]
        command = [*UNSHARE, "sh", "-c", f'{LAN} && exec "$@"', "sh", *inside]
        ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120, check=False)
        assert ended.returncode == 0, ended.stderr
        return json.loads(ended.stdout)

    return run


def test_by_default_it_is_reached_at_every_address_that_it_prints(on_a_lan):
    hosts = ["192.0.2.1", "[2001:db8::1]", "127.0.0.1", "[::1]"]
    assert on_a_lan("every_interface") == {f"{host}:5272": "welcome" for host in hosts}


def test_a_port_or_an_address_that_cannot_be_had_is_refused(on_a_lan):
    taken_ipv4, taken_ipv6, not_ours, nonsense = on_a_lan("cannot_listen")
    assert "already in use" in taken_ipv4 and "already in use" in taken_ipv6
    assert "--host" in not_ours and "--host" in nonsense


def test_it_announces_only_lan_addresses_that_it_listens_on_and_says_goodbye(on_a_lan):
    seen = on_a_lan("announcing")
    assert seen["found"] == {
        "Żółw. [b]": {"addresses": ["192.0.2.1", "2001:db8::1"], "v": "1", "tls": "0", "is_ours": True},
        "IPv4 only": {"addresses": ["192.0.2.1"], "v": "1", "tls": "0", "is_ours": True},
    }
    assert seen["left"] == []


def test_the_lans_address_is_printed_and_told_first_and_again_when_it_changes(on_a_lan):
    seen = on_a_lan("changing_address")
    others = [{"address": "10.8.0.6:5272", "via": "VPN"}, {"address": "172.17.0.1:5272", "via": "Docker"}]
    others.insert(0, {"address": "192.0.2.1:5272", "via": "tesoro0"})
    assert seen["welcome"] == [{"address": "192.168.77.20:5272"}, *others]
    assert seen["changed"] == [{"address": "192.168.78.5:5272"}, *others]
    lines = [
        "192.0.2.1:5272  # tesoro0",
        "10.8.0.6:5272  # VPN",
        "172.17.0.1:5272  # Docker",
        "127.0.0.1:5272",
    ]
    assert seen["printed"] == ["192.168.77.20:5272", *lines, "192.168.78.5:5272", *lines]
