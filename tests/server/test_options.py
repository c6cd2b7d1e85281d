"""Whatever rows the options and the rule sets have, the server follows them."""

import pytest

from tesoro_protocol.options import DEFAULTS, OPTIONS


def other_values(name):
    row, default = OPTIONS[name], getattr(DEFAULTS, name)
    values = [row.most] if row.most else row.choices or [not default]
    return [value for value in values if value != default]


CHANGES = [(name, value) for name in OPTIONS for value in other_values(name)]


@pytest.mark.parametrize(("name", "value"), CHANGES)
def test_an_option_reaches_everyone_and_outlives_a_restart_in_mid_game(rig, name, value):
    ann, bob = rig.table("Ann", "Bob")
    ann.do("configure", **{name: value})
    assert bob.state[name] == value
    ann.do("start")
    rig.play(ann, bob, moves=5)
    rig.restart()
    assert rig.resume(bob).state[name] == value


@pytest.mark.parametrize(("name", "value"), CHANGES)
def test_an_option_is_changed_only_by_whom_and_when_its_row_says(rig, name, value):
    ann, bob = rig.table("Ann", "Bob")
    assert bob.refusal("configure", **{name: value}) == ("not_host" if OPTIONS[name].host_only else None)
    ann.do("start")
    in_play = "wrong_phase" if OPTIONS[name].between_games else None
    assert ann.refusal("configure", **{name: value}) == in_play
