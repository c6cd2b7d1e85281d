"""What a client sends, to bytes and back."""

from contextlib import suppress

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesoro_protocol import commands as c
from tesoro_protocol.codec import decode_command, encode
from tesoro_protocol.errors import Refusal
from tests.support.seeded import anything, seeded

EXAMPLES = [
    *(c.Hello(1, "Ann", "token", "password"), c.Create(rules="harbour", clock=600), c.Configure(grace=0)),
    *(c.Join(), c.Watch("BCDF"), c.Leave(ref=3), c.AddBot("easy"), c.Kick("a"), c.Reseat("a", "b")),
    *(c.Start("a"), c.Roll(0), c.Stop(9), c.Say("hi"), c.Review(bytes(32), False)),
    *(c.Configure(paused=False), c.Claim("a"), c.Claim(), c.Ping(ref=1), c.SetName("Ola"), c.SetLook(3)),
]


def refusal_of(frame):
    with pytest.raises(Refusal) as caught:
        decode_command(frame)
    return caught.value


def test_a_roll_is_the_documented_bytes():
    assert encode(c.Roll(step=7)).hex(" ") == "82 a1 74 a4 72 6f 6c 6c a4 73 74 65 70 07"


def test_every_command_comes_back_as_it_went():
    assert {type(command) for command in EXAMPLES} == set(c.COMMANDS)
    assert [decode_command(encode(command)) for command in EXAMPLES] == EXAMPLES


def test_unknown_keys_are_ignored_and_nil_is_absent():
    assert decode_command(msgpack.packb({"t": "join", "code": None, "new": [{"x": 1}]})) == c.Join()


@pytest.mark.parametrize(
    "fields",
    [
        *({}, {"t": "dance"}, {"t": 1}, {"t": ["roll"]}, {"t": b"leave"}, {"t": "welcome"}, {"t": "roll"}),
        *({"t": "roll", "step": step} for step in (True, 1.0, "1", None)),
        *({"t": "create", "clock": clock} for clock in (-1, 601, 1.5, True)),
        *({"t": "create", "grace": 3601}, {"t": "create", "rules": "house"}, {"t": "create", "private": 1}),
        *({"t": "add_bot", "level": "hard"}, {"t": "say", "text": b"hi"}, {"t": "review", "commit": "AAAA"}),
        *({"t": "hello", "name": "Ann"}, {"t": "hello", "v": True, "name": "Ann"}),
    ],
    ids=str,
)
def test_a_missing_mistyped_or_out_of_range_field_is_refused_with_the_ref(fields):
    refusal = refusal_of(msgpack.packb({**fields, "ref": 5}))
    assert (refusal.code, refusal.ref) == ("bad_message", 5)


@pytest.mark.parametrize("ref", [True, "1", 1.0])
def test_a_ref_that_is_no_integer_is_refused_and_not_echoed(ref):
    refusal = refusal_of(msgpack.packb({"t": "leave", "ref": ref}))
    assert (refusal.code, refusal.ref) == ("bad_message", None)


JUNK = {
    "empty": b"",
    "a reserved byte": b"\xc1",
    "a list": b"\x90",
    "cut short": encode(c.Roll(7))[:-1],
    "two maps": encode(c.Roll(7)) * 2,
    "an integer key": b"\x81\x01\x01",
    "a list as a key": b"\x81\x90\x01",
    "bad UTF-8": b"\x81\xa1t\xa1\xff",
    "deep": b"\x91" * 4096,
    "huge lengths": b"\xdd\xff\xff\xff\xff" * 800,
}


@pytest.mark.parametrize("kind", JUNK)
def test_junk_is_a_bad_message(kind):
    assert refusal_of(JUNK[kind]).code == "bad_message"


def test_another_version_is_told_so_whatever_its_fields():
    assert refusal_of(msgpack.packb({"t": "hello", "v": 2, "who": 1})).code == "bad_version"


def test_a_hello_keeps_its_secrets_out_of_crash_reports():
    assert "hush" not in repr(c.Hello(1, "Ann", "hush", "hush"))


@seeded(300)
@given(st.binary(max_size=40), st.sampled_from(EXAMPLES), st.integers(0, 30))
def test_any_bytes_give_a_command_or_a_refusal(noise, command, place):
    good = encode(command)
    for frame in (noise, good[:place] + noise[:2] + good[place + 2 :]):
        with suppress(Refusal):
            assert type(decode_command(frame)) in c.COMMANDS


@seeded(300)
@given(st.sampled_from(EXAMPLES), st.data())
def test_any_map_gives_a_valid_command_or_a_refusal_that_is_safe_to_print(command, data):
    keys = st.sampled_from([*command.__struct_fields__, "t", b"t", "\x1b"])
    fields = msgpack.unpackb(encode(command)) | data.draw(st.dictionaries(keys, anything, max_size=2))
    try:
        decoded = decode_command(msgpack.packb(fields))
    except Refusal as refusal:
        assert refusal.text.isprintable()
    else:
        assert decode_command(encode(decoded)) == decoded
