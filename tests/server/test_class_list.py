"""Class lists as teachers have them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesoro_protocol.desk_commands import ReadList
from tesoro_protocol.errors import Refusal
from tesoro_protocol.text import tidy_name
from tesoro_server.desk.class_list import read
from tests.support.seeded import seeded

FIRST = ("Anna", "Łukasz", "Zofia", "Jan")
WHOLE = ("Anna Bąk", "Łukasz Śliwa", "Zofia Żak", "Jan Lista")
PAIRS = [name.split() for name in WHOLE]


def lines(pattern, end="\n"):
    return "".join(pattern.format(*pair, n=number) + end for number, pair in enumerate(PAIRS, 1))


def notes(found):
    return [(note.line, note.why, note.name or note.text) for note in found.notes]


@pytest.mark.parametrize(
    "text",
    [
        *(lines("{} {}", end) for end in ("\n", "\r\n", "\r", "\n\n \n", ", ", ";", ",\n", ";;\n", "\t")),
        *(
            lines(start + "{} {}")
            for start in ("{n}. ", "{n}.", "{n}) ", "{n} ", "{n}\t", "{n};", "{n} - ", "• ", "\t")
        ),
        *(lines(f"{{}}{gap}{{}}") for gap in (",", ", ", ";", "\t", "\u00a0", "     ")),
        *(
            lines(row)
            for row in ('"{}","{}"', '"{}, {}"', "{n};{}, {}", "{} {};4b;x{n}@school.example", '"{}\n{}"')
        ),
        lines("{n}. {} {}", " "),
        "\ufeff" + lines("{} {}"),
        "Name\n" + lines("{} {}") + "Total: 4\n",
        "Nazwisko i imię ucznia\n" + lines("{} {}"),
        "Pupil’s name\n" + lines("{} {}"),
        "Obecność 12.03\n" + lines("{} {}"),
        lines("Grupa {n}\n{} {}"),
        lines("{} {} <x{n}@school.example>", "; "),
        lines('"{}, {}" <x{n}@school.example>', "; "),
        "Girls\tBoys\nAnna Bąk\tŁukasz Śliwa\nZofia Żak\tJan Lista",
        "Class 4b\n\n" + lines("{} {}"),
        "Mrs Brown's class\n" + lines("{} {}"),
        "Otters\n" + lines("{n}. {} {}"),
        "Autumn term\n" + lines("{},{}"),
        "Class 4b: " + lines("{} {}", ", "),
        "sep=;\nLista uczniów klasy 4b;;;\n;;;\nLp.;Nazwisko;Imię;Płeć\n"
        + lines("{n};{1};{0};K")
        + "Razem;4;;\n",
        "First name,Surname,Teacher\n" + lines("{},{},Mrs Brown {n}"),
        "Surname\tName\n" + lines("{1}\t{0}"),
        "| No | Name |\n|---|---|\n" + lines("| {n} | {} {} |"),
        "```csv\n" + lines("{},{}") + "```",
        lines("{},{},girl"),
        "Anna Bąk;Łukasz Śliwa\nZofia Żak;Jan Lista",
        "1. Anna Bąk     3. Łukasz Śliwa\n2. Zofia Żak    4. Jan Lista",
    ],
)
def test_the_same_class_however_it_is_laid_out(text):
    assert read(ReadList(text=text)).names == WHOLE


@pytest.mark.parametrize(
    "text",
    [
        "Anna, Łukasz, Zofia, Jan",
        "Anna; Łukasz, Zofia; Jan",
        "Imię:\nAnna\nŁukasz\nZofia\nJan",
        "Anna,Łukasz,Zofia\nJan",
    ],
)
def test_first_names_alone(text):
    assert read(ReadList(text=text)).names == FIRST


def test_a_pupil_whose_name_could_be_a_title_stays():
    assert read(ReadList(text="Page\nAnna\nLista Kowal\nJan\nRok")).names == (
        "Page",
        "Anna",
        "Lista Kowal",
        "Jan",
        "Rok",
    )


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "windows-1250", "iso-8859-2"],
)
def test_any_encoding(encoding):
    found = read(ReadList(data=lines("{} {}", "\r\n").encode(encoding)))
    assert found.names == WHOLE and encoding.startswith(found.encoding)


def test_western_names_from_windows():
    assert read(ReadList(data="João\nIñigo\nZoë".encode("windows-1252"))).names == ("João", "Iñigo", "Zoë")


def test_two_columns_of_first_names_are_a_guess_that_can_be_overruled():
    text = "Anna, Łukasz\nZofia, Jan"
    assert read(ReadList(text=text)).ambiguous
    assert read(ReadList(text=text, layout="cells")).names == FIRST


def test_all_that_is_left_out_or_changed_is_told():
    found = read(
        ReadList(text="Name;Class\nOla;4b\nola;4b\n;4b\nAleksandra Wiśniewska-Kowalska;4b\nA\x1b[1m;4b")
    )
    assert notes(found) == [
        *(
            (1, "heading", "Name;Class"),
            (2, "column", "4b"),
            (3, "numbered", "ola 2"),
            (4, "not_a_name", ";4b"),
        ),
        *((5, "shortened", "Aleksandra Wiśniews."), (6, "not_a_name", "A\ufffd[1m")),
    ]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        *(({"text": text}, "empty") for text in ("", " \n;;\n", "Name\n", "1\n2\n")),
        *(
            ({"data": data}, "not_text")
            for data in (b"PK\x03\x04Anna", b"%PDF-1.7", b"Anna\x00\x01 Kowalska")
        ),
        ({"text": "ż" * 50_001}, "too_big"),
        *(({"text": gap.join(f"Pupil {n}" for n in range(251))}, "too_many") for gap in "\n,"),
    ],
)
def test_what_is_no_list_is_refused_with_its_reason(fields, reason):
    with pytest.raises(Refusal) as caught:
        read(ReadList(**fields))
    assert (caught.value.code, caught.value.reason) == ("bad_list", reason)


@seeded(300)
@given(
    st.lists(st.sampled_from([*'\n\n,;\t|" 1.:#?\x00\u0301', "Name", "Imię", "Class 4", "Ann", "x" * 25])),
    st.sampled_from([None, "rows", "cells"]),
)
def test_any_text_gives_valid_and_different_names_or_a_refusal(parts, layout):
    try:
        names = read(ReadList(text="".join(parts), layout=layout)).names
    except Refusal:
        return
    assert [tidy_name(name) for name in names] == list(dict.fromkeys(names))
