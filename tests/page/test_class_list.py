"""What only a browser shows of a class list: files, the keyboard, and cells as text."""

import io

import openpyxl
import pytest
from playwright.async_api import expect

from tesoro_client.wording import page as page_words
from tests.page.classroom import is_marked, open_desk, upload_list

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def at_the_list(devices):
    desk = await open_desk(devices)
    await desk.tap(page_words.NAMES(), page_words.NAME_MODES["list"]())
    return desk


async def shows(desk, *names):
    boxes = desk.page.locator(".list-names input")
    await expect(boxes).to_have_count(len(names))
    for index, name in enumerate(names):
        await expect(boxes.nth(index)).to_have_value(name)


async def test_a_file_is_refused_with_advice_or_shown_in_the_alphabet_that_is_tapped(devices):
    desk = await at_the_list(devices)
    await upload_list(desk, b"Ola\n" * 30_000)
    await desk.sees(page_words.LIST_PROBLEMS["too_big"]())
    await upload_list(desk, b"PK\x03\x04\x00\x00workbook")
    await desk.sees(page_words.LIST_PROBLEMS["not_text"]())
    await upload_list(desk, "Bjørg\r\nIda".encode("cp1252"))
    await desk.tap("Bjшrg windows-1251")
    await shows(desk, "Bjшrg", "Ida")
    await desk.tap("Bjørg windows-1252")
    await shows(desk, "Bjørg", "Ida")


async def test_a_workbook_is_chosen_from_by_keyboard_and_its_cells_stay_text(devices):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Oak")
    for row in (["Forename", "Surname"], ["Ida", "Lenz"], ["<img src=x>", "Roth"], ["Udo", "Falk"]):
        sheet.append(row)
    book.save(saved := io.BytesIO())
    desk = await at_the_list(devices)
    await upload_list(desk, saved.getvalue())
    await expect(desk.button(page_words.USE_LIST())).to_be_focused()
    await desk.tap("Oak")
    await expect(desk.page.get_by_role("cell", name="<img src=x>", exact=True)).to_be_visible()

    await desk.page.locator(".list-grid thead button").first.focus()
    for key in ("ArrowRight", "Space"):
        await desk.page.keyboard.press(key)
    await shows(desk, "Ida", "Udo")
    for key in ("Tab", "End", "Space"):
        await desk.page.keyboard.press(key)
    await shows(desk, "Ida")
    await desk.page.get_by_label(page_words.NAME_NUMBER(number=1)).press_sequentially("Big ")
    await desk.tap(page_words.USE_LIST())
    await expect(desk.page.locator("dialog")).to_have_count(0)
    await is_marked(desk, "Big Ida", "missing")
