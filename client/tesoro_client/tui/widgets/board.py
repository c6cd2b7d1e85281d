"""The board as a widget: always the newest position, with the last move played over it."""

from collections.abc import Callable, Sequence

from tesoro_client.presenters.game.playing import PlayerRow
from tesoro_client.tui.art import scene
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.motion import AnimationFrame, Playback
from tesoro_client.tui.widgets.context import ViewContext
from tesoro_client.tui.widgets.picture import Picture
from tesoro_protocol import rules
from tesoro_protocol.rules import FACES, Event, Game


def _follows_the_rules(before: Game, event: Event, after: Game) -> bool:
    try:
        expected, told = rules.stop(before) if event.kind == "stop" else rules.roll(before, event.die or 0)
    except (ValueError, IndexError):
        return False
    same_event = (told.kind, told.seat, told.victim) == (event.kind, event.seat, event.victim)
    return same_event and (expected.pirates, expected.gold) == (after.pirates, after.gold)


class Board(Picture):
    def __init__(self, context: ViewContext) -> None:
        super().__init__(context, self._paint)
        self.frame: AnimationFrame | None = None
        self._players: Sequence[PlayerRow] = ()
        self._playback: Playback | None = None

    def show(self, game: Game, die: int | None, players: Sequence[PlayerRow]) -> None:
        frame = AnimationFrame(game, die if die in FACES else None)
        if self.frame and self.frame.game != game:
            self.skip()
        if (frame, players) != (self.frame, self._players):
            self.frame, self._players = frame, players
            self.redraw()

    def animate_move(
        self, before: Game, event: Event, after: Game, done: Callable[[], None] = lambda: None
    ) -> float:
        """Show `after`, by way of the move. Returns the seconds that it takes, and calls `done` after any."""
        self.show(after, event.die or (self.frame and self.frame.die) or None, self._players)
        fits = len(after.gold) == len(self._players) and _follows_the_rules(before, event, after)
        if not (self.context.animated and self.frame and fits):
            return 0.0
        self._playback = Playback(before, event, after, self.frame.die)
        self.play(self._playback.duration, done)
        return self._playback.duration

    def _paint(self, canvas: Canvas) -> None:
        seconds = self.elapsed
        frame = self._playback.frame(seconds) if self._playback and seconds is not None else self.frame
        if frame and self._players:
            scene.draw(canvas, frame, self._players)
