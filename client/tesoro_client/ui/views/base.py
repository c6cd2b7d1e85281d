"""What all views have in common."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.containers import Vertical

from tesoro_client.ui.widgets import Item, Key

if TYPE_CHECKING:
    from tesoro_client.session import Session
    from tesoro_client.ui.app import TesoroApp


class View(Vertical):
    def __init__(self, tesoro: "TesoroApp") -> None:
        super().__init__()
        self.tesoro = tesoro

    def on_mount(self) -> None:
        self.tesoro.sync()
        self.tesoro.frame.focus_view()

    def sync(self) -> None:
        """Show what is true now."""

    def keys(self) -> Sequence[Key]:
        return ()

    def menu_items(self) -> Sequence[Item]:
        return ()

    def skip(self, key: str = "") -> bool:
        """Cut any animation short, for a key or else a click. True if that is all that it should do."""
        return False


class SessionView(View):
    def __init__(self, tesoro: "TesoroApp", session: "Session") -> None:
        super().__init__(tesoro)
        self.session = session
