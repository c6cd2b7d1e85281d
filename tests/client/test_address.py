import pytest

from tesoro_client.model.play_options import PlayOptions
from tesoro_client.net.address import Address, is_loopback, parse_address
from tesoro_client.presenters.home import dial
from tesoro_client.presenters.typed import parse_code, parse_name

HOME = Address("192.168.1.20", 5272)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.20", HOME),
        ("192.168.1.20:5272", HOME),
        ("  192.168.1.20 : 5272\r\n", HOME),
        ("192.168.1.20 5272", HOME),
        ("192.168.001.020:", HOME),
        ("HTTP://192.168.1.20:5272/", HOME),
        ("tesoro-client 192.168.1.20:5272.", HOME),
        ("`tesoro-client 192.168.1.20:5272`", HOME),
        ('\ufeff"192.168.1.20：5272"\u200b\u00a0', HOME),
        ("ws://Attic.Local:80/games/Tesoro/#top", Address("attic.local", 80, False, "/games/Tesoro/")),
        ("attic/tesoro", Address("attic", 5272, False, "/tesoro")),
        ("https://attic/tesoro/?table=BCDF", Address("attic", 443, True, "/tesoro/")),
        ("http://attic/tesoro/", Address("attic", 80, False, "/tesoro/")),
        ("http://attic/?table=BCDF", Address("attic", 80)),
        ("http://192.168.1.20/", HOME),
        ("attic?room=3", Address("attic", 5272, False, "/?room=3")),
        ("http://192.168.1.20:5272/?screen&table=BCDF", HOME),
        ("tesoro-client 192.168.1.20:5272  # Docker", HOME),
        ("WSS://attic", Address("attic", 5272, True)),
        ("https://attic/a b", Address("attic", 443, True, "/a%20b")),
        ("żółw.local", Address("xn--w-uga1v8h.local")),
        ("[::1]:5273", Address("::1", 5273)),
        ("[::1]", Address("::1")),
        ("::1", Address("::1")),
        ("ws://[FE80::1%25eth0]:1/", Address("fe80::1%eth0", 1)),
        ("0.0.0.0:9", Address("127.0.0.1", 9)),
    ],
)
def test_an_address_is_read_as_it_was_meant(typed, meant):
    assert parse_address(typed) == meant
    assert parse_address(str(meant)) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("", "  ", ":5272", "5272", "192.168.1", "192.168.1.300", "my computer", "a..b", "-a", "a" * 64),
        *("host:0", "host:65536", "host:port", "host:-1", "host:٣", "host:1:2", "[::1", "[host]:1", "::g"),
        *("ftp://host", "ws://", "ann:pw@host", "ho\x1b[2Jst", "ho\udcffst"),
    ],
)
def test_an_impossible_address_is_refused_with_an_example(typed):
    with pytest.raises(ValueError, match=r"is not an address.*192\.168\.1\.20:5272") as refusal:
        parse_address(typed)
    assert "\x1b" not in str(refusal.value)


@pytest.mark.parametrize(
    ("query", "table"), [("?table=BCDF", "BCDF"), ("?screen&table=bcdf.", "BCDF"), ("?table=BCDFG", None)]
)
def test_a_link_to_a_table_leads_to_that_table(query, table):
    options = dial(PlayOptions(), f"http://192.168.1.20:5272/{query}").options
    assert (options.address, options.table) == (HOME, table)


def test_loopback_is_known_by_any_of_its_names():
    assert all(map(is_loopback, ["localhost", "127.0.1.1", "::1", "::ffff:127.0.0.1"]))
    assert not any(map(is_loopback, ["attic", "192.168.1.20", "fe80::1%eth0"]))


def test_codes_and_names_are_tidied_or_refused():
    assert parse_code(" b c df\n") == "BCDF"
    assert parse_name("  Zo\u0301fia ") == "Zófia"
    for parse, typed in (
        (parse_code, "BCD"),
        (parse_code, "BCD1"),
        (parse_name, " "),
        (parse_name, "a" * 21),
    ):
        with pytest.raises(ValueError, match=r"four letters|1 to 20"):
            parse(typed)
