"""The board as a widget: always the newest position, with the last move played over it."""

from collections.abc import Sequence

from tesoro_client.ui.art import scene
from tesoro_client.ui.art.canvas import Canvas
from tesoro_client.ui.art.crew import Hand
from tesoro_client.ui.art.motion import Frame, Playback
from tesoro_client.ui.look import Look
from tesoro_client.ui.picture import Picture
from tesoro_protocol import rules
from tesoro_protocol.rules import FACES, Event, Game


def _is_lawful(before: Game, event: Event, after: Game) -> bool:
    try:
        expected, told = rules.stop(before) if event.kind == "stop" else rules.roll(before, event.die or 0)
    except (ValueError, IndexError):
        return False
    same_event = (told.kind, told.seat, told.victim) == (event.kind, event.seat, event.victim)
    return same_event and (expected.pirates, expected.gold) == (after.pirates, after.gold)


class Board(Picture):
    def __init__(self) -> None:
        super().__init__(self._paint)
        self.frame: Frame | None = None
        self._hands: Sequence[Hand] = ()
        self._playback: Playback | None = None

    def show(self, game: Game, die: int | None, hands: Sequence[Hand]) -> None:
        frame = Frame(game, die if die in FACES else None)
        if self.frame and self.frame.game != game:
            self.skip()
        if (frame, hands) != (self.frame, self._hands):
            self.frame, self._hands = frame, hands
            self.redraw()

    def act_out(self, before: Game, event: Event, after: Game) -> float:
        """Show `after`, by way of the move. Returns how many seconds that will take."""
        self.show(after, event.die or (self.frame and self.frame.die) or None, self._hands)
        if not (self.frame and len(after.gold) == len(self._hands) and _is_lawful(before, event, after)):
            return 0.0
        self._playback = Playback(before, event, after, self.frame.die)
        self.play(self._playback.duration)
        return self._playback.duration

    def _paint(self, canvas: Canvas, look: Look) -> None:
        seconds = self.elapsed
        frame = self._playback.frame(seconds) if self._playback and seconds is not None else self.frame
        if frame and self._hands:
            scene.draw(canvas, look, frame, self._hands)
