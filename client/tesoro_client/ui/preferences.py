"""The player's own settings, as menu items."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tesoro_client import i18n
from tesoro_client.i18n import _
from tesoro_client.plan import parse_name
from tesoro_client.ui.dialogs import Ask, Choose
from tesoro_client.ui.widgets import Action, Item
from tesoro_client.words import terms

if TYPE_CHECKING:
    from tesoro_client.ui.app import TesoroApp


def ask_name(app: "TesoroApp", then: Action, cancelled: Action | None = None) -> None:
    def take(typed: str) -> Action:
        name = parse_name(typed)
        app.settings.remember(name=name)
        app.plan = replace(app.plan, name=name, exactly=False)
        return then

    app.open(Ask(_("Ahoy!"), _("What is your name, pirate?"), take, app.plan.name or "", cancelled=cancelled))


def items(app: "TesoroApp") -> list[Item]:
    def change(**values: bool | str) -> None:
        app.settings.remember(**values)
        light, ascii = values.get("light", app.look.light), values.get("ascii", app.look.ascii)
        i18n.use(str(values.get("language", i18n.language())))
        app.restyle(replace(app.look, light=bool(light), ascii=bool(ascii)))

    def switch(key: str, label: str, on: bool) -> Item:
        return Item(key, f"{label}: {terms.switch(on)}", partial(change, **{key: not on}))

    languages = [Item(code, name, partial(change, language=code)) for code, name in i18n.LANGUAGES.items()]
    # In both languages, so that it can be found by someone who reads only the other.
    title = "Language · Język"
    found = [
        Item(
            "language",
            f"{title}: {i18n.LANGUAGES[i18n.language()]}",
            lambda: app.open(Choose(title, languages)),
        ),
        switch("light", _("Light theme"), app.look.light),
        switch("animation", _("Animation"), app.settings.switch("animation", True)),
        switch("bell", _("Bell on your turn"), app.settings.switch("bell", True)),
        switch("ascii", _("Plain characters only"), app.look.ascii),
    ]
    if app.session is None:
        found.append(Item("name", f"{_('Name')}: {app.plan.name or '?'}", partial(ask_name, app, app.sync)))
    return found
