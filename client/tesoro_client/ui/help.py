"""The rules and the keys, on one page."""

from collections.abc import Sequence

from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from tesoro_client.i18n import _
from tesoro_client.ui.dialogs import Page
from tesoro_client.ui.widgets import Key, Text
from tesoro_client.words import play, terms
from tesoro_protocol.rules import RULE_SETS


def help_page(rule_set: str | None, keys: Sequence[Key]) -> Page:
    """With no table's `rule_set` to go by, both are described."""
    aim, rolls, choice = play.how_to_play()
    rows = [Horizontal(Text(face, classes="term"), Text(effect), classes="row") for face, effect in rolls]
    stopping = [
        Text(
            Content.assemble((f"{terms.rule_set(name).capitalize()}: ", "bold $primary"), play.stopping(name))
        )
        for name in ([rule_set] if rule_set else RULE_SETS)
    ]
    caps = []
    for key in keys:
        cap = _("{key} or Space").format(key=key.cap) if "space" in key.names else key.cap
        if key.label:
            caps.append(Content.assemble((cap, "bold $primary"), f" {key.label}"))
    body = VerticalScroll(
        Text(aim, classes="lead"),
        *rows,
        Text(choice, classes="after"),
        *stopping,
        Text(Content(" · ").join(caps), classes="after"),
        Text(_("Tesoro is a game by Djeco. This version is unofficial."), classes="after faint"),
    )
    return Page(_("How to play"), body)
