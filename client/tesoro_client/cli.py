"""The `tesoro-client` command."""

import argparse
import gc
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tesoro_client import flags
from tesoro_client import wording as words
from tesoro_client.model.play_options import LOCAL, GivenCredentials, PlayOptions
from tesoro_client.net.address import parse_address, table_in
from tesoro_client.presenters.typed import parse_code, parse_name
from tesoro_client.storage.settings import Settings
from tesoro_client.terminal.encoding import decode_argument
from tesoro_protocol import __version__


def _seconds(typed: str) -> float:
    with suppress(ValueError):
        if 0 <= (seconds := float(typed.replace(",", "."))) <= 3600:
            return seconds
    raise ValueError(words.ASK_SECONDS(most=3600))


def _parser() -> argparse.ArgumentParser:
    about = words.ABOUT_COMMAND()
    parser = argparse.ArgumentParser(prog="tesoro-client", description=about, add_help=False)
    add = partial(flags.add, parser, words.FLAGS)
    add("address", nargs="*", metavar="ADDRESS")
    add("--name", type=flags.checked(lambda typed: parse_name(decode_argument(typed))))
    add("--table", type=flags.checked(parse_code), metavar="CODE")
    for switch in ("--watch", "--solo", "--tutorial", "--plain"):
        add(switch, action="store_true")
    flags.add_language(parser)
    for switch in ("--ascii", "--no-animation", "--no-discovery"):
        add(switch, action="store_true")
    add("--tls-ca", type=flags.checked(flags.parse_certificate), metavar="FILE")
    add("--bot-delay", type=flags.checked(_seconds), metavar="SECONDS")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("-h", "--help", action="help")
    return parser


def _options(parser: argparse.ArgumentParser, args: argparse.Namespace, settings: Settings) -> PlayOptions:
    try:
        address = parse_address(" ".join(args.address)) if args.address else None
    except ValueError as error:
        parser.exit(2, f"tesoro-client: {error}\n")
    if args.solo and address:
        parser.error(words.SOLO_WITH_ADDRESS())
    if (args.table or args.watch) and not address:
        parser.error(words.TABLE_WITHOUT_ADDRESS())
    if args.name and not settings.name:
        settings.remember(name=args.name)
    address = address._replace(secure=True) if address and args.tls_ca else address
    options = PlayOptions(
        name=args.name or settings.name,
        exact_name=bool(args.name),
        look=settings.look,
        rules=settings.rules,
        given=GivenCredentials(flags.password(), args.tls_ca, address),
        discovery=not args.no_discovery,
        bot_delay=args.bot_delay,
    ).to(address, LOCAL if args.solo else None)
    table = args.table or table_in(" ".join(args.address))
    return replace(options, solo=args.solo, tutorial=args.tutorial, table=table, watch=args.watch)


def main(argv: Sequence[str] | None = None) -> None:
    settings = flags.prepare(argv)
    parser = _parser()
    args = parser.parse_intermixed_args(argv)
    options = _options(parser, args, settings)
    if args.plain:
        from tesoro_client.plain.start import run

        sys.exit(run(options, settings))
    if not (sys.stdin and sys.stdin.isatty()):
        sys.exit("tesoro-client: " + words.NEEDS_TERMINAL())

    # Loading makes many objects and no garbage, and searching them delays the first screen by a tenth.
    gc.disable()
    from tesoro_client.tui.app import TesoroApp

    gc.freeze()
    gc.set_threshold(80_000)
    gc.enable()
    unicode = "utf" in (sys.stderr.encoding or "").lower()
    app = TesoroApp(options, settings, ascii=args.ascii or not unicode, animation=not args.no_animation)
    if parting_words := app.run():
        print(parting_words)
    sys.exit(app.return_code)
