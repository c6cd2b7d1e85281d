"""The end of a game. It stays until the player is done with it, even if a rematch has begun."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.model import looks
from tesoro_client.model.intents import AnnounceWinner, Rematch
from tesoro_client.presenters.game.result import GameResult
from tesoro_client.presenters.intents import LookBack, ShowTable
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.tui.art import scenery
from tesoro_client.tui.art.canvas import Canvas
from tesoro_client.tui.art.coin_turning import CoinTurning
from tesoro_client.tui.keyboard.keys import MOVE_KEYS
from tesoro_client.tui.views.base import USUAL_WIDTH, View
from tesoro_client.tui.widgets.basic import ButtonRow, Text
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.picture import Picture
from tesoro_protocol.checking import Verdict
from tesoro_protocol.state import Result


def styled_dice_check(verdict: Verdict, text: str) -> Content:
    if verdict.is_warning:
        return Content.styled(f"! {text}", "bold $error")
    return Content.styled(*((f"✓ {text}", "$success") if verdict is Verdict.VERIFIED else (text, "$faint")))


def draw_winners(result: Result, canvas: Canvas) -> None:
    pirates = [looks.in_result(result)[seat] for seat in result.winners]
    scenery.quay(canvas, pirates, [words.WINNER(), words.REAL(max(result.real))])


def fit_quay(quay: Picture, view: Size, turning: CoinTurning) -> None:
    """Give the picture of the winners the rows that the coins do not need, or hide it."""
    spare = view.height - 7 - sum(turning.rows(view.width))
    quay.display = spare >= 5 and view.width >= USUAL_WIDTH
    quay.styles.height = max(5, min(12, spare - 4))


class ResultView(View[GameResult], can_focus=True):
    BINDINGS = [
        key("enter", "again"),
        key("v", "review"),
        key("escape", "table"),
        key("g", "record"),
        key("n", "rename"),
    ]
    ENTER_DECIDES = True

    def build(self) -> Sequence[Widget]:
        self._turned = self.value.game.announced
        self._turning = CoinTurning(self.value.game.result)
        self._coins = Picture(self.context, self._draw_coins)
        self._quay = Picture(self.context, self._draw_quay)
        self._headline = Text(id="headline")
        self._series = Text(id="series")
        self._verdict = Text(id="verdict")
        self._offer = Text(id="offer")
        self._buttons = ButtonRow("again", "review", "table")
        return [
            self._quay,
            self._headline,
            self._series,
            self._coins,
            self._verdict,
            self._offer,
            self._buttons,
        ]

    def on_mount(self) -> None:
        if not self._turned:
            self._coins.play(self._turning.duration, self._on_coins_turned)

    def on_resize(self) -> None:
        fit_quay(self._quay, self.size, self._turning)

    def _on_coins_turned(self) -> None:
        self._turned = True
        self._quay.redraw()
        self.redraw()
        self.request(AnnounceWinner(self.value.game))

    def _draw_coins(self, canvas: Canvas) -> None:
        self._turning.draw(canvas, self._coins.elapsed)

    def _draw_quay(self, canvas: Canvas) -> None:
        result = self.value.game.result
        if self._turned:
            draw_winners(result, canvas)
        else:
            scenery.quay(canvas, looks.in_result(result), ["", "? ? ?"])

    def skip_animation(self, key: str = "") -> bool:
        if self._turned:
            return False
        if key not in MOVE_KEYS:
            self.context.guard.acted("again", self.context.now())
            self._coins.skip()
        return True

    def _dice_check(self) -> Content:
        result, verdict = self.value, self.value.game.verdict
        if not self._turned:
            return Content.styled(words.ENTER_SKIPS(), "$faint")
        check = styled_dice_check(verdict, result.dice_check)
        if verdict.is_warning:
            return check
        left = f"{result.left_on_ships} " if result.left_on_ships and not result.rematch_news else ""
        return Content.assemble((left, "$faint"), check)

    def draw(self) -> None:
        news = self.value.rematch_news or self.value.awaited
        self._turning = CoinTurning(self.value.game.result)  # A name in it may have changed.
        self._coins.redraw()
        self._headline.show(self.value.winners if self._turned else words.WHICH_ARE_REAL())
        self._series.show(self.value.series)
        self._series.display, self._series.visible = bool(self.value.series), self._turned
        self._verdict.show(
            Content.assemble(self._dice_check(), "  " if news else "", (news, "bold $warning"))
        )
        self._offer.show(f"{self.value.name_offer} N: {words.CHANGE_NAME()}")
        self._offer.display = self._turned and bool(self.value.name_offer)
        self._buttons.show(self._choices())
        self._buttons.visible = self._turned

    def action_again(self) -> None:
        guard, now = self.context.guard, self.context.now()
        if self.skip_animation() or guard.blocks("again", now):
            return
        if self.value.rematch_news or self.value.in_tournament:
            self.request(ShowTable())
        elif self.value.can_rematch:
            guard.acted("again", now)
            self.request(Rematch())
            self.request(ShowTable())

    def action_review(self) -> None:
        self.request(LookBack(self.value.game, review=True))

    def action_table(self) -> None:
        self.request(self.value.back.intent)

    def action_record(self) -> None:
        self.request(self.value.record.intent)

    def action_rename(self) -> None:
        self.request(self.value.rename)

    def key_hints(self) -> Sequence[KeyHint]:
        if not self._turned:  # Any key skips the turning, and does nothing else.
            return [KeyHint(self, "again", words.KEY_SKIP())]
        hints = list(self._choices())
        if self.value.record.intent:
            hints.append(KeyHint(self, "record", words.RECORD_PAGES["standings"]()))
        if self.value.rename:
            hints.append(KeyHint(self, "rename", words.NAME()))
        return hints

    def _choices(self) -> Sequence[KeyHint]:
        result, review = self.value, KeyHint(self, "review", words.REVIEW())
        if result.rematch_news:
            onward = KeyHint(self, "again", words.TO_THE_GAME())
        elif result.in_tournament:
            onward = KeyHint(self, "again", words.TOURNAMENT())
        else:
            onward = KeyHint(self, "again", words.REMATCH(), result.can_rematch)
        if result.in_tournament:
            return [onward, review]
        return [onward, review, KeyHint(self, "table", result.back.label)]

    def menu_items(self) -> Sequence[MenuItem]:
        return self.value.menu
