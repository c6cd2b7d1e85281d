"""The `tesoro-bot` command's arguments, and how it ends."""

import argparse
import asyncio
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tesoro_client import flags
from tesoro_client import wording as words
from tesoro_client.bot.faults import Problem
from tesoro_client.bot.options import MAX_GAMES, MAX_SEED, MOST_GAMES_BY_DEFAULT, MeasureOptions, SeatOptions
from tesoro_client.bot.runner import Runner
from tesoro_client.bot.source import read_source
from tesoro_client.bot.strategy import Strategy
from tesoro_client.net.address import parse_address
from tesoro_client.presenters.typed import parse_code, parse_name
from tesoro_client.storage.files import path_text
from tesoro_protocol import __version__
from tesoro_protocol.commands import LEVELS
from tesoro_protocol.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_SETS
from tesoro_protocol.text import MAX_NAME, tidy_name

EXAMPLE = """\
def choose(game):
    coins = game.gold[game.turn]
    return "stop" if coins >= 4 else "roll"
"""
_INTERRUPTED = 130


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(typed: str) -> int:
        # Thousands may be set apart, as in 10,000 or 10 000.
        if re.fullmatch(r"\d{1,30}|\d{1,3}([,_\s]\d{3}){1,9}", typed.strip()):
            number = int(re.sub(r"\D", "", typed))
            if least <= number <= most:
                return number
        raise ValueError(words.ASK_WHOLE_NUMBER(least=least, most=most))

    return flags.checked(parse)


def _rival(typed: str) -> str:
    """A level in any case, or else what may be a file."""
    if typed.lower() in LEVELS:
        return typed.lower()
    if typed.isalpha() and not os.path.lexists(typed):
        raise ValueError(words.NOT_A_RIVAL(levels=", ".join(LEVELS)))
    return typed


def _strategy(typed: str, module: str) -> Strategy:
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    return Strategy(path, read_source(path, _complain), module)


def _add(parser: argparse.ArgumentParser, *names: str, **how: Any) -> None:
    flags.add(parser, words.FLAGS | words.BOT_FLAGS, *names, **how)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tesoro-bot",
        description=f"{words.ABOUT_BOT_COMMAND()}\n\n{EXAMPLE}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="{measure,play}")
    measure, play = (
        commands.add_parser(name, help=about(), description=about(), add_help=False)
        for name, about in words.BOT_COMMANDS.items()
    )
    games, defaults = _whole_number(1, MAX_GAMES), MeasureOptions()

    _add(measure, "file", metavar="FILE")
    about_rivals = words.BOT_FLAGS["--against"](levels=", ".join(LEVELS), default=defaults.against)
    measure.add_argument(
        "--against", type=flags.checked(_rival), metavar="RIVAL", default=defaults.against, help=about_rivals
    )
    players = _whole_number(MIN_PLAYERS, MAX_PLAYERS)
    _add(measure, "--players", type=players, metavar="N", default=defaults.players)
    _add(measure, "--rules", type=str.lower, choices=RULE_SETS, default=defaults.rules)
    measure.add_argument(
        "--games", type=games, metavar="N", help=words.GAMES_TO_MEASURE(most=MOST_GAMES_BY_DEFAULT)
    )
    _add(measure, "--seed", type=_whole_number(0, MAX_SEED), metavar="N", default=defaults.seed)
    _add(measure, "--json", action="store_true")

    _add(play, "file", metavar="FILE")
    _add(play, "address", type=flags.checked(parse_address), metavar="ADDRESS")
    _add(play, "--table", type=flags.checked(parse_code), metavar="CODE")
    _add(play, "--name", type=flags.checked(parse_name))
    play.add_argument("--games", type=games, metavar="N", help=words.GAMES_TO_PLAY())
    _add(play, "--tls-ca", type=flags.checked(flags.parse_certificate), metavar="FILE")

    _add(parser, "--version", action="version", version=f"%(prog)s {__version__}")
    for each in (parser, measure, play):
        flags.add_language(each)
        _add(each, "-h", "--help", action="help")
    return parser


# Each command imports its own modules: `measure` needs no network code, and `play` no NumPy.
def _measure(runner: Runner, path: Path, args: argparse.Namespace) -> None:
    from tesoro_client.bot.measure import report
    from tesoro_client.bot.measure.command import measure

    options = MeasureOptions(args.against, args.players, args.rules, args.games, args.seed)
    measurement = measure(runner, options)
    print(
        report.as_json(measurement) if args.json else report.in_words(path_text(path), measurement),
        flush=True,
    )


def _play(runner: Runner, path: Path, args: argparse.Namespace) -> None:
    from tesoro_client.bot.play import play

    name = args.name or tidy_name(path.stem[:MAX_NAME]) or words.ROLE_BOT()
    address = args.address._replace(secure=True) if args.tls_ca else args.address
    asyncio.run(play(runner, SeatOptions(address, name, args.table, args.games, args.tls_ca)))


def _complain(text: object) -> None:
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def main(argv: Sequence[str] | None = None) -> None:
    flags.prepare(argv)
    parser = _parser()
    if not (sys.argv[1:] if argv is None else argv):
        parser.exit(2, parser.format_help())
    args = parser.parse_args(argv)

    runner, status = None, 1
    try:
        strategy = _strategy(args.file, "tesoro_strategy")
        has_rival = args.command == "measure" and args.against not in LEVELS
        runner = Runner(strategy, _strategy(args.against, "tesoro_rival") if has_rival else None)
        (_measure if args.command == "measure" else _play)(runner, strategy.path, args)
        status = 0
    except Problem as problem:
        _complain(problem)
    except KeyboardInterrupt:
        status = _INTERRUPTED
        _complain(f"\n{(runner and runner.interrupted()) or words.BOT_INTERRUPTED()}")
    except BrokenPipeError:  # The reader has gone, as `head` does. Exiting would try to write again.
        os._exit(status)
    if runner and runner.is_busy:
        os._exit(status)
    sys.exit(status)
