"""One decision is one move."""

import os
import sys
from pathlib import Path

import pytest
from textual import events

from tesoro_client.terminal import streams
from tesoro_client.terminal.repeat_guard import HeldKey, RepeatGuard
from tesoro_client.tui.keyboard.keys import RepeatFilter
from tests.support.waiting import until
from tests.support.window import window

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps Textual's own driver")


def fresh(presses):
    key = HeldKey()
    return [now for now in presses if not key.is_repeat(now)]


def held(start, delay, gap, repeats=20):
    return [start, *(start + delay + gap * n for n in range(repeats))]


@pytest.mark.parametrize("delay", [0.15, 0.5, 0.7])
@pytest.mark.parametrize("gap", [1 / 30, 0.18, 0.39])
def test_a_held_key_counts_once_and_again_a_second_after_letting_go(delay, gap):
    presses = held(10, delay, gap)
    assert fresh([*presses, presses[-1] + 1]) == [10, presses[-1] + 1]


def test_a_double_tap_is_one_move_and_a_later_press_is_another():
    assert fresh([10, 10.2, 11.2]) == [10, 11.2]


def test_steady_presses_are_never_locked_out_even_after_a_hold():
    presses = held(10, 0.5, 0.03)
    assert len(fresh(presses + [presses[-1] + 0.6 * n for n in range(1, 7)])) == 4


@pytest.mark.parametrize("silence", [0.15, 0.5, 0.75])
def test_a_hiccup_on_the_link_does_not_end_a_hold(silence):
    presses = held(10, 0.5, 0.03)
    assert fresh(presses + held(presses[-1] + silence, 0.03, 0.03)) == [10]


def test_repeats_that_waited_for_a_stopped_client_are_still_repeats():
    key = HeldKey()
    assert not key.is_repeat(10)
    assert key.is_repeat(15, waited=4.9) and key.is_repeat(15.03)


@on_unix
def test_input_is_dated_from_before_a_stall(monkeypatch):
    clock = iter([10, 10.1, 13])
    monkeypatch.setattr(streams, "time", type("Time", (), {"monotonic": lambda: next(clock)}))
    with Path(os.devnull).open() as always_ready:
        watch = streams.InputWatch(always_ready.fileno())
        assert watch.is_ready() and watch.earliest_arrival == 10.1
        assert watch.is_ready() and watch.earliest_arrival == 10.1


@on_unix
def test_repeats_that_arrive_in_a_lump_are_dated_back():
    from tesoro_client.tui.keyboard.driver import backdate_keys

    keys = [events.Key("r", "r") for _ in range(51)]
    arrival = keys[0].time
    backdate_keys(keys, arrival)
    assert [key.time for key in keys] == pytest.approx([arrival - 2] * 51, abs=1e-3)


def test_a_result_that_came_late_must_be_seen_before_the_same_move_but_not_the_other():
    guard = RepeatGuard()
    guard.acted("roll", 10)
    guard.result_shown(15)
    assert guard.blocks("roll", 15.2) and not guard.blocks("stop", 15.2)
    assert not guard.blocks("roll", 16)


def dropped(keys, is_typing=False, enter_decides=False):
    repeats = RepeatFilter()
    return [repeats.drops(key, n / 10, 0, is_typing, enter_decides) for n, key in enumerate(keys)]


def test_two_keys_for_one_move_are_one_decision_and_the_other_move_is_another():
    assert dropped(["r", "space", "s", "backspace"]) == [False, True, False, True]


def test_keys_repeat_in_text_and_in_menus():
    assert not any(dropped(["r", "r", "backspace", "backspace"], is_typing=True))
    assert not any(dropped(["down", "down", "enter", "enter", "b", "b"]))
    assert dropped(["enter", "enter"], enter_decides=True) == [False, True]


async def hold(ola, key, gap=0.18, repeats=8):
    await ola.press(key)
    for wait in [0.66, *[gap] * repeats]:
        ola.time += wait
        await ola.pilot.press(key)


async def test_a_held_key_rolls_once_and_pauses_once(lan):
    async with window(lan.port) as ola:
        (jan,) = await lan.game_for(ola)
        await jan.keep_rolling()
        await hold(ola, "r")
        await until(lambda: ola.session.can_move)
        assert sum("Ola rolls" in line for line in ola.log) == 1
        await ola.move()
        assert sum("Ola rolls" in line for line in ola.log) == 2
        await hold(ola, "p")
        await until(lambda: not ola.session.is_waiting)
        assert sum("pause" in line for line in ola.log) == 1
