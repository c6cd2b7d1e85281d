"""Every row and ruling of docs/rules.md."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesoro_protocol.rules import (
    RULE_SETS,
    RULES,
    Event,
    Game,
    IllegalMove,
    new_game,
    roll,
    rules_of,
    score,
    stop,
)
from tests.support.seeded import seeded


def position(pirates=(0, 0), gold=(0, 0), loot=(), turn=0, may_stop=False, rules="printed"):
    return Game(rules, turn, may_stop, 30 - sum(gold) - len(loot), loot, pirates, gold)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_game_opens_with_coins_on_ships_2_and_4_and_everyone_ashore(players):
    assert new_game(players) == Game("printed", 0, False, 28, (2, 4), (0,) * players, (0,) * players)


@pytest.mark.parametrize("arguments", [(1,), (5,), (2, 2), (2, -1), (2, 0, "house")])
def test_an_impossible_game_is_refused(arguments):
    with pytest.raises(ValueError):
        new_game(*arguments)


ROWS = {
    "a six gives everyone a coin, and the roller may go on": (
        position((1, 0), (2, 0)),
        position((1, 0), (3, 1), may_stop=True),
        Event("share", 0, 6),
    ),
    "a raid takes every coin and sends the rival ashore": (
        position((0, 3), (1, 7)),
        position((3, 0), (8, 0), may_stop=True),
        Event("raid", 0, 3, victim=1, coins=7),
    ),
    "a raid on a rival with nothing wins nothing": (
        position((0, 3), (1, 0)),
        position((3, 0), (1, 0), turn=1),
        Event("raid", 0, 3, victim=1, coins=0),
    ),
    "a raid from a ship leaves that ship empty": (
        position((1, 3), (1, 2)),
        position((3, 0), (3, 0), may_stop=True),
        Event("raid", 0, 3, victim=1, coins=2),
    ),
    "the roller's own ship sends them ashore": (
        position((5, 0), (4, 0)),
        position((0, 0), (4, 0), turn=1),
        Event("ashore", 0, 5),
    ),
    "a ship with gold is boarded and plundered": (
        position(loot=(2, 4)),
        position((4, 0), (1, 0), loot=(2,), may_stop=True),
        Event("plunder", 0, 4),
    ),
    "plundering from a ship leaves that ship empty": (
        position((1, 0), (1, 0), loot=(2,)),
        position((2, 0), (2, 0), may_stop=True),
        Event("plunder", 0, 2),
    ),
    "from ashore, an empty ship is stocked from the chest": (
        position(gold=(3, 0), loot=(2, 4)),
        position(gold=(3, 0), loot=(2, 3, 4), turn=1),
        Event("stock", 0, 3),
    ),
    "at sea, an empty ship costs a coin and the pirate stays put": (
        position((5, 0), (3, 0), loot=(2,)),
        position((5, 0), (2, 0), loot=(1, 2), turn=1),
        Event("pay", 0, 1),
    ),
    "at sea with no coins, an empty ship does nothing": (
        position((5, 0), (0, 2)),
        position((5, 0), (0, 2), turn=1),
        Event("idle", 0, 1),
    ),
    "a losing roll ends a winning streak, and play goes clockwise": (
        position((0, 0, 0), (0, 0, 1), turn=2, may_stop=True),
        position((0, 0, 0), (0, 0, 1), loot=(1,), turn=0),
        Event("stock", 2, 1),
    ),
    "a short chest is dealt clockwise from the roller": (
        position((0,) * 4, (7, 7, 7, 6), turn=2),
        position((0,) * 4, (8, 7, 8, 7), turn=2),
        Event("share", 2, 6),
    ),
}


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("row", ROWS)
def test_a_roll(row, rules):
    before, after, event = ROWS[row]
    before, after = (position(g.pirates, g.gold, g.loot, g.turn, g.may_stop, rules) for g in (before, after))
    assert roll(before, event.die) == (after, event)


@pytest.mark.parametrize("die", [0, 7])
def test_a_die_has_six_faces(die):
    with pytest.raises(ValueError, match="1 to 6"):
        roll(new_game(2), die)


def test_a_turn_starts_with_a_roll():
    with pytest.raises(IllegalMove):
        stop(new_game(2))


@pytest.mark.parametrize("die", [6, 1])
def test_the_game_ends_at_once_with_the_last_coin_of_the_chest(die):
    game, _ = roll(position(gold=(15, 14)), die)
    assert game.is_over
    with pytest.raises(IllegalMove):
        stop(game)
    with pytest.raises(IllegalMove):
        roll(game, 1)


def test_the_named_player_starts():
    assert new_game(3, first=2).turn == 2


def test_under_printed_rules_a_pirate_who_stops_can_still_be_raided():
    game, event = stop(position((3, 0), (5, 0), may_stop=True))
    assert (game, event) == (position((3, 0), (5, 0), turn=1), Event("stop", 0))
    assert roll(game, 3)[0].gold == (0, 5)


def test_under_harbour_rules_stopping_sails_ashore():
    game, _ = stop(position((1, 3, 2), (1, 5, 1), turn=1, may_stop=True, rules="harbour"))
    assert game == position((1, 0, 2), (1, 5, 1), turn=2, rules="harbour")


def test_fakes_count_for_nothing():
    assert score((16, 14), {0, 1, 2, 3, 15, 16}) == ((5, 1), (1,))


def test_coins_on_ships_belong_to_nobody_and_may_be_fakes():
    assert score((13, 14), {12, 13, 26, 27, 28, 29}) == ((1, 2), (0, 1))


def test_a_tie_shares_the_win():
    assert score((12, 0, 12, 6), {0, 1, 2, 12, 13, 14}) == ((3, 0, 3, 0), (0, 2))


@seeded(100)
@given(st.integers(2, 4), st.sampled_from(RULE_SETS), st.randoms(use_true_random=True))
def test_there_are_always_30_coins_and_never_two_things_on_a_ship(players, rules, random):
    game = new_game(players, random.randrange(players), rules)
    while not game.is_over:
        chest = game.chest
        game, _ = stop(game) if game.may_stop and random.random() < 0.4 else roll(game, random.randint(1, 6))
        things = [*game.loot, *filter(None, game.pirates)]
        assert game.chest + len(game.loot) + sum(game.gold) == 30
        assert len(things) == len(set(things))
        assert game.loot == tuple(sorted(game.loot))
        assert min(game.gold) >= 0
        assert 0 <= game.chest <= chest


def test_a_rule_set_that_only_a_newer_server_knows_is_read_as_the_printed_rules():
    assert rules_of("kraken") == RULES["printed"]
