"""The widget that shows a canvas, and plays an animation on it."""

from collections.abc import Callable
from typing import NamedTuple

from textual import events
from textual.geometry import Size
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.widgets.basic import Button
from tesoro_client.tui.widgets.context import ViewContext

FRAMES_A_SECOND = 25


class _Animation(NamedTuple):
    timer: Timer
    began: float
    duration: float
    done: Callable[[], None]


class Picture(Widget):
    """Draws only when asked to or resized, so a still picture costs nothing."""

    def __init__(self, context: ViewContext, draw: Callable[[Canvas], None], id: str | None = None) -> None:
        super().__init__(id=id)
        self.context, self._draw = context, draw
        self._drawn: tuple[Size, list[Strip]] | None = None
        self._playing: _Animation | None = None

    def redraw(self) -> None:
        self._drawn = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        size = self.size
        if self._drawn is None or self._drawn[0] != size:
            canvas = Canvas(size.width, size.height, self.context.style)
            self._draw(canvas)
            self._drawn = size, canvas.strips()
        return self._drawn[1][y] if y < size.height else Strip.blank(size.width)

    @property
    def is_playing(self) -> bool:
        return self._playing is not None

    @property
    def elapsed(self) -> float | None:
        """Seconds into the animation, or None if none is playing."""
        if self._playing is None:
            return None
        seconds = self.context.now() - self._playing.began
        return seconds if seconds < self._playing.duration else None

    def play(self, duration: float, done: Callable[[], None] = lambda: None) -> None:
        """Redraw for `duration` seconds, in place of any earlier animation, and then call `done`."""
        self.skip()
        if self.context.animated and self.is_attached:
            timer = self.set_interval(1 / FRAMES_A_SECOND, self._advance)
            self._playing = _Animation(timer, self.context.now(), duration, done)
        else:
            done()
        self.redraw()

    def skip(self) -> None:
        if animation := self._playing:
            self._playing = None
            animation.timer.stop()
            self.redraw()
            animation.done()

    def _advance(self) -> None:
        if self.elapsed is None:
            self.skip()
        self.redraw()


class PictureButton(Picture):
    def __init__(self, context: ViewContext, draw: Callable[[Canvas], None], action: str) -> None:
        super().__init__(context, draw)
        self._action = action

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(Button.Pressed(self._action))
