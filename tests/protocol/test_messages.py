"""What a client makes of a server's messages, a hostile server's included."""

from contextlib import suppress

import msgpack
import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesoro_protocol import rules
from tesoro_protocol.codec import Garbled, apply_delta, decode_message, encode
from tesoro_protocol.messages import (
    MESSAGES,
    Addresses,
    Choice,
    Delta,
    Error,
    Listing,
    Lobby,
    OtherTable,
    Pong,
    Record,
    ServerAddress,
    Snapshot,
    Welcome,
)
from tesoro_protocol.rules import Event
from tesoro_protocol.state import Odds, Result, Seat, TableState, Watcher
from tests.support.seeded import anything, seeded

STATE = TableState(
    code="BCDF",
    phase="playing",
    seats=(Seat("a", "Ann"), Seat("b", "Coco", "easy")),
    host="a",
    watchers=(Watcher("w", "Wes", claims="a"),),
    timer=3.5,
    pirates=(0, 0),
    gold=(0, 0),
    commit=bytes(32),
    odds=Odds((0.5, 0.5)),
)
RESULT = Result(("Ann", "Coco"), (20, 9), (4, 2), (0,), bytes(32))
RAID = Event("raid", 0, 3, 1, 7)
EXAMPLES = [
    Welcome(1, "a", "token", False),
    Lobby((Listing("BCDF", "printed", "waiting", ("Ann",), 2),), "kicked"),
    Snapshot(4, STATE, (Event("start"), RAID, Event("say", name="Ann", text="hi"))),
    Snapshot(4, msgspec.structs.replace(STATE, phase="waiting", result=RESULT), ()),
    Delta(5, RAID, {"timer": None, "gold": [7, 0], "turn": 1}),
    Record("printed", ("Ann", "Coco"), 1, bytes(32), "rrs", (Choice(2, 1, 0.4, 0.5, (0.5, 0.5)),), ((1, 0),)),
    Error("bad_version", "No.", 1, (1,)),
    Welcome(1, "a", "token", True, server="f" * 64, addresses=(ServerAddress("192.168.1.20:5272"),)),
    Addresses((ServerAddress("wss://[2001:db8:1111:2222:3333:4444:5555:6666]:5272", "VPN"),)),
    Pong(7),
    OtherTable(Listing("BCDF", "printed", "waiting", ("Ann",), 0)),
    Delta(6, Event("seats", name="Wes", removed="w" * 40), {"paused": True, "paused_by": "Ann"}),
]


def decoded(**fields):
    return decode_message(msgpack.packb(fields))


def after(**changed):
    return apply_delta(STATE, decoded(t="delta", seq=1, ev={"kind": "seats"}, set=changed))


def places(value, path=()):
    """The path to every part of a decoded message, and that part."""
    yield path, value
    if isinstance(value, dict | list | tuple):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def test_every_message_comes_back_as_it_went():
    assert {type(message) for message in EXAMPLES} == set(MESSAGES)
    assert [decode_message(encode(message)) for message in EXAMPLES] == EXAMPLES


def test_a_welcome_keeps_its_token_out_of_crash_reports():
    assert "hush" not in repr(Welcome(1, "a", "hush", True))


def test_what_a_later_version_adds_is_tolerated():
    assert decoded(t="fanfare") is None
    assert decoded(t="error", code="new", more=1) == Error("new")
    assert after(rules="storm", weather="bad").rules == "storm"
    assert decoded(t="delta", seq=1, ev={"kind": "wave"}, set={}).ev == Event("wave")


@pytest.mark.parametrize("event", [None, 5, {}, {"kind": "raid", "seat": "Ann"}], ids=str)
def test_a_delta_applies_whatever_its_event_is(event):
    delta = decoded(t="delta", seq=1, ev=event, set={"step": 1})
    assert (delta.ev, apply_delta(STATE, delta).step) == (Event("unknown"), 1)


@pytest.mark.parametrize(
    "absurd", [{"seat": 4}, {"seat": -1}, {"die": 0}, {"die": 7}, {"victim": 9}, {"coins": 2**62}], ids=str
)
def test_an_event_with_impossible_numbers_is_unknown(absurd):
    event = {"kind": "raid", "seat": 0, "die": 3, "victim": 1, "coins": 7} | absurd
    assert decoded(t="delta", seq=1, ev=event, set={}).ev == Event("unknown")


def test_nil_in_a_delta_clears_a_field():
    state = after(timer=None, odds=None)
    assert (state.timer, state.odds) == (None, None)


@pytest.mark.parametrize(
    "absurd",
    [
        *({"turn": 2}, {"turn": -1}, {"chest": 0}, {"chest": 10**9}, {"gold": [1]}, {"gold": [1, -1]}),
        *({"pirates": [6, 0]}, {"loot": [0]}, {"seats": []}, {"code": None}, {"commit": b"short"}),
        *({"timer": float("nan")}, {"timer": float("inf")}, {"clock": float("nan")}, {"grace": -1}),
        *({"odds": {"win": [1.0]}}, {"odds": {"win": [float("nan"), 0.5]}}),
        {"result": {"names": ["a", "b"], "gold": [1, 1], "skulls": [0], "winners": [0], "seed": bytes(32)}},
        {
            "result": {
                "names": ["a", "b"],
                "gold": [1, 1],
                "skulls": [0, 0],
                "winners": [2],
                "seed": bytes(32),
            }
        },
        {
            "result": {
                "names": ["a", "b"],
                "gold": [1, 1],
                "skulls": [0, 5],
                "winners": [0],
                "seed": bytes(32),
            }
        },
    ],
    ids=lambda absurd: next(iter(absurd)),
)
def test_an_absurd_state_is_garbled(absurd):
    with pytest.raises(Garbled):
        after(**absurd)


def test_names_are_cut_and_cannot_steer_a_terminal():
    assert (
        after(watchers=[{"id": "w", "name": "\x1b[2J" + "x" * 99}]).watchers[0].name == "\ufffd[2J" + "x" * 16
    )


def test_an_overlong_log_and_lobby_are_cut():
    state = msgpack.unpackb(encode(EXAMPLES[2]))["state"]
    assert len(decoded(t="snapshot", seq=0, state=state, log=[{"kind": "seats"}] * 500).log) == 50
    listing = {"code": "BCDF", "rules": "printed", "phase": "waiting", "names": [], "watchers": ["a", "b"]}
    assert [table.watchers for table in decoded(t="lobby", tables=[listing] * 500).tables] == [2] * 50


@pytest.mark.parametrize("frame", [b"", b"\xc1", b"\x90", b"\x91" * 5000, "text"], ids=lambda f: repr(f[:2]))
def test_junk_is_garbled(frame):
    with pytest.raises(Garbled):
        decode_message(frame)


def test_deep_nesting_under_an_unknown_key_is_harmless():
    frame = b"\x83\xa1t\xa5error\xa4code\xa1x\xa4deep" + b"\x91" * 1000 + b"\x01"
    assert decode_message(frame) == Error("x")


def check_is_usable(frame):
    """Whatever decodes can be printed and played with."""
    with suppress(Garbled):
        message = decode_message(frame)
        shown = message
        if isinstance(message, Delta):
            shown = message.ev, apply_delta(STATE, message)
        for _, part in places(msgspec.to_builtins(shown)):
            assert not isinstance(part, str) or not set(part) & set("\x1b\x9b\u202e\n\0")
        state = shown[1] if isinstance(message, Delta) else getattr(message, "state", None)
        if state and state.is_playing:
            assert [rules.roll(state.game, die)[1].die for die in rules.FACES] == list(rules.FACES)


@seeded(300)
@given(st.sampled_from(EXAMPLES), st.binary(max_size=3), st.integers(0, 300))
def test_any_bytes_are_usable_or_garbled(message, noise, place):
    good = encode(message)
    place %= len(good)
    check_is_usable(good[:place] + noise + good[place + len(noise) :])


@seeded(400)
@given(st.sampled_from(EXAMPLES), st.data(), anything)
def test_a_message_with_any_part_replaced_is_usable_or_garbled(message, data, value):
    part = fields = msgpack.unpackb(encode(message))
    *path, last = data.draw(st.sampled_from([path for path, _ in places(fields) if path]))
    for key in path:
        part = part[key]
    part[last] = value
    check_is_usable(msgpack.packb(fields))


@seeded(300)
@given(st.dictionaries(st.sampled_from(TableState.__struct_fields__), anything, max_size=2))
def test_a_delta_that_sets_anything_is_usable_or_garbled(changed):
    check_is_usable(msgpack.packb({"t": "delta", "seq": 1, "ev": {"kind": "seats"}, "set": changed}))
