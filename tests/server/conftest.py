import pytest

from tests.support.rig import Rig


@pytest.fixture
def make_rig(tmp_path):
    """Makes a rig with the given policy."""
    rigs = []

    def make(**policy):
        rigs.append(Rig(tmp_path / "data", **policy))
        return rigs[-1]

    yield make
    for rig in rigs:
        rig.close()


@pytest.fixture
def rig(make_rig, caplog):
    """A rig with the usual policy. The test fails if the engine catches a bug."""
    yield make_rig()
    assert not [record for record in caplog.get_records("call") if record.exc_info]
