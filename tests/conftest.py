import gc
import os

import pytest

# Each module is then compiled once for all the processes that tests start.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Otherwise importing NumPy starts a thread for each core.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_collection_finish():
    """Tests keep every message that they are sent, and searching those for garbage takes much of the time."""
    gc.freeze()
    gc.set_threshold(80_000)


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """Keep every test out of the real user's folders, and away from their settings."""
    for kind in ("DATA", "STATE", "CONFIG", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / "home" / kind.lower()))
    for kind in ("APPDATA", "LOCAL_APPDATA"):
        monkeypatch.setenv(f"WIN_PD_OVERRIDE_{kind}", str(tmp_path / "home" / kind.lower()))
    monkeypatch.setenv("LANGUAGE", "en")
    for name in ("NO_COLOR", "TESORO_PASSWORD", "TEXTUAL_ANIMATIONS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def cache_home(tmp_path_factory):
    """One for the whole run, whichever of xdist's workers asks, so that each variant is solved once."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"


@pytest.fixture
def shared_cache(own_home, cache_home, monkeypatch):
    """Servers and programs that the test starts find the solutions of earlier tests."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache_home))


@pytest.fixture(scope="session")
def solved(cache_home):
    """Gives a variant's real solution, through the real cache file."""
    from tesoro_server.solver.build import build
    from tesoro_server.solver.lookup import load

    def solved(variant):
        build(cache_home / "tesoro", variant)
        return load(cache_home / "tesoro", variant)

    return solved
