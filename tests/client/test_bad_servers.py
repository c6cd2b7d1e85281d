"""Servers that cheat, lie or babble."""

import pytest

from tesoro_client.presenters.game.result import game_result
from tesoro_protocol.messages import Delta
from tests.support.impostor import SEED, WELCOME, impostor, snapshot, whole_game
from tests.support.modelled import Modelled
from tests.support.waiting import until
from tests.support.window import window

NASTY = "\x1b]0;x\x07\x9b2J\u202e[/]\n"


def said_of_the_dice(*frames):
    state = Modelled(*frames).state
    return game_result(state, state.history.finished).dice_check


@pytest.mark.parametrize(
    ("cheat", "verdict"),
    [
        (None, "Dice verified"),
        ("seed", "Warning: the dice are not the ones promised"),
        ("die", "Warning: a roll was changed"),
        ("move", "Warning: a move broke the rules"),
        ("fakes", "Warning: the coins were counted wrongly"),
    ],
)
def test_every_finished_game_is_checked(cheat, verdict):
    assert verdict in said_of_the_dice(*whole_game(cheat))


def test_a_game_joined_late_is_never_called_verified_on_the_servers_word():
    start, *moves = whole_game()
    record = {"t": "record", "rules": "printed", "names": ["a", "b"], "first": 0, "seed": SEED, "moves": "r"}
    assert "were not checked" in said_of_the_dice(start | {"log": []}, *moves)
    assert "Warning" in said_of_the_dice(start | {"log": []}, *moves, record)


async def test_a_warning_about_the_dice_reaches_the_screen():
    async with impostor([WELCOME, *whole_game("die")]) as (port, _), window(port) as ola:
        await ola.sees("Warning: a roll was changed")


async def test_junk_and_what_is_new_are_passed_over_and_no_control_character_is_drawn():
    def delta(seq, event, **changes):
        return {"t": "delta", "seq": seq, "ev": event, "set": changes}

    seats = [{"id": "me", "name": NASTY}, {"id": "x", "name": "\u200b", "bot": NASTY}]
    script = [
        *("text", b"", b"\xc1", b"\x91" * 2000, {"t": "fireworks"}, {"t": "lobby", "tables": 7}, WELCOME),
        snapshot(seats=seats, rules=NASTY, code=NASTY, watchers=[{"id": "w", "name": "w" * 9999}], new=1),
        {"t": "error", "code": NASTY, "text": NASTY},
        delta(1, {"kind": "raid", "seat": -9, "die": 2**63 - 1, "victim": 99, "coins": -1}, step=1),
        delta(
            2, {"kind": "share", "seat": 0, "die": 6}, gold=[30, 30], pirates=[3, 3], loot=[3, 3], step=2**62
        ),
        delta(3, {"kind": "mutiny"}, chest=30, timer=1e9, odds={"win": [1, 1], "roll": 1.0}),
        delta(4, "not an event", step=-5),
        delta(5, {"kind": "say", "name": NASTY, "text": NASTY + "the end"}),
    ]
    async with impostor(script) as (port, hellos), window(port, animation=True) as ola:
        await ola.sees("the end")
        for key in ("question_mark", "escape", "m", "escape", "l"):
            await ola.press(key)
            assert not set(ola.text) & set("\x1b\x07\x9b\u202e")
        assert len(hellos) == 1


@pytest.mark.parametrize(
    "absurd",
    [
        {"turn": 3},
        {"gold": [1]},
        {"seats": []},
        {"chest": 0},
        {"loot": [9]},
        {"timer": float("nan")},
        {"result": {}},
    ],
    ids=str,
)
async def test_an_absurd_state_is_never_passed_on_and_a_sound_one_is_fetched(idle_lan, absurd):
    bad = {"t": "delta", "seq": 1, "ev": {"kind": "seats"}, "set": absurd}
    async with impostor([WELCOME, snapshot(), bad], [WELCOME, snapshot(chest=17)]) as (port, _):
        jan = await idle_lan.friend(address=f"127.0.0.1:{port}")
        await until(lambda: jan.state.chest == 17)
    assert not any(isinstance(message, Delta) for message in jan.heard)
