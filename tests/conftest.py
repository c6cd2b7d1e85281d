import pytest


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
