"""Reads the default routes from the system's routing table. Nothing here sends a packet."""

import re
import subprocess
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

Metrics = dict[str, int]
"""For each interface with a default route, that route's metric: the system prefers the lowest."""

_PROC = Path("/proc/self/net")
_LINUX = {
    "route": r"^(?P<key>\S+)\t0{8}\t\w+\t\w+\t\d+\t\d+\t(?P<metric>\d+)\t0{8}\t",
    "ipv6_route": r"^0{32} 00 \w+ \w+ \w+ (?P<metric>\w+) \w+ \w+ \w+ +(?!lo$)(?P<key>\S+)$",
}
# The headings are in the user's language, and so is the word for a route with no gateway.
_WINDOWS = r"^ *0\.0\.0\.0 +0\.0\.0\.0 +\S.*? +(?P<key>\d+\.\d+\.\d+\.\d+) +(?P<metric>\d+)\s*$"
_BSD = r"^default +\S+ +\S+ +(?:\d+ +\d+ +)?(?P<key>[a-z]\S*)"


def _output(*command: str) -> str:
    try:
        ended = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=3, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return ended.stdout.decode(errors="replace")


def _lowest(routes: list[tuple[str, int]]) -> Metrics:
    return dict(sorted(routes, key=lambda route: -route[1]))


def _from_proc() -> Metrics:
    routes: list[tuple[str, int]] = []
    for name, pattern in _LINUX.items():
        with suppress(OSError):
            rows = re.finditer(pattern, (_PROC / name).read_text(errors="replace"), re.MULTILINE)
            routes += [(row["key"], int(row["metric"], 10 if name == "route" else 16)) for row in rows]
    return _lowest(routes)


@lru_cache(maxsize=1)
def _from_command(platform: str, _addresses: frozenset[str]) -> Metrics:
    if platform == "win32":
        rows = re.finditer(_WINDOWS, _output("route", "print", "-4"), re.MULTILINE)
        return _lowest([(row["key"], int(row["metric"])) for row in rows])
    names = re.findall(_BSD, _output("netstat", "-rn"), re.MULTILINE)
    return _lowest([(name, place) for place, name in enumerate(names)])  # It lists the preferred first.


def default_routes(platform: str, addresses: frozenset[str]) -> Metrics:
    """By the interface's name, or on Windows by its address. Empty if the system will not say.

    Except on Linux this runs a command, so it is asked again only when the machine's `addresses` change.
    """
    return _from_proc() if platform == "linux" else _from_command(platform, addresses)
