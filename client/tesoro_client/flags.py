"""Reading the flags that `tesoro-client` and `tesoro-bot` share. Complaints are in the player's language."""

import argparse
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from tesoro_client import wording as words
from tesoro_client.storage.settings import Settings
from tesoro_client.terminal import encoding
from tesoro_words import language
from tesoro_words.language import LANGUAGES, Sentence
from tesoro_words.system import system_language

T = TypeVar("T")


def checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """An argparse `type` that shows the text of the ValueError that `parse` raises."""

    def check(typed: str) -> T:
        try:
            return parse(typed)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return check


def add(parser: argparse.ArgumentParser, helps: Mapping[str, Sentence], *names: str, **how: Any) -> None:
    parser.add_argument(*names, help=helps[names[-1]](default=how.get("default")), **how)


def add_language(parser: argparse.ArgumentParser) -> None:
    add(parser, words.FLAGS, "--lang", type=checked(_parse_language), metavar=f"{{{','.join(LANGUAGES)}}}")


def _parse_language(typed: str) -> str:
    if code := language.named_by(typed):
        return code
    known = [f"{code} ({name})" for code, name in LANGUAGES.items()]
    raise ValueError(
        words.UNKNOWN_LANGUAGE(languages=words.AND(others=", ".join(known[:-1]), last=known[-1]))
    )


def parse_certificate(typed: str) -> Path:
    from tesoro_client.net.tls import trusting  # Loading `ssl` would delay every first screen.

    path = Path(os.path.expanduser(typed))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    trusting(path)
    return path


def prepare(argv: Sequence[str] | None) -> Settings:
    """Set the encoding and the language before the real parse, for its help and its complaints."""
    encoding.set_up_streams()
    language.use(system_language())
    settings = Settings()
    early = argparse.ArgumentParser(add_help=False)
    early.add_argument("--lang", nargs="?")
    asked = language.named_by(early.parse_known_args(argv)[0].lang or "")
    language.use(asked or settings.language or language.current())
    return settings


def password() -> str | None:
    return os.environ.get("TESORO_PASSWORD", "").encode(errors="replace").decode() or None
