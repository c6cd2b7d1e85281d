"""A game from the record: how it ended, whether its dice were fair, and the ways into its review."""

from typing import NamedTuple

from msgspec.structs import replace

from tesoro_client import wording as words
from tesoro_client.model.intents import Intent
from tesoro_client.model.record import CloseRecord, RecordedGame, RecordPage
from tesoro_client.presenters import terms
from tesoro_client.presenters.intents import LookBack
from tesoro_client.presenters.log import winners_sentence
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.presenters.record import day_and_time, names_in
from tesoro_client.presenters.result import dice_check
from tesoro_protocol.checking import Verdict
from tesoro_protocol.state import Result


class RecordedResult(NamedTuple):
    result: Result
    winners: str
    when: str
    verdict: Verdict
    dice_check: str
    replay: MenuItem
    review: Intent
    back: Intent


def recorded_result(page: RecordPage, game: RecordedGame) -> RecordedResult:
    result, listed, when = game.result, page.listed, ""
    if listed and len(listed.names) == len(result.names):
        result = replace(result, names=tuple(names_in(listed)))
        when = f"{day_and_time(listed.ended)}, {terms.rule_set(listed.rules)}."
    label = words.SHOW_MOMENT() if page.step else words.REPLAY()
    return RecordedResult(
        result=result,
        winners=winners_sentence(result),
        when=when,
        verdict=game.verdict,
        dice_check=dice_check(game.verdict),
        replay=MenuItem("replay", label, LookBack(game, review=True, step=page.step)),
        review=LookBack(game, review=True),
        back=page.back or CloseRecord(),
    )
