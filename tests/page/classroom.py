"""A teacher's desk, a big screen and pupils, on the page or on bare sockets."""

from playwright.async_api import expect

from tesoro_client import wording as words
from tesoro_client.wording import page as page_words
from tesoro_client.wording import page_desk as desk_words
from tesoro_protocol.messages import ServerAddress
from tests.page.game_server import DESK_KEY
from tests.support.browser import SIZES

ADDRESSES = (ServerAddress("192.168.1.20:5272"), ServerAddress("10.8.0.6:5272", "VPN"))
FIRST_NAMES = """
    Jan Zosia Antek Maja Franek Hania Staś Lena Kuba Julia Szymon Alicja Filip Oliwia Mikołaj Nina
    Wojtek Emilia Ignacy Laura Leon Marysia Nikodem Wiktoria Tymon Gabrysia Aleksander Łucja Bartłomiej
"""


def class_of(size):
    """Different names, none of them Ola."""
    surnames = ["", " Kowalczyk", " W.", " Nowak", " Z.", " Mazur", " K."]
    return [name + surname for surname in surnames for name in FIRST_NAMES.split()][:size]


async def open_desk(devices, **options):
    desk = await (await devices.new(viewport=SIZES["desktop"], **options)).open(f"#desk={DESK_KEY}")
    await desk.is_on("desk")
    if await desk.page.locator(".for-family").count():
        await desk.tap(desk_words.TEACHERS_TOOLS())
    return desk


async def first_view(devices, server, **options):
    """The desk on the server's own computer, before any other device has come."""
    server.computer.is_reached = False
    server.computer.set_addresses(ADDRESSES)
    desk = await devices.new(**{"viewport": SIZES["desktop"], **options})
    desk.root = f"http://127.0.0.1:{server.port}/"
    return await desk.open(f"#desk={DESK_KEY}")


async def open_big_screen(devices, **options):
    return await (await devices.new(viewport=SIZES["desktop"], **options)).open("?screen")


async def bare_desk(server):
    return await server.connect("Desk", desk=DESK_KEY)


async def order(desk, t, **fields):
    """Send a command from a bare desk, and wait until it is done."""
    ref = len(desk.inbox)
    await desk.post(t, ref=ref, **fields)
    await desk.until(lambda: any(message.get("ref") == ref for message in desk.inbox))
    assert not desk.got("error")


async def open_tournament(server, rounds=2, **options):
    """Returns a bare desk, and the tournament's code. There is no clock to race the test."""
    desk = await bare_desk(server)
    await order(desk, "new_tournament", rounds=rounds, **{"clock": 0, "grace": 0, **options})
    await desk.until(lambda: desk.lobby["tournament"])
    return desk, desk.lobby["tournament"]["code"]


async def enter(server, code, names):
    pupils = [await server.connect(name) for name in names]
    for pupil in pupils:
        await pupil.post("join", code=code)
    for pupil in pupils:
        await pupil.until(lambda pupil=pupil: pupil.got("tournament"))
    return pupils


async def enter_on_page(devices, code, name="Ola", **options):
    tab = await (await devices.new(**options)).open(f"?table={code}")
    await tab.type(page_words.YOUR_NAME(), name)
    await tab.sees(words.YOU_ARE_IN(name=name))
    return tab


async def at_home(devices, name="Ola", **options):
    tab = await (await devices.new(**options)).open()
    await tab.type(page_words.YOUR_NAME(), name)
    await tab.sees(page_words.HELLO(name=name))
    return tab


def person(desk, name):
    return desk.page.locator(".person").filter(has=desk.page.get_by_text(name, exact=True))


async def is_marked(desk, name, state):
    await expect(person(desk, name)).to_contain_class(f"is-{state}")


async def upload_list(desk, data):
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": data}
    await desk.page.get_by_label(desk_words.CHOOSE_FILE(), exact=True).set_input_files(file)
