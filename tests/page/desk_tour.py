"""Walks through the desk, what pupils see of it, and a tournament. See tour.py."""

from unittest.mock import patch

from playwright.async_api import expect

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tesoro_server.desk import host_computer
from tests.page import classroom
from tests.page.classroom import class_of, is_marked, open_desk, person, upload_list

REGISTER = """Szkoła Podstawowa nr 5;;;;
Nr;Nazwisko;Imię;Data urodzenia;Miejscowość
1;;Ola;2016-03-10;Łódź
2;Jastrzębska-Wilk;Małgorzata;2016-05-01;Gdów
3;Bąk;Łukasz;2016-07-21;Kraków
4;Śliwa;Zofia;2016-01-30;Tarnów
5;Żak;Michał;2016-11-02;Bochnia
Razem: 5;;;;
"""
CLASS_LIST = "Klasa 4b\nLp.;Imię\n1;Ola\n2;Jan\n3;Jan\n4;Aleksandra Wiśniewska-Kowalczyk\n"


async def family(server, devices, **options):
    server.computer.stop = lambda: None
    with patch.object(host_computer, "_SYSTEM", "windows"):  # It has the most steps.
        desk = await classroom.first_view(devices, server, **options)
        await desk.sees(page_words.NOT_REACHED())
        yield "desk-family", desk
        await desk.tap(page_words.NOBODY_CAN_CONNECT())
        await desk.sees(page_words.TRY_ANOTHER_ADDRESS())
        yield "desk-nobody-can-connect", desk
    await desk.tap(page_words.STOP_TESORO())
    yield "desk-stop", desk


async def desk_and_door(server, devices, **options):
    desk = await (await devices.new(**options)).open("#desk=wrong")
    await desk.sees(words.ERRORS["bad_key"]())
    yield "desk-key", desk
    desk = await open_desk(devices, **options)
    yield "desk-empty", desk
    jan, zosia = await server.table("Jan", "Zosia", grace=0)
    await server.table("W" * 20, "Maximilian Alexander")
    tab = await classroom.at_home(devices, **options)
    await jan.post("start", first=zosia.id)
    await zosia.until(lambda: zosia.is_playing)
    await zosia.ws.close()
    await is_marked(desk, "Zosia", "holding_up")
    yield "desk-tables", desk
    await desk.page.locator(".calls button").click()
    yield "desk-table", desk
    await desk.tap("Zosia")
    yield "desk-person", desk
    await desk.tap(page_words.HAND_OVER())
    yield "desk-hand-over", desk
    await desk.tap(page_words.CLOSE(), page_words.WATCH_TABLE(code=jan.code))
    await desk.is_on("game")
    yield "desk-watching", desk
    await desk.tap(page_words.BACK_TO_DESK(), page_words.PAUSE_ALL())
    await tab.sees(words.ALL_PAUSED())
    yield "all-paused", tab
    await person(desk, "Ola").click()
    await desk.tap(page_words.REMOVE())
    yield "desk-remove", desk
    await desk.tap(page_words.REMOVE_AND_LOCK())
    await tab.sees(words.ERRORS["removed"]())
    yield "removed", tab
    asker = await (await devices.new(**options)).open()
    await asker.tap(words.I_WAS_PLAYING())
    await asker.type(page_words.YOUR_NAME(), "Jan")
    await desk.sees(page_words.ASKS_FOR_NAME(name="Jan"))
    yield "asking", asker
    yield "desk-request", desk


async def class_list(server, devices, **options):
    desk = await open_desk(devices, **options)
    await desk.tap(page_words.NAMES())
    yield "desk-names", desk
    await desk.tap(page_words.NAME_MODES["list"](), page_words.READ_LIST())
    await desk.sees(page_words.LIST_PROBLEMS["empty"]())
    yield "desk-list", desk
    rows = [f"{number};{name}\n" for number, name in enumerate(class_of(27)[1:], 5)]
    await desk.page.get_by_role("textbox").fill(CLASS_LIST + "".join(rows))
    await desk.tap(page_words.READ_LIST())
    await desk.sees(page_words.IS_THIS_YOUR_CLASS())
    yield "desk-preview", desk
    await desk.tap(words.BACK())
    await upload_list(desk, REGISTER.encode("cp1250"))
    await desk.sees(page_words.LIST_IN_DOUBT())
    yield "desk-preview-in-doubt", desk
    await desk.tap(page_words.USE_LIST())
    await is_marked(desk, "Ola", "missing")
    tab = await (await devices.new(**options)).open()
    await tab.sees(words.PICK_NAME())
    yield "pick-name", tab
    await tab.tap("Ola")
    await is_marked(desk, "Ola", "idle")
    yield "desk-class", desk


async def tournament(server, devices, size=10, **options):
    server.vary_dice()
    desk = await open_desk(devices, **options)
    await desk.tap(page_words.NEW_TOURNAMENT())
    yield "desk-new-tournament", desk
    await desk.tap(page_words.CLOSE())
    bare, code = await classroom.open_tournament(server)
    screen = await classroom.open_big_screen(devices, **options)
    pupils = await classroom.enter(server, code, class_of(size - 1))
    tab = await classroom.at_home(devices, **options)
    await expect(tab.button(words.ENTER_TOURNAMENT())).to_be_visible()
    yield "home-with-tournament", tab
    await tab.tap(words.ENTER_TOURNAMENT())
    await tab.is_on("entry")
    yield "entered", tab
    await screen.sees(words.ENTRANTS(count=size))
    yield "big-gathering", screen
    yield "desk-open", desk
    await desk.tap(page_words.START_ROUND(round=1))
    await tab.is_on("game")
    await desk.tap(page_words.FINISH_ROUND())
    yield "desk-finish", desk
    await desk.tap(page_words.FINISH_ROUND())
    await tab.sees(words.WHAT_NEXT["round"]())
    yield "round-result", tab
    await tab.tap(words.TOURNAMENT())
    yield "between-rounds", tab
    await screen.sees(words.TOURNAMENT_PHASES["between"](round=1, rounds=2))
    await classroom.order(bare, "set_interval", interval=600)
    await expect(screen.page.get_by_role("timer")).to_be_visible()
    yield "big-scores", screen
    await desk.tap(page_words.START_ROUND(round=2))
    await pupils[0].until(lambda: pupils[0].is_playing)
    await classroom.order(bare, "finish_table", code=pupils[0].code)
    for shown in (screen, desk):
        await expect(shown.page.locator(".boat.finished")).to_have_count(1)
    yield "big-round", screen
    yield "desk-round", desk
    await desk.tap(page_words.TOURNAMENT_OPTIONS())
    yield "desk-options", desk
    await desk.tap(page_words.END_TOURNAMENT(), page_words.END_TOURNAMENT())
    await expect(screen.page.locator(".podium")).to_be_visible()
    yield "big-podium", screen
    await tab.tap(words.TOURNAMENT())
    yield "tournament-over", tab
    yield "desk-over", desk
    await desk.tap(page_words.RESULTS(), page_words.RECORD_NAMES())
    await expect(desk.page.locator(".searchable button").first).to_be_visible()
    yield "desk-record", desk
    await tab.tap(words.MENU(), words.THE_RECORD(), words.RECORD_PAGES["tournaments"]())
    await expect(tab.page.locator(".finished-tournament")).to_be_visible()
    yield "tournaments", tab


DESK_WALKS = [family, desk_and_door, class_list, tournament]
