"""The `tesoro-client` command."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tesoro_client import i18n
from tesoro_client.address import parse_address
from tesoro_client.i18n import _
from tesoro_client.plan import LOCAL, Plan, parse_code, parse_name, trusting
from tesoro_client.settings import Settings
from tesoro_protocol import __version__

T = TypeVar("T")


def _checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    def check(typed: str) -> T:
        try:
            return parse(typed)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return check


def _language(typed: str) -> str:
    if code := i18n.language_in(typed):
        return code
    raise ValueError(_("The languages are en (English) and pl (Polish)."))


def _seconds(typed: str) -> float:
    with suppress(ValueError):
        if 0 <= (seconds := float(typed.replace(",", "."))) <= 3600:
            return seconds
    raise ValueError(_("Type a number of seconds, from 0 to {most}.").format(most=3600))


def _certificate(typed: str) -> Path:
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    trusting(path)
    return path


def _parser() -> argparse.ArgumentParser:
    about = _("Play Tesoro, an unofficial version of Djeco's pirate dice game.")
    parser = argparse.ArgumentParser(prog="tesoro-client", description=about, add_help=False)
    add = parser.add_argument
    add(
        "address",
        nargs="*",
        metavar="ADDRESS",
        help=_("what the server printed; leave it out for the home screen"),
    )
    add("--name", type=_checked(parse_name), help=_("play under this name"))
    add("--table", type=_checked(parse_code), metavar="CODE", help=_("go straight to this table"))
    add("--watch", action="store_true", help=_("watch, without taking a seat"))
    add("--solo", action="store_true", help=_("go straight to a game against bots, with no network"))
    add(
        "--plain",
        action="store_true",
        help=_("lines of text and typed commands, for screen readers and pipes"),
    )
    add("--lang", type=_checked(_language), metavar="{en,pl}", help=_("the language"))
    add("--ascii", action="store_true", help=_("draw with plain characters only"))
    add("--no-animation", action="store_true", help=_("show every move at once"))
    add(
        "--no-discovery",
        action="store_true",
        help=_("never look for servers on the network, or announce one"),
    )
    add("--tls-ca", type=_checked(_certificate), metavar="FILE", help=_("trust this certificate for wss://"))
    add(
        "--bot-delay",
        type=_checked(_seconds),
        metavar="SECONDS",
        help=_("the bots' pause in games that you host"),
    )
    add("--version", action="version", version=f"%(prog)s {__version__}", help=_("show the version"))
    add("-h", "--help", action="help", help=_("show this help"))
    return parser


def _choose_language(argv: Sequence[str] | None, settings: Settings) -> None:
    """Before the real parse, so that its help and its complaints are in that language too."""
    early = argparse.ArgumentParser(add_help=False)
    early.add_argument("--lang", nargs="?")
    asked = i18n.language_in(early.parse_known_args(argv)[0].lang or "")
    i18n.use(asked or settings.language or i18n.system_language())


def _plan(parser: argparse.ArgumentParser, args: argparse.Namespace, settings: Settings) -> Plan:
    try:
        address = parse_address(" ".join(args.address)) if args.address else None
    except ValueError as error:
        parser.exit(2, f"tesoro-client: {error}\n")
    if args.solo and address:
        parser.error(_("--solo plays on this computer, so leave the address out."))
    if (args.table or args.watch) and not address:
        parser.error(_("--table and --watch need the server's address too."))
    if args.name and not settings.name:
        settings.remember(name=args.name)
    password = os.environ.get("TESORO_PASSWORD", "").encode(errors="replace").decode()
    return Plan(
        address=address._replace(secure=True) if address and args.tls_ca else address,
        place=LOCAL if args.solo else None,
        solo=args.solo,
        name=args.name or settings.name,
        exactly=bool(args.name),
        table=args.table,
        watch=args.watch,
        password=password or None,
        tls_ca=args.tls_ca,
        discovery=not args.no_discovery,
        bot_delay=args.bot_delay,
    )


def main(argv: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError):
            stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    i18n.use(i18n.system_language())
    settings = Settings()
    _choose_language(argv, settings)
    parser = _parser()
    args = parser.parse_intermixed_args(argv)
    plan = _plan(parser, args, settings)
    if args.plain:
        from tesoro_client.plain.start import run

        sys.exit(run(plan, settings))
    if not (sys.stdin and sys.stdin.isatty()):
        sys.exit("tesoro-client: " + _("The board needs a terminal. For a pipe or a script, add --plain."))

    gc.set_threshold(50_000)  # Loading Textual makes many objects and no garbage.
    from tesoro_client.ui.app import TesoroApp

    unicode = "utf" in (sys.stderr.encoding or "").lower()
    app = TesoroApp(plan, settings, ascii=args.ascii or not unicode, animation=not args.no_animation)
    if parting_words := app.run():
        print(parting_words)
    sys.exit(app.return_code)
