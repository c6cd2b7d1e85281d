"""Reading the flags that `tesoro-client` and `tesoro-bot` share. Complaints are in the player's language."""

import argparse
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from tesoro_client import wording as words
from tesoro_client.storage.settings import Settings
from tesoro_client.terminal import encoding
from tesoro_client.wording import language

T = TypeVar("T")


def checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """An argparse `type` that shows the text of the ValueError that `parse` raises."""

    def check(typed: str) -> T:
        try:
            return parse(typed)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return check


def parse_language(typed: str) -> str:
    if code := language.named_by(typed):
        return code
    raise ValueError(words.UNKNOWN_LANGUAGE())


def parse_certificate(typed: str) -> Path:
    from tesoro_client.net.tls import trusting  # Loading `ssl` would delay every first screen.

    path = Path(os.path.expanduser(typed))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    trusting(path)
    return path


def choose_language(argv: Sequence[str] | None, settings: Settings) -> None:
    """Before the real parse, so that its help and its complaints are in that language too."""
    early = argparse.ArgumentParser(add_help=False)
    early.add_argument("--lang", nargs="?")
    asked = language.named_by(early.parse_known_args(argv)[0].lang or "")
    language.use(asked or settings.language or language.of_system())


def password() -> str | None:
    return os.environ.get("TESORO_PASSWORD", "").encode(errors="replace").decode() or None


def print_in_any_encoding() -> None:
    encoding.set_up_streams()
