"""The installed `tesoro-client`, as a process. Most of these play in its plain mode."""

import os
import subprocess

import pytest

from tesoro_client import wording as words
from tesoro_client.storage.settings import Settings
from tesoro_protocol import __version__
from tesoro_protocol.commands import Join
from tests.support.plain import installed
from tests.support.process import server_process
from tests.support.waiting import until

pytestmark = pytest.mark.slow


def run(*args, typed="", **environ):
    command = [installed("tesoro-client"), "--no-discovery", *args]
    env = {**os.environ, "PYTHONUTF8": "1", **environ}
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=90, env=env)


@pytest.mark.parametrize("name", ["tesoro-client", "tesoro-server"])
def test_both_commands_tell_their_version(name):
    assert subprocess.check_output([installed(name), "--version"], text=True).split() == [name, __version__]


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (["127.0.0.1:99999"], "from 1 to 65535"),
        (["--lang", "pl", "ftp://x"], "to nie jest adres"),
        (["127.0.0.1", "--name", "a\x1b[2Jb"], "1 to 20 characters"),
        (["127.0.0.1", "--table", "12"], "four letters"),
        (["127.0.0.1", "--tls-ca", "no-such.pem"], "Cannot read a certificate"),
        (["127.0.0.1", "--solo"], "leave the address out"),
        (["--watch"], "address too"),
        (["--lang", "xx"], "en (English)"),
        (["--solo"], "add --plain"),
    ],
)
def test_a_command_that_cannot_work_is_refused_before_any_screen(args, complaint):
    ended = run(*args)
    assert ended.returncode and not ended.stdout
    assert complaint in ended.stderr and "Traceback" not in ended.stderr and "\x1b" not in ended.stderr


def test_a_whole_solo_game_and_its_review_through_a_pipe():
    typed = "\ufeffHELP\r\nfaces\nrules\ndance\nstop\nclock 1e9\n" + "r\n" * 200 + "review\nmoves\n"
    ended = run("--plain", "--solo", "--bot-delay", "0", typed=typed)
    assert (ended.returncode, ended.stderr) == (0, "")
    for text in (
        "leave [NAME]: give up",
        "6: a coin for everyone",
        "Djeco",
        '"dance" is not a command',
        "Roll first",
    ):
        assert text in ended.stdout
    for text in (
        "from 0 to 600",
        "Captain rolls",
        " fake",
        "Dice verified",
        "Type figures",
        "Costliest choice",
    ):
        assert text in ended.stdout
    assert "\x1b" not in ended.stdout and "cannot be done" not in ended.stdout
    assert "rolls" not in run("--plain", "--solo").stdout


def test_a_pipe_gets_the_tutorial_only_by_asking_for_it():
    unasked = run("--plain", "--solo", "--bot-delay", "0", typed="r\n")
    assert "Captain rolls" in unasked.stdout and "New to Tesoro" not in unasked.stdout
    asked = run("--plain", "--solo", "--tutorial", "--bot-delay", "0", typed="r\nskip\nr\n")
    assert (asked.returncode, asked.stderr) == (0, "")
    assert asked.stdout.index("Step 2 of 16") < asked.stdout.index("Coco")


def test_typing_that_disagrees_with_the_locale_comes_out_wrong_but_ends_nothing():
    ascii_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert run("--plain", typed="2\nŻaneta\n", **ascii_locale).returncode == 0
    assert Settings().name == "\ufffd\ufffdaneta"


def test_polish_at_one_keyboard_from_the_plain_home_screen():
    typed = "2\nOla\ngracz Zosia\nzasady portowe\nstart zosia\nrzut\nwyjdz\n"
    ended = run("--plain", typed=typed, LANGUAGE="", LC_ALL="pl_PL.UTF-8")
    for text in (
        "Jak masz na imię?",
        "Zasady: portowe",
        "Skarbiec: 28 żetonów",
        "Zosia rzuca",
        "Gra jest zapisana",
    ):
        assert text in ended.stdout, ended.stdout + ended.stderr
    assert "1. Resume: Ola, Zosia" in run("--plain", "--lang", "EN", LANGUAGE="pl").stdout


def test_the_voyage_on_this_computer_has_a_map_and_no_lobby():
    said = run("--plain", "--name", "Ola", typed="7\ntable\njoin\nquick\nnew\n").stdout
    assert "Stop, and stay put. Games against bots use these." in said
    assert said.count("Stars on the voyage") == 2
    assert "lobby" not in said and "A new game begins" not in said


def test_a_captains_verdict_comes_before_the_prompt_for_what_to_do_next():
    said = run(
        "--plain", "--name", "Ola", "--bot-delay", "0", typed="7\ncaptain\n" + "r\n" * 200 + "review\n"
    ).stdout
    verdict = next(each() for each in (words.CHOSE_WELL, words.CHOOSE_BETTER) if each() in said)
    assert said.index(verdict) < said.index(words.PROMPT_AFTER_CAPTAIN())


async def test_two_clients_of_one_name_are_two_players_and_both_outlive_any_kill(plain, tmp_path):
    async with server_process(tmp_path, "--max-rate", 0) as server:
        port = server.port
        first = await plain(f"127.0.0.1:{port}", "--name", "Ann")
        first.type("join")
        await first.says("Type start")
        second = await plain(f"127.0.0.1:{port}", "--name", "Ann")
        second.type("join", "start Ann 2", "r")
        await first.says("Ann 2 rolls")
        await second.kill()
        await first.says("Ann 2 is away")
        second = await plain(f"ws://LOCALHOST:{port}/")
        await second.says("You are back in your seat")
        await first.says("Ann 2 is back")
        await server.kill()
        await first.says("Reconnecting")
        await second.says("Reconnecting")
    async with server_process(tmp_path, "--max-rate", 0, "--port", port):
        for client in (first, second):
            await client.says("Connected again")
            client.type(*["r"] * 300)
        for client in (first, second):
            await client.says("Dice verified")
            assert "Traceback" not in client.said


def test_a_refused_guest_holds_up_no_script_and_a_rematch_remembers_the_youngest():
    guests = "player A\nplayer B\nplayer C\nplayer Zosia\n"
    typed = f"2\n{guests}start C\n" + "r\n" * 300 + "start\nr\nname Kim\n"
    ended = run("--plain", "--name", "Ola", typed=typed)
    assert "That table is full" in ended.stdout and "cannot be done at this point" in ended.stdout
    first_turns = [
        game.partition(": your turn")[0][-1] for game in ended.stdout.split("A new game begins")[1:]
    ]
    assert first_turns == ["C", "C"]


async def test_plain_mode_pauses_claims_a_seat_and_allows_it(plain, lan):
    address = f"127.0.0.1:{lan.port}"
    ola, dad = await plain(address, "--name", "Ola"), await lan.friend("Dad")
    ola.type("new")
    await ola.says(f"In a browser: http://{address}/?table=")
    code = await dad.sit(Join())
    ola.type("name Aleksandra", "start Dad")
    await until(lambda: dad.state.is_playing)
    await dad.drop_out()
    await ola.says("Wait for Dad: type pause.")
    ola.type("pause")
    await ola.says("Aleksandra has paused the game.")
    tablet = await plain(address, "--name", "Tablet", "--table", code, "--watch")
    await tablet.says("Dad is away. Is that you? That's me: type claim.")
    tablet.type("claim")
    await ola.says("Allow: type allow.")
    ola.type("allow", "continue")
    await tablet.says("The game goes on.")
    await tablet.says("Dad: your turn.")
