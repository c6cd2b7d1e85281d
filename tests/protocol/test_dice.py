import pytest

from tesoro_protocol.dice import commitment, die, fakes, replay
from tesoro_protocol.rules import IllegalMove, new_game

SEED = bytes(range(32))


def test_the_documented_seed_gives_the_documented_dice_and_fakes():
    assert [die(SEED, index) for index in range(8)] == [5, 6, 4, 2, 5, 1, 3, 3]
    assert fakes(SEED) == {2, 10, 14, 17, 20, 21}


def test_the_commitment_is_sha_256():
    assert commitment(SEED).hex() == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def test_a_stop_uses_up_no_die():
    events = [event for _, event in replay(new_game(2), SEED, "rrsr")]
    assert [(event.kind, event.seat, event.die) for event in events] == [
        ("stock", 0, 5),
        ("share", 1, 6),
        ("stop", 1, None),
        ("plunder", 0, 4),
    ]


@pytest.mark.parametrize("moves", ["s", "rs", "rx", "r" * 1000])
def test_a_replay_refuses_what_the_rules_forbid(moves):
    with pytest.raises(IllegalMove):
        list(replay(new_game(2), SEED, moves))
