"""The download, used as a host would use it. `python3 run.py check-windows` runs this, with Wine booted."""

import asyncio
import io
import shutil
import signal
import socket
import struct
import subprocess
import time
from contextlib import asynccontextmanager
from urllib.parse import unquote, urlsplit

import openpyxl
import pytest

from tesoro_protocol import DEFAULT_PORT
from tests.support.browser import Devices, chromium
from tests.support.sockets import HANDSHAKE, Endpoint
from tests.support.waiting import until
from tests.windows import wine

HOME = wine.DRIVE / "Moje gry, zażółć gęślą jaźń"
LOCAL = ["--host", "127.0.0.1", "--no-announce", "--bot-delay", "0"]


@pytest.fixture(scope="module", autouse=True)
def unpacked():
    wine.unpack(HOME.name)


@pytest.fixture(autouse=True)
def new_user():
    for folder in wine.DRIVE.glob("users/*/AppData/Local/tesoro"):
        shutil.rmtree(folder)
    wine.OPENED.write_text("")


class Program:
    """A program of the download, with a keyboard that types only when told."""

    def __init__(self, process):
        self.process, self.output = process, ""
        self.reader = asyncio.create_task(self._read())

    async def _read(self):
        while chunk := await self.process.stdout.read(4096):
            self.output += chunk.decode(errors="replace")

    async def says(self, text):
        await until(lambda: text in self.output or self.reader.done(), 60)
        assert text in self.output

    async def exit_code(self):
        await asyncio.wait_for(self.reader, 120)
        return await self.process.wait()

    async def waits_for_enter(self):
        await self.says("Enter")
        await asyncio.sleep(1)
        assert self.process.returncode is None
        self.process.stdin.write(b"\r\n")
        assert await self.exit_code() == 1


@asynccontextmanager
async def started(name, *flags, folder=HOME / "Tesoro", **env):
    """Killed at the end, with no chance to tidy up. The test fails if it prints a traceback."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(
        "wine", folder / name, *flags, cwd=HOME, env=wine.ENV | env, **pipes
    )
    program = Program(process)
    try:
        yield program
    finally:
        if process.returncode is None:
            process.kill()
        await program.exit_code()
    assert "Traceback" not in program.output, program.output


async def run(name, *flags, code=0, **env):
    async with started(name, *flags, **env) as program:
        assert await program.exit_code() == code, program.output
    return program.output


class Host(Endpoint):
    """The server whose desk was opened in the browser."""

    def __init__(self, program, link):
        super().__init__(urlsplit(link).port)
        self.program, self.link = program, link

    async def desk(self):
        desk = await self.connect("", desk=unquote(self.link.partition("desk=")[2]))
        assert desk.got("desk")
        return desk

    async def game(self, **options):
        """Ola and Jan, with their game begun."""
        players = await self.table("Ola", "Jan", **options)
        await players[0].post("start", first=players[0].id)
        for player in players:
            await player.until(lambda player=player: player.is_playing)
        return players

    async def finish_a_game(self):
        await asyncio.gather(*(player.play() for player in await self.game()))


@asynccontextmanager
async def double_click(*flags, **env):
    wine.OPENED.write_text("")
    async with started("Tesoro.exe", *LOCAL, *flags, **env) as program:
        await until(lambda: wine.OPENED.read_text() or program.reader.done(), 60)
        assert wine.OPENED.read_text(), program.output
        host = Host(program, wine.OPENED.read_text().strip())
        try:
            yield host
        finally:
            host.hang_up()


async def move(player):
    step = player.state["step"]
    await player.post("roll", step=step)
    await player.until(lambda: player.state["step"] > step)


def position(player):
    return {field: player.state[field] for field in ("code", "step", "turn", "chest", "gold", "pirates")}


async def test_from_a_double_click_to_a_whole_game_in_a_browser(capsys):
    async with chromium() as browser:
        began = time.monotonic()
        async with double_click() as host:
            await host.desk()
            answered = time.monotonic() - began
            devices = Devices(browser, host.port)
            desk = await devices.new(viewport={"width": 1280, "height": 720})
            await desk.page.goto(host.link)
            await desk.page.locator("img[src*='qr.svg']").first.evaluate("(image) => image.decode()")
            drawn = time.monotonic() - began
            (jan,) = await host.table("Jan")
            phone = await (await devices.new()).sit(jan.code)
            await jan.until(lambda: len(jan.names) == 2)
            await jan.post("start")
            await jan.until(lambda: jan.is_playing)
            result, _ = await asyncio.gather(jan.play(), phone.play())
            await phone.sees(result["names"][result["winners"][0]], ".headline")
            await devices.close()
    with capsys.disabled():
        print(f"\nThe desk answered after {answered:.1f} s, and its QR code was drawn after {drawn:.1f} s.")


async def test_a_game_goes_on_after_a_kill():
    async with double_click() as host:
        ola, _ = await host.game()
        await move(ola)
    async with double_click() as again:
        back = await again.connect("Ola", token=ola.token)
        assert again.link == host.link and position(back) == position(ola)
    assert any(wine.DRIVE.glob("users/*/AppData/Local/tesoro/server/desk.key"))


async def test_the_solver_and_the_workbook_work_whatever_another_python_has_set():
    (HOME / "random.py").write_text("raise SystemExit('the wrong random.py')")
    others = {"PYTHONPATH": wine.windows_path(HOME), "PYTHONHOME": "C:\\nowhere", "PYTHONIOENCODING": "none"}
    async with double_click(**others) as host:
        ola, jan = await host.game(hints=True)
        await until(lambda: ola.state["odds"], 120)
        assert sum(ola.state["odds"]["win"]) == pytest.approx(1, abs=0.01)
        await asyncio.gather(ola.play(), jan.play())
        desk = await host.desk()
        await desk.post("download")
        await desk.until(lambda: desk.got("workbook") or desk.got("error"))
        answer = await host.fetch("/" + desk.got("workbook")[0]["url"])
    book = openpyxl.load_workbook(io.BytesIO(answer.body))
    assert {"Ola", "Jan"} <= {cell for sheet in book for row in sheet.values for cell in row}


async def test_a_backup_made_during_play_carries_on_in_another_folder():
    async with double_click() as host:
        ola, jan = await host.game()
        await move(ola)
        await run("tesoro-server.exe", "--backup", "kopia żółta.tesoro", "--overwrite")
        saved = position(ola)
        await asyncio.gather(ola.play(), jan.play())
    await run("tesoro-server.exe", "--restore", "kopia żółta.tesoro", "--data", "nowy żagiel")
    async with double_click("--data", "nowy żagiel") as restored:
        assert urlsplit(restored.link).fragment == urlsplit(host.link).fragment
        assert position(await restored.connect("Ola", token=ola.token)) == saved


@pytest.mark.parametrize("by", ["the desk", "Ctrl+C"])
async def test_it_stops_cleanly(by):
    async with double_click() as host:
        await host.game()
        if by == "the desk":
            await (await host.desk()).post("stop_server")
        else:
            host.program.process.send_signal(signal.SIGINT)
        assert await host.program.exit_code() == 0
        await host.program.says("every game is saved")


async def test_a_second_double_click_opens_the_one_that_is_running():
    async with double_click() as host, double_click() as second:
        assert second.link == host.link and await second.program.exit_code() == 0
        await host.desk()


async def test_a_taken_port_gives_way_to_another_which_is_kept():
    with socket.create_server(("127.0.0.1", DEFAULT_PORT)):
        async with double_click() as host:
            await host.desk()
    async with double_click() as later:
        assert later.port == host.port != DEFAULT_PORT


async def test_a_failure_stays_on_the_screen():
    (HOME / "plik").touch()
    async with started("Tesoro.exe", *LOCAL, "--data", "plik") as program:
        await program.says("plik")
        await program.waits_for_enter()


async def test_started_from_inside_the_zip_it_says_to_extract_it():
    shutil.copy(HOME / "Tesoro" / "Tesoro.exe", HOME)
    async with started("Tesoro.exe", *LOCAL, folder=HOME) as program:
        await program.says("Extract the zip first")
        await program.waits_for_enter()


async def test_reset_connections_leave_no_traceback():
    async with double_click() as host:
        for sent in [b"", b"GET /", HANDSHAKE] * 20:
            with socket.create_connection(("127.0.0.1", host.port)) as link:
                link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                link.sendall(sent)
                await asyncio.sleep(0.01)
        await host.finish_a_game()


async def test_an_export_over_an_open_file_says_to_close_it():
    async with double_click() as host:
        await host.finish_a_game()
    await run("tesoro-server.exe", "--export", "gry.xlsx")
    hold = "with open('gry.xlsx'): input('held')"
    async with started("python/python.exe", "-c", hold) as spreadsheet:
        await spreadsheet.says("held")
        said = await run("tesoro-server.exe", "--export", "gry.xlsx", "--overwrite", code=1)
    assert "close" in said.lower()


async def test_the_bot_and_the_terminal_client_run():
    (HOME / "śmiały.py").write_text("def choose(game):\n    return 'roll'\n")
    assert "Chance to win" in await run("tesoro-bot.exe", "measure", "śmiały.py", "--games", "20")
    async with started("tesoro-client.exe", "--plain", "--solo", "--lang", "en") as client:
        await client.says("Captain")


async def test_the_terminal_client_draws_its_full_screen():
    """Into a picture, since Wine's console shows nothing of it."""
    script = "import sys, tesoro_client.cli as cli; sys.stdin.isatty = lambda: True; cli.main()"
    to_a_picture = {
        "TEXTUAL_DRIVER": "textual.drivers.headless_driver:HeadlessDriver",
        "TEXTUAL_SCREENSHOT": "10",
        "TEXTUAL_SCREENSHOT_FILENAME": "screen.svg",
    }
    await run("python/python.exe", "-c", script, "--solo", "--lang", "en", **to_a_picture)
    assert "Roll" in (HOME / "screen.svg").read_text(encoding="utf-8")
