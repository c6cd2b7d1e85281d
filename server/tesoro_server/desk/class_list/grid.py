"""Reads pasted text, a text file or a workbook as rows of cells, within the limits on its size."""

import csv
import html
import io
import re
import zipfile
from collections.abc import Sequence

from tesoro_protocol import desk_commands as c
from tesoro_protocol.errors import Refusal
from tesoro_protocol.text import MAX_CHAT, printable, tidy_chat

Grid = tuple[tuple[str, ...], ...]

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", *c.LIST_ALPHABETS)
_DOCUMENT = re.compile(r"\W{0,99}(%PDF|\{\\rtf|MIME-Version:|<[?!]?\w+[\s>])")
_PAIRS = re.compile(r"([^,;\t]+,[^,;\t]+([;\t]|$)){2,}")
_NOISE = re.compile("[\x00\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def refusal(reason: str) -> Refusal:
    return Refusal("bad_list", c.LIST_REFUSALS[reason], reason=reason)


def read_grid(asked: c.ReadList) -> tuple[Grid, str | None, tuple[str, ...]]:
    """The cells, a text file's encoding, and the titles of a workbook's sheets. Raises Refusal."""
    if (asked.text is None) == (asked.data is None):
        raise Refusal("bad_message", "Give `read_list` either `text` or `data`.")
    if len(asked.data or (asked.text or "").encode(errors="replace")) > c.MAX_LIST_BYTES:
        raise refusal("too_big")
    if not asked.data:
        return _grid(_split(asked.text or "")), None, ()
    if asked.data.startswith(b"PK\x03\x04"):
        sheets = _sheets(asked.data)
        return _grid(dict(enumerate(sheets.values())).get(asked.sheet or 0, [])), None, tuple(sheets)
    import chardet  # Here, like openpyxl below, so that the server starts without it.

    # On a short Polish list ISO-8859-2 ties with Windows-1250, which is far more common and sorts after it.
    found = chardet.detect_all(asked.data, include_encodings=_ENCODINGS)
    if not (encoding := asked.encoding or max((e["confidence"], e["encoding"] or "") for e in found)[1]):
        raise refusal("not_text")
    name = re.sub("-(sig|le|be)$", "", encoding.lower().replace("ascii", "utf-8"))
    return _grid(_split(asked.data.decode(encoding, "replace"))), name, ()


def _sheets(data: bytes) -> dict[str, list[tuple[object, ...]]]:
    """The top left corner of each visible sheet that has anything there, by its title."""
    import openpyxl

    try:
        parts = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in parts.filelist) > c.MAX_LIST_UNPACKED:
            raise refusal("too_big")
        # Unpacking stops at the stated size only with these methods, and `testzip` finds a false size.
        if any(part.compress_type > zipfile.ZIP_DEFLATED for part in parts.filelist) or parts.testzip():
            raise refusal("not_text")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        corner = {"max_row": c.MAX_LIST_ROWS + 1, "max_col": c.MAX_LIST_COLUMNS, "values_only": True}
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][: c.MAX_LIST_SHEETS]
        sheets = {_cell(sheet.title): list(sheet.iter_rows(**corner)) for sheet in shown}
    except Exception as error:  # A damaged workbook can make openpyxl raise nearly anything.
        raise error if isinstance(error, Refusal) else refusal("not_text") from None
    return {title: rows for title, rows in sheets.items() if any(map(any, rows))}


def _split(text: str) -> list[list[str]]:
    if _DOCUMENT.match(text):  # Some schools' systems export a web page's table, and name the file .xls.
        if "MIME-" in text or not (rows := re.split(r"(?i)<tr\b", text)[1:]):
            raise refusal("not_text")
        cells = (re.split(r"(?i)<t[dh]\b[^<>]*>", re.split("(?i)</tr", row)[0])[1:] for row in rows)
        return [[html.unescape(re.sub("<[^<>]*>", " ", cell)) for cell in row] for row in cells]
    if not set("\t;,") & set(text):  # Columns may be lined up with spaces, or begin at each number.
        text = re.sub(r"(?<=\S) {2,}", "\t", text) if re.findall(r"[^\d.)\s] {3,}\S", text)[1:] else text
        text = re.sub(r"(?<=[^\W\d]) +(?=\d{1,3}[.)] *[^\W\d])", "\t", text)
    lines = [line + "\n" for line in text.splitlines()]
    uses = {each: sum(each in line.strip() for line in lines) for each in "\t;|,"}
    separator = next((each for each in uses if uses[each] * 2 > max(uses.values())), ",")
    # In a lone line, commas and colons part names too, unless each name has a comma of its own.
    if len(text.strip().splitlines()) == 1 and '"' not in text and not _PAIRS.fullmatch(text.strip()):
        lines = [re.sub(",|(?<=:) ", separator, line) for line in lines]
    try:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # A stray quote must not take the lines after it into its cell.
        return [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]


def _grid(rows: Sequence[Sequence[object]]) -> Grid:
    """Equally long rows, up to the last row and column that have anything."""
    values = ((y, x, value) for y, row in enumerate(rows) if any(row) for x, value in enumerate(row))
    if not (cells := {(y, x): text for y, x, raw in values if raw is not None and (text := _cell(raw))}):
        raise refusal("empty")
    height, width = (max(indexes) + 1 for indexes in zip(*cells, strict=True))
    if height > c.MAX_LIST_ROWS or (height == 1 and width > c.MAX_LIST_COLUMNS):
        raise refusal("too_many")
    size = len("".join(cells.values()).encode())
    if width > c.MAX_LIST_COLUMNS or height * width > c.MAX_LIST_CELLS or size > c.MAX_LIST_BYTES:
        raise refusal("too_big")
    return tuple(tuple(cells.get((y, x), "") for x in range(width)) for y in range(height))


def _cell(value: object) -> str:
    """The text is cut first, since normalising a long run of combining marks takes seconds."""
    return tidy_chat(printable(" ".join(_NOISE.sub("", str(value).strip()[:MAX_CHAT]).split()))) or ""
