"""The QR code that brings a phone to a table, as a widget and in a dialog."""

from textual.containers import Horizontal

from tesoro_client import wording as words
from tesoro_client.presenters.table.invitation import Invitation, qr_squares
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.widgets.basic import Text
from tesoro_client.tui.widgets.context import ViewContext
from tesoro_client.tui.widgets.dialogs import Dialog
from tesoro_client.tui.widgets.picture import Picture


class QrCode(Picture):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(context, self._paint)
        self._scale = 2 if context.style.ascii else 1  # With no half blocks, a square takes two whole cells.
        self._url = ""
        self._squares: list[list[bool]] = []

    def show(self, url: str, width: int, height: int) -> None:
        """It is hidden unless it fits whole in this many cells, since part of a code is no use."""
        if url != self._url:
            self._url, self._squares = url, qr_squares(url, border=3) if url else []
            self.redraw()
        side = self._scale * len(self._squares)
        self.styles.width, self.styles.height = needs = side, (side + 1) // 2
        self.display = bool(url) and needs[0] <= width and needs[1] <= height

    def _paint(self, canvas: Canvas) -> None:
        """Black on white, whatever the theme."""
        scale = self._scale
        for down, row in enumerate(self._squares):
            for across, dark in enumerate(row):
                canvas.rect(scale * across, scale * down, scale, scale, "#000000" if dark else "#ffffff")


class QrDialog(Dialog):
    def __init__(self, context: ViewContext, invitation: Invitation) -> None:
        self._invitation, self._code, self._text = invitation, QrCode(context), Text()
        super().__init__(words.SHOW_QR(), [Horizontal(self._code, self._text, classes="row")])
        self.add_class("-page", "-qr")

    def on_resize(self) -> None:
        page, note = self._invitation.page, self._invitation.note
        self._code.show(page, self.size.width - 4, self.size.height - 2)
        lines = [words.SCAN_TO_PLAY(), page] if self._code.display else [words.QR_NEEDS_ROOM(), page]
        self._text.show("\n\n".join(filter(None, [*lines, note])))
