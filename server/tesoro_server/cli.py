"""The `tesoro-server` command."""

import argparse
import asyncio
import gc
import io
import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from tesoro_protocol import DEFAULT_PORT, __version__
from tesoro_protocol.text import MAX_NAME, printable, tidy_name
from tesoro_server.core.settings import Policy
from tesoro_server.folders import ADDRESS_FILE, default_cache, default_data
from tesoro_server.host import console, tasks
from tesoro_server.host.invitation import Invitation, open_big_screen, open_desk
from tesoro_server.http.dialled import parse_origin
from tesoro_server.net.accept import ignore_resets
from tesoro_server.problems import StartupError, TaskFailed
from tesoro_server.server import MAX_SERVER_NAME, Config, serve
from tesoro_words import language

log = logging.getLogger("tesoro")
Number = TypeVar("Number", int, float)
# The last is Ctrl+Break, on Windows.
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]


def _between(kind: type[Number], low: int, high: int) -> Callable[[str], Number]:
    def parse(text: str) -> Number:
        with suppress(ValueError):
            if low <= (value := kind(text)) <= high:
                return value
        noun = "a whole number" if kind is int else "a number, such as 1.5,"
        raise argparse.ArgumentTypeError(f"give {noun} from {low} to {high}, not {text!r}")

    return parse


def _origin(text: str) -> str:
    if text != "*" and parse_origin(text) is None:
        raise argparse.ArgumentTypeError(f"give an origin such as https://games.example, or *, not {text!r}")
    return text


def _name(text: str) -> str:
    name = text.strip()
    if not name or printable(name, MAX_SERVER_NAME) != name:
        raise argparse.ArgumentTypeError(
            f"give 1 to {MAX_SERVER_NAME} characters, with no control characters"
        )
    return name


def _player_name(text: str) -> str:
    if name := tidy_name(text):
        return name
    raise argparse.ArgumentTypeError(f"give a player's name, of 1 to {MAX_NAME} characters")


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser raises on an unknown user)


def _parser(name: str) -> argparse.ArgumentParser:
    policy = Policy()
    parser = argparse.ArgumentParser(
        prog=name, description="Host Tesoro, an unofficial version of Djeco's pirate dice game."
    )
    add = parser.add_argument
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("--host", help="the address to listen on (default: every interface, IPv4 and IPv6)")
    add(
        "--port",
        type=_between(int, 0, 65535),
        help=f"0 picks one (default: {DEFAULT_PORT})",
    )
    add(
        "--data",
        type=_path,
        metavar="DIR",
        help=f"where games are saved (default: {default_data() or 'nowhere'})".replace("%", "%%"),
    )
    add("--name", type=_name, help="what players see in their list of servers (default: this machine's name)")
    add("--open", action="store_true", help="open the big screen in this computer's browser")
    add(
        "--desk",
        action="store_true",
        help="open the desk in this computer's browser, or print its link",
    )
    add("--no-announce", action="store_true", help="do not announce the server on the LAN")
    add("--no-chat", action="store_true", help="turn chat off")
    add(
        "--bot-delay",
        type=_between(float, 0, 3600),
        default=policy.bot_delay,
        metavar="SECONDS",
        help="the pause before a bot moves; 0 for none (default: %(default)s)",
    )
    add("--log-level", type=str.lower, choices=["debug", "info", "warning", "error"], default="info")

    add = parser.add_argument_group("access").add_argument
    add("--password", help="players must give this; TESORO_PASSWORD keeps it out of the process list")
    add("--tls-cert", type=_path, metavar="FILE", help="serve wss:// with this PEM certificate")
    add("--tls-key", type=_path, metavar="FILE", help="the certificate's key, if it is in a file of its own")
    add(
        "--allow-origin",
        type=_origin,
        action="append",
        default=[],
        metavar="ORIGIN",
        help="let web pages from here connect; may be repeated, and * allows any",
    )

    record = parser.add_argument_group("saved games and the record")
    record.add_argument("--no-record", action="store_true", help="add no games to the record")
    add = record.add_mutually_exclusive_group().add_argument
    add(
        "--export",
        type=_path,
        metavar="FILE",
        help="write the record to a .xlsx, .csv or .jsonl file, and exit",
    )
    add("--forget", type=_player_name, metavar="NAME", help="take this name out of every game, and exit")
    add("--backup", type=_path, metavar="FILE", help="write all that is saved to one file, and exit")
    add("--restore", type=_path, metavar="FILE", help="make the data folder from a backup, and exit")
    record.add_argument(
        "--overwrite", action="store_true", help="let --export or --backup replace a file, or --restore games"
    )
    record.add_argument(
        "--language", choices=language.LANGUAGES, default=language.DEFAULT, help="of an exported workbook"
    )

    limits = parser.add_argument_group("limits")
    for flag, kind, default, text in (
        (
            "--max-rate",
            _between(float, 0, 10**6),
            Config.max_rate,
            "messages a second per connection; 0 lifts it",
        ),
        ("--max-connections", _between(int, 1, 10**6), policy.max_connections, "people connected at once"),
        ("--max-tables", _between(int, 1, 100_000), policy.max_tables, "tables, unattended ones included"),
        ("--max-watchers", _between(int, 0, 1000), policy.max_watchers, "watchers at one table"),
    ):
        limits.add_argument(
            flag, type=kind, default=default, metavar="N", help=f"{text} (default: {default})"
        )
    return parser


def config_of(args: argparse.Namespace) -> Config:
    return Config(
        data=args.data or default_data(),
        cache=args.data / "cache" if args.data else default_cache(),
        host=args.host,
        port=DEFAULT_PORT if args.port is None else args.port,
        policy=Policy(
            args.bot_delay,
            args.max_connections,
            args.max_tables,
            args.max_watchers,
            not args.no_chat,
            not args.no_record,
        ),
        max_rate=args.max_rate,
        password=args.password or os.environ.get("TESORO_PASSWORD"),
        tls_cert=args.tls_cert,
        tls_key=args.tls_key,
        origins=tuple(args.allow_origin),
        name=args.name,
        announce=not args.no_announce,
    )


@contextmanager
def _noting_address(folder: Path | None, page: str) -> Iterator[None]:
    """So that a start by double click can open the server that is running."""
    note = folder and folder / ADDRESS_FILE
    with suppress(OSError):
        if note:
            note.touch(0o600)
            note.write_text(page)
    try:
        yield
    finally:
        with suppress(OSError):
            if note:
                note.unlink()


async def _run(config: Config, args: argparse.Namespace, on_ready: Callable[[], object]) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(ignore_resets)
    for number in _STOP_SIGNALS:
        try:
            loop.add_signal_handler(number, stopping.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
            # If the loop is being woken already, Python would print a traceback about not waking it again.
            signal.set_wakeup_fd(signal.set_wakeup_fd(-1), warn_on_full_buffer=False)
    async with serve(config) as server:
        gc.freeze()  # What is loaded by now stays, so the collector need not keep looking at it.
        gc.set_threshold(10_000)  # More than a batch of moves makes, and nearly all of that frees itself.
        server.engine.computer.stop = stopping.set
        if not config.data:
            log.warning("games will NOT be saved, as this user has no home folder; choose one with --data")
        with _noting_address(config.data, server.own_page):
            on_ready()
            server.reachable.watch(Invitation(sys.stdout).show)
            if args.open:
                open_big_screen(server.own_page)
            if args.desk:
                open_desk(server.desk_link, sys.stdout)
            await stopping.wait()
    if server.engine.can_save:
        log.info("stopped; every game is saved" if config.data else "stopped")
    else:
        log.warning("stopped while saving was failing; the errors above say why")


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def _start_log(level: str) -> None:
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S", level="ERROR"
    )
    log.setLevel(level.upper())


def _run_task(config: Config, args: argparse.Namespace) -> None:
    if config.data is None:
        raise TaskFailed("This user has no home folder. Give --data the folder that the server uses.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    _start_log(args.log_level)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if args.export:
        language.use(args.language)
        tasks.run_export(config.data, config.cache, args.export, args.overwrite)
    elif args.backup:
        tasks.run_backup(config.data, args.backup, args.overwrite)
    elif args.restore:
        tasks.run_restore(args.restore, config.data, args.overwrite)
    else:
        tasks.run_forget(config.data, args.forget, config.policy)


def parse(argv: Sequence[str] | None, name: str = "tesoro-server") -> argparse.Namespace:
    parser = _parser(name)
    args = parser.parse_args(argv)
    if args.tls_key and not args.tls_cert:
        parser.error("--tls-key needs --tls-cert too")
    if args.overwrite and not (args.export or args.backup or args.restore):
        parser.error("--overwrite is only for --export, --backup and --restore")
    return args


def is_task(args: argparse.Namespace) -> bool:
    return bool(args.export or args.forget or args.backup or args.restore)


def run(args: argparse.Namespace, on_ready: Callable[[], object] = lambda: None) -> None:
    """Serve, or do the task that the flags ask for. Raises StartupError or TaskFailed."""
    if is_task(args):
        try:
            _run_task(config_of(args), args)
        except KeyboardInterrupt:
            raise TaskFailed("Stopped before the end.") from None
        return
    with (
        suppress(KeyboardInterrupt),
        console.never_waiting(),
        asyncio.Runner(loop_factory=_new_loop) as runner,
    ):
        _start_log(args.log_level)
        runner.run(_run(config_of(args), args, on_ready))


def main(argv: Sequence[str] | None = None) -> None:
    try:
        run(parse(argv))
    except (StartupError, TaskFailed) as error:
        sys.exit(f"tesoro-server: {error}")
