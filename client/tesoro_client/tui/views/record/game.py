"""A game from the record: its coins as they were turned, and the ways into its replay and review."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content
from textual.widget import Widget

from tesoro_client import wording as words
from tesoro_client.presenters.record import RecordedResult
from tesoro_client.tui.art.coin_turning import CoinTurning
from tesoro_client.tui.views.base import View
from tesoro_client.tui.views.game.result import draw_winners, fit_quay, styled_dice_check
from tesoro_client.tui.widgets.basic import ButtonRow, Text
from tesoro_client.tui.widgets.key_bar import KeyHint, key
from tesoro_client.tui.widgets.picture import Picture


class RecordedGameView(View[RecordedResult], can_focus=True):
    BINDINGS = [key("enter", "replay"), key("v", "review"), key("escape", "back")]

    def build(self) -> Sequence[Widget]:
        game = self.value
        self._turning = CoinTurning(game.result)
        self._quay = Picture(self.context, partial(draw_winners, game.result))
        check = styled_dice_check(game.verdict, game.dice_check)
        buttons = ButtonRow("replay", "review", "back")
        buttons.show(self.key_hints())
        return [
            self._quay,
            Text(game.winners, id="headline"),
            Picture(self.context, self._turning.draw),
            Text(Content.assemble((f"{game.when} ", "$faint"), check), id="verdict"),
            buttons,
        ]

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
