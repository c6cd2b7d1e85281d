"""A game from the record: its coins as they were turned, and the ways into its replay and review."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content

from tesoro_client import wording as words
from tesoro_client.presenters.record import RecordedResult
from tesoro_client.tui.art.coin_turning import CoinTurning
from tesoro_client.tui.views.base import View
from tesoro_client.tui.views.game.result import draw_winners, fit_quay, styled_dice_check
from tesoro_client.tui.widgets.basic import Button, Text
from tesoro_client.tui.widgets.context import ViewContext
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.picture import Picture


class RecordedGameView(View[RecordedResult], can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "replay"),
        key("v", "review"),
        key("escape", "back"),
    ]

    def __init__(self, context: ViewContext, value: RecordedResult) -> None:
        super().__init__(context, value)
        self._turning = CoinTurning(value.result)
        self._quay = Picture(context, partial(draw_winners, value.result))

    def compose(self) -> ComposeResult:
        game = self.value
        yield self._quay
        yield Text(game.winners, id="headline")
        yield Picture(self.context, self._turning.draw)
        check = styled_dice_check(game.verdict, game.dice_check)
        yield Text(Content.assemble((f"{game.when} ", "$faint"), check), id="verdict")
        with Horizontal(id="choices"):
            for hint in self.key_hints():
                yield (button := Button(hint.action))
                button.set(hint.label)

    def on_resize(self) -> None:
        fit_quay(self._quay, self.size, self._turning)

    def action_replay(self) -> None:
        self.request(self.value.replay.intent)

    def action_review(self) -> None:
        self.request(self.value.review)

    def action_back(self) -> None:
        self.request(self.value.back)

    def key_hints(self) -> Sequence[KeyHint]:
        return [
            KeyHint(self, "replay", self.value.replay.label),
            KeyHint(self, "review", words.REVIEW()),
            KeyHint(self, "back", words.BACK()),
        ]
