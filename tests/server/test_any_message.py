"""The handlers, on whatever anyone at any point of a game might send."""

import tempfile
from contextlib import closing
from pathlib import Path

import msgpack
from hypothesis import given
from hypothesis import strategies as st

from tesoro_protocol.commands import COMMANDS
from tesoro_protocol.errors import ERROR_TEXTS
from tests.support.rig import Rig
from tests.support.seeded import anything, seeded

KINDS = [command.__struct_config__.tag for command in COMMANDS]
KEYS = "v name token code id to first step text level rules private hints clock grace commit solve paused ref"


@seeded(40)
@given(st.booleans(), st.data())
def test_every_frame_gets_a_proper_answer_and_other_tables_never_notice(playing, data):
    with tempfile.TemporaryDirectory() as folder, closing(Rig(Path(folder))) as rig:
        apart, _ = rig.game("Apart", "Too", private=True)
        ann, bob = (rig.game if playing else rig.table)("Ann", "Bob")
        peers = [ann, bob, rig.watcher(ann), rig.connect("Idler")]
        heard = len(apart.inbox)
        plausible = st.sampled_from([ann.code, *(peer.id for peer in peers), 0, 1, True, "harbour", "easy"])
        fields = st.dictionaries(st.sampled_from(KEYS.split()), plausible | anything, max_size=3)
        usual = {"code": ann.code, "id": bob.id, "to": peers[2].id, "step": 0, "text": "hi"}
        maps = st.builds(lambda t, f: msgpack.packb({"t": t, **usual, **f}), st.sampled_from(KINDS), fields)

        for who, frame in data.draw(st.lists(st.tuples(st.integers(0, 3), maps | st.binary()), min_size=8)):
            sender = peers[who]
            seen = len(sender.inbox)
            sender.post_frame(frame)
            rig.clock.settle()
            (answer,) = sender.inbox[seen:]
            assert answer["t"] != "error" or answer["code"] in ERROR_TEXTS.keys() - {"server_error"}
            assert sender.closed is None
        assert len(apart.inbox) == heard
