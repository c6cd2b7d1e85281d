"""The rules and the keys, on one page."""

from collections.abc import Sequence

from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from tesoro_client import wording as words
from tesoro_client.presenters.rules import HowToPlay
from tesoro_client.tui.widgets.basic import Text
from tesoro_client.tui.widgets.dialogs import Page
from tesoro_client.tui.widgets.key_bar import KeyHint


def roll_rows(rules: HowToPlay) -> list[Horizontal]:
    return [
        Horizontal(Text(kind, classes="term"), Text(effect), classes="row") for kind, effect in rules.rolls
    ]


def help_page(rules: HowToPlay, hints: Sequence[KeyHint]) -> Page:
    caps = []
    for hint in hints:
        cap = words.KEY_OR_SPACE(key=hint.cap) if "space" in hint.keys else hint.cap
        cap = words.KEY_OR_BACKSPACE(key=cap) if "backspace" in hint.keys else cap
        caps.append(Content.assemble((cap, "bold $primary"), f" {hint.label}"))
    body = VerticalScroll(
        Text(rules.aim, classes="lead"),
        *roll_rows(rules),
        Text(rules.choice, classes="after"),
        *(Text(Content.assemble((f"{name}: ", "bold $primary"), effect)) for name, effect in rules.stopping),
        Text(Content(" · ").join(caps), classes="after"),
        Text(words.CREDIT(), classes="after faint"),
    )
    return Page(words.HOW_TO_PLAY(), body)
