import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from server.windows.build import BINARIES
from server.windows.tools import PYTHON_VERSION, ROOT, pins

WINDOWS = {
    "sys_platform": "win32",
    "os_name": "nt",
    "platform_system": "Windows",
    "python_version": PYTHON_VERSION,
}


def test_the_pins_satisfy_every_dependency_on_windows():
    pinned = dict(pin.split("==") for pin in pins("wheels.txt"))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for needed in map(Requirement, project["dependencies"]):
        if needed.marker is None or needed.marker.evaluate(WINDOWS):
            version = pinned.get(canonicalize_name(needed.name))
            assert version and version in needed.specifier, f"{needed}: python3 run.py package --renew-pins"


def test_python_and_its_libraries_are_pinned_to_a_build():
    pinned = {name: version for name, version, _ in (pin.split("=") for pin in pins("conda.txt"))}
    assert pinned["python"].startswith(f"{PYTHON_VERSION}.") and BINARIES.keys() <= pinned.keys()
