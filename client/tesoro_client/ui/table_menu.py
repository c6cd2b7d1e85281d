"""Everything that can be done to a table, as menu items. The waiting room and the menu both use them."""

from functools import partial
from typing import TYPE_CHECKING

from tesoro_client.i18n import _
from tesoro_client.plan import parse_name, parse_seconds
from tesoro_client.session import Session
from tesoro_client.ui.dialogs import Ask, Choose, confirm
from tesoro_client.ui.widgets import Action, Item
from tesoro_client.words import company, play, terms
from tesoro_protocol import commands as c
from tesoro_protocol.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_SETS
from tesoro_protocol.state import TableState

if TYPE_CHECKING:
    from tesoro_client.ui.app import TesoroApp


class TableMenu:
    def __init__(self, app: "TesoroApp", session: Session, state: TableState) -> None:
        self._app, self._session, self._state = app, session, state
        self._seated = bool(session.my_seats) and session.online
        self._hosting = session.is_host and session.online

    def _sending(self, command: c.Command) -> Action:
        return partial(self._session.send, command)

    def _choosing(self, title: str, items: list[Item], text: str = "") -> Action:
        return lambda: self._app.open(Choose(title, items, text))

    def add_bot(self) -> Item:
        about = {
            "easy": _("a child can beat it"),
            "normal": _("follows a rule of thumb"),
            "perfect": _("never makes a mistake"),
        }
        levels = [
            Item(n, f"{terms.level(n).capitalize()}: {about[n]}", self._sending(c.AddBot(n)))
            for n in c.LEVELS
        ]
        possible = self._hosting and len(self._state.seats) < MAX_PLAYERS
        return Item("bot", _("Add a bot"), self._choosing(_("Add a bot"), levels) if possible else None)

    def add_guest(self) -> Item:
        def ask() -> None:
            def take(typed: str) -> Action:
                return partial(self._session.add_guest, parse_name(typed))

            self._app.open(Ask(_("Add a player here"), _("Who else is playing at this keyboard?"), take))

        possible = self._seated and len(self._state.seats) < MAX_PLAYERS
        return Item("guest", _("Add a player here"), ask if possible else None)

    def youngest(self) -> Item:
        # Choosing starts the game: the table has no place to keep the answer where the others could see it.
        items = [
            Item(seat.id, seat.name, partial(self._session.start, seat.id)) for seat in self._state.seats
        ]
        action = self._choosing(_("Who is youngest?"), items, _("The game starts with their roll."))
        possible = self._seated and len(items) >= MIN_PLAYERS
        return Item("youngest", _("Start with the youngest"), action if possible else None)

    def options(self) -> list[Item]:
        state = self._state
        sets = [
            Item(n, terms.rule_set(n).capitalize(), self._sending(c.Configure(rules=n))) for n in RULE_SETS
        ]
        about = "\n".join(f"{terms.rule_set(n).capitalize()}: {play.stopping(n)}" for n in RULE_SETS)
        actions: dict[str, Action] = {}
        if self._hosting and not state.is_playing:
            actions["rules"] = self._choosing(_("Rules"), sets, about)
            actions["hints"] = self._sending(c.Configure(hints=not state.hints))
            actions["private"] = self._sending(c.Configure(private=not state.private))
        if self._seated:
            text = _("When a player's time is up, a stand-in moves for them.")
            actions["clock"] = self._seconds("clock", (0, 10, 30, 60), c.MAX_CLOCK, text)
            text = _(
                "How long to wait for a player who drops out, before a stand-in plays or the seat is freed."
            )
            actions["grace"] = self._seconds("grace", (15, 60, 300, 0), c.MAX_GRACE, text)
        labels = company.options(state)
        if self._session.plan.is_local:  # Nobody else can find this table, or drop out of it.
            del labels["private"], labels["grace"]
        return [Item(key, f"{label}: {value}", actions.get(key)) for key, (label, value) in labels.items()]

    def _seconds(self, key: str, usual: tuple[int, ...], most: int, text: str) -> Action:
        title = company.options(self._state)[key][0]
        prompt = _("Type a number of seconds, from 0 to {most}.").format(most=most)

        def setting(seconds: int) -> Action:
            return self._sending(c.Configure(clock=seconds) if key == "clock" else c.Configure(grace=seconds))

        def take(typed: str) -> Action:
            return setting(parse_seconds(typed.strip().removesuffix("s").strip(), most))

        items = [
            Item(str(seconds), terms.time_limit(seconds).capitalize(), setting(seconds)) for seconds in usual
        ]
        items.append(Item("other", _("Another time"), lambda: self._app.open(Ask(title, prompt, take))))
        return self._choosing(title, items, text)

    def kick(self) -> Item:
        state, spared = self._state, (self._state.host, self._session.my_id)
        people = (() if state.is_playing else state.seats) + state.watchers
        items = [Item(p.id, p.name, self._sending(c.Kick(p.id))) for p in people if p.id not in spared]
        title = _("Remove someone")
        return Item("kick", title, self._choosing(title, items) if self._hosting and items else None)

    def reseat(self) -> Item:
        state, title = self._state, _("Give a seat to a watcher")
        items = [
            Item(
                seat.id + watcher.id,
                f"{seat.name} → {watcher.name}",
                self._sending(c.Reseat(seat.id, watcher.id)),
            )
            for seat in state.seats
            if seat.away
            for watcher in state.watchers
        ]
        text = _("The watcher takes over the seat and the gold of a player who is away.")
        return Item("reseat", title, self._choosing(title, items, text) if self._hosting and items else None)

    def leave(self) -> Item:
        session, title = self._session, _("Leave the table")

        def ask() -> None:
            text = _("You give up your seat for good, and a bot plays on. To keep the seat, quit instead.")
            if all(seat.bot or number in session.my_seats for number, seat in enumerate(self._state.seats)):
                text = _("The table closes for good. To come back to it later, quit instead.")
            elif not self._state.is_playing:
                text = _("Your seat is freed for someone else.")
            self._app.open(confirm(title, text, _("Yes, leave for good"), session.leave))

        return Item("leave", title, (ask if session.my_seats else session.leave) if session.online else None)
