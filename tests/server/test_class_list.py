"""Class lists as teachers have them."""

import io
import zipfile
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesoro_protocol.desk_commands import ReadList
from tesoro_protocol.errors import Refusal
from tesoro_protocol.text import tidy_name
from tesoro_server.desk.class_list import read
from tests.support.classroom import DeskPeer
from tests.support.seeded import seeded

FIRST = ("Anna", "Łukasz", "Zofia", "Jan")
WHOLE = ("Anna Bąk", "Łukasz Śliwa", "Zofia Żak", "Jan Lista")
PAIRS = [name.split() for name in WHOLE]


def lines(pattern, end="\n"):
    return "".join(pattern.format(*pair, n=number) + end for number, pair in enumerate(PAIRS, 1))


def workbook(**sheets):
    """Each sheet is a list of rows, or its cells by their addresses."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row) if isinstance(rows, list) else sheet.__setitem__(row, rows[row])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def repacked(data, change, method=zipfile.ZIP_DEFLATED):
    """The workbook with the XML of its first sheet changed."""
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(saved := io.BytesIO(), "w", method) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith("sheet1.xml") else old.read(name))
    return saved.getvalue()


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
        "Our Class\n" + lines("{} {}") + "Page 1 of 1",
        "Form 7C\n" + lines("{} {}") + "Liczba uczniów 4",
        "1. Anna Bąk     3. Łukasz Śliwa\n2. Zofia Żak    4. Jan Lista",
    ],
)
def test_the_same_class_however_it_is_laid_out(text):
    assert read(ReadList(text=text)).names == WHOLE


@pytest.mark.parametrize(
    "text",
    [
        "Given name,Family name,Role\n" + lines("{},{},Student"),
        lines("{},{},Student"),
        lines("{},,{}"),
        lines("☐ {} {}\x00"),
        "№;Прізвище;Ім'я;По батькові\n" + lines("{n};{1};{0};{0}ich"),
        "Elevnr;Fornavn;Etternavn;Gruppe\n" + lines("E10{n};{};{};4B"),
        "Jméno žáka;Datum narození;Místo\n" + lines("{} {};2016-05-0{n};Obec {n}"),
        "key,login,shown,kind\n" + lines("7f-0{n},x{n}@school.example,{} {},Member"),
        "Sent,Who are you?\n" + lines("2026/09/01 9:0{n},{} {}"),
        "Learner,ID,Login,Set,Test 1,Score\n  Out Of,,,,20,(fixed)\n"
        + lines('"{}, {}",7{n},a{n},Set 2,9,45'),
        "School No 5;;\nTutor: Mrs Oak;;\n;;\n#;Child;Born\n" + lines("{n};{} {};0{n}.05.2016"),
        "Name\n" + lines("{} {}") + "Absent today:\n",
        "Who,Joined,Minutes\n" + lines("{} {},9:00,10") + "Anna Bąk,9:15,30\n",
        "<html><table><tr><th>No<th>Child</tr>" + lines("<tr><td>{n}</td><td><b>{}</b>&nbsp;{}</td></tr>"),
    ],
)
def test_a_roster_is_read_by_what_its_cells_look_like(text):
    assert read(ReadList(data=text.encode())).names == WHOLE


@pytest.mark.parametrize(
    "text",
    [
        "Teilnehmer\n" + lines("{} {}"),
        "Oak Primary\nOtters Register\n\n" + lines("{} {}"),
        "Name,Role\nEva Day,Teacher\n" + lines("{} {},Student"),
        "Child,Test\n" + lines("{} {},{n}") + "Average,2",
        lines("{} {} (4b)"),
        "Fornavn,Etternavn\n" + lines("{},{}"),
        "Nr,Ort,Kind\n1,Ulm,Ida Lenz\n2,Kiel,Max Roth\n3,Jena,Udo Falk",
        "Child,ID,Login\n" + lines("{} {},7{n},a{n}") + "Sample Pupil,99,",
        lines("{} {}") + "Absent today:\nOla Kos",
    ],
)
def test_a_guess_that_may_be_wrong_says_so(text):
    assert read(ReadList(text=text)).ambiguous


@pytest.mark.parametrize("text", [lines("{} {}"), "Ola\nJan\nJan\nMaja K.", "ID,Name\n" + lines("{n},{} {}")])
def test_a_plain_list_leaves_no_doubt(text):
    assert not read(ReadList(text=text)).ambiguous


@pytest.mark.parametrize(
    "text",
    [
        "Mary Jo,Pike\n" + lines("{},{}"),
        "Mary Jo Pike\n\n" + lines("{}", "\n\n"),
        "Name,ID,A,B,C,D,E,F\nMary Jo Pike,70\n" + lines("{} {},7{n},1,2,3,4,5,6"),
    ],
)
def test_a_pupil_who_is_a_little_unlike_the_rest_stays(text):
    assert read(ReadList(text=text)).names[0] == "Mary Jo Pike"


def test_a_surname_before_a_comma_keeps_its_first_name():
    assert read(ReadList(text="Name\nKos, Ida\nKos, Ewa\nKos, Ola")).names == (
        "Kos Ida",
        "Kos Ewa",
        "Kos Ola",
    )


def test_long_names_are_shortened_from_the_end_and_stay_apart():
    text = "Jastrzębska Anna Maria\nJastrzębska Zofia Maria\nJastrzębska Anna Marta"
    assert read(ReadList(text=text)).names == (
        "Jastrzębska Anna M.",
        "Jastrzębska Zofia M.",
        "Jastrzębska Anna",
    )


def test_the_answer_has_the_cells_and_the_guess():
    found = read(ReadList(text="No;Surname;Forename\n\n1;Kos;Ida\n2;Gil\n;;\n"))
    assert found.grid == (("No", "Surname", "Forename"), ("", "", ""), ("1", "Kos", "Ida"), ("2", "Gil", ""))
    assert (found.columns, found.skip, found.rows, found.names) == ((2, 1), (0,), (2, 3), ("Ida Kos", "Gil"))


@pytest.mark.parametrize(
    ("choice", "names"),
    [
        ({"columns": (2, 1), "skip": (0, 2)}, ("Ida Kos",)),
        ({"columns": (0, 9), "skip": (99,), "layout": "cells"}, ("No", "1", "2")),
        ({"columns": (2,), "skip": ()}, ("Forename", "Ida")),
        ({"columns": (1,)}, ("Kos", "Gil")),
        ({"skip": (0, 1)}, ("Gil",)),
        ({"columns": ()}, ()),
    ],
)
def test_chosen_columns_and_rows_overrule_the_guess(choice, names):
    assert read(ReadList(text="No;Surname;Forename\n1;Kos;Ida\n2;Gil", **choice)).names == names


def test_a_stray_quote_spoils_no_other_line():
    assert read(ReadList(text='"Anna\nŁukasz\nZofia\nJan')).names == FIRST


def test_a_workbook_is_read_a_sheet_at_a_time_and_its_text_stays_text():
    header = ["No", "Child", "Born"]
    first = [header, *([n, name, date(2016, 5, n)] for n, name in enumerate(WHOLE, 1))]
    data = workbook(Empty=[], Oak=first, Ash=[["007"], ["True"], ["<b>Null</b>"]])
    found = read(ReadList(data=data))
    assert (found.names, found.sheets, found.ambiguous) == (WHOLE, ("Oak", "Ash"), True)
    assert read(ReadList(data=data, sheet=1, columns=(0,), skip=())).names == ("007", "True", "<b>Null</b>")


def test_only_the_corner_of_a_vast_sheet_is_read():
    assert read(ReadList(data=workbook(Oak={"A1": "Ida", "XFD1048576": "x"}))).grid == (("Ida",),)


def test_a_long_run_of_combining_marks_is_cut():
    (row,) = read(ReadList(text="a" + "\u0315\u0316" * 24_000)).grid
    assert len(row[0]) == 200


def test_only_the_desks_own_later_messages_wait_for_a_list(rig):
    desk, (ann, bob) = DeskPeer(rig), rig.table("Ann", "Bob")
    ann.do("start")
    rig.background_seconds = 1
    desk.post("read_list", text="Ida", ref=1)
    desk.post("read_list", text="", ref=2)
    desk.post("ping", ref=3)
    step = ann.state["step"]
    (ann if ann.is_on_turn else bob).move()
    assert ann.state["step"] > step and not any("ref" in message for message in desk.inbox)
    rig.clock.advance(2)
    answers = [(message["t"], message["ref"]) for message in desk.inbox if "ref" in message]
    assert answers == [("class_list", 1), ("error", 2), ("pong", 3)]


def test_any_row_of_the_longest_list_can_be_skipped(rig):
    desk = DeskPeer(rig)
    desk.post("read_list", text="Ida\n" * 1000, skip=list(range(999)), ref=1)
    rig.clock.advance(1)
    assert [message["names"] for message in desk.inbox if "ref" in message] == [["Ida"]]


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


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("João\nIñigo\nZoë", "windows-1252"),
        ("Bjørg Sæbø\nJørn Vik\nSølvi Næs", "windows-1252"),
        ("Оксана Гай\nІван Лис\nЮрій Сова", "windows-1251"),
    ],
)
def test_other_alphabets_from_windows(text, encoding):
    assert read(ReadList(data=text.encode(encoding))).names == tuple(text.splitlines())


def test_a_short_lists_alphabet_is_in_doubt_and_can_be_chosen():
    assert read(ReadList(data=b"Bj\xf8rg")).ambiguous
    found = read(ReadList(data=b"Bj\xf8rg", encoding="windows-1250"))
    assert (found.names, found.encoding, found.ambiguous) == (("Bjřrg",), "windows-1250", False)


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
            (1, "heading", "Name Class"),
            (2, "column", "4b"),
            (3, "numbered", "ola 2"),
            (4, "not_a_name", "4b"),
        ),
        *((5, "shortened", "Aleksandra Wiśniews."), (6, "not_a_name", "A\ufffd[1m 4b")),
    ]


SMALL = workbook(Oak=[["Ida"]])


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        *(({"text": text}, "empty") for text in ("", " \n;;\n", "Name\n", "1\n2\n")),
        *(
            ({"data": data}, "not_text")
            for data in (
                b"PK\x03\x04Anna",
                b"%PDF-1.7",
                b"\xd0\xcf\x11\xe0" + bytes(500),
                b"<?xml ?><Workbook>",
            )
        ),
        ({"data": repacked(SMALL, lambda xml: xml[:-40])}, "not_text"),
        ({"data": repacked(SMALL, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml)}, "not_text"),
        ({"data": repacked(SMALL, bytes, zipfile.ZIP_BZIP2)}, "not_text"),
        ({"data": repacked(SMALL, lambda xml: xml + b" " * 2_000_000)}, "too_big"),
        ({"data": workbook(Oak=[])}, "empty"),
        ({"text": ("Ida" + ",1" * 100 + "\n") * 200}, "too_big"),
        ({"text": "Ida\n" + "1\n" * 1000}, "too_many"),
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
        found = read(ReadList(text="".join(parts), layout=layout))
    except Refusal:
        return
    assert [tidy_name(name) for name in found.names] == list(dict.fromkeys(found.names))
    choice = {"columns": found.columns} if found.layout == "rows" else {"layout": "cells"}
    assert read(ReadList(text="".join(parts), skip=found.skip, **choice)).names == found.names
