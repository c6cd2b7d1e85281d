"""The end of a game: who won, and whether the dice were fair."""

from collections.abc import Sequence
from typing import NamedTuple

from tesoro_client import wording as words
from tesoro_client.model.history import FinishedGame
from tesoro_client.model.intents import Intent
from tesoro_client.model.state import SessionState
from tesoro_client.model.voyage import OpenVoyage
from tesoro_client.presenters.intents import ShowTable
from tesoro_client.presenters.log import captains_verdict, winners_sentence
from tesoro_client.presenters.menus import MenuItem
from tesoro_client.presenters.table.menu import TableMenu, record_item
from tesoro_client.presenters.table.room import awaited, series_score
from tesoro_protocol import rules
from tesoro_protocol.checking import Verdict
from tesoro_protocol.state import Result


class GameResult(NamedTuple):
    game: FinishedGame
    winners: str
    series: str
    awaited: str
    left_on_ships: str
    dice_check: str
    rematch_news: str
    """Empty unless someone has started another game."""
    can_rematch: bool
    in_tournament: bool
    back: MenuItem
    """To the table or, after a game against a captain, to the map."""
    record: MenuItem
    rename: Intent | None
    name_offer: str
    """For someone who began a quick game without giving a name."""
    menu: Sequence[MenuItem]


def tally(gold: int, skulls: int, real: int) -> str:
    return f"{words.COINS(gold)}, {words.FAKES(skulls)}, {words.REAL(real)}"


def _left_on_ships(result: Result) -> str:
    """Accounts for the coins that nobody has."""
    coins, fakes = rules.COINS - sum(result.gold), rules.FAKES - sum(result.skulls)
    if coins <= 0 or fakes < 0:
        return ""
    return words.LEFT_ON_SHIPS(coins=words.COINS(coins), fakes=words.FAKES(fakes))


def dice_check(verdict: Verdict) -> str:
    if verdict.is_warning:
        return words.DICE_WARNING(fault=words.DICE_FAULTS[verdict.name.lower()]())
    return words.DICE_VERIFIED() if verdict is Verdict.VERIFIED else words.DICE_UNCHECKED()


def next_game_news(state: SessionState) -> str:
    if state.at_tournament_table:
        return words.ROUND_BEGUN()
    return words.REMATCH_YOUR_TURN() if state.my_turn else words.REMATCH_BEGUN()


def game_result(state: SessionState, game: FinishedGame) -> GameResult:
    menu = TableMenu(state, state.table) if state.table else None
    rename = menu.rename().intent if menu else None
    chose_well = state.voyage.chose_well if state.voyage and state.is_on_island else None
    to_the_map = MenuItem("map", words.TO_THE_MAP(), OpenVoyage())
    return GameResult(
        game=game,
        winners=winners_sentence(game.result),
        series=series_score(state.table) if chose_well is None else captains_verdict(chose_well),
        awaited=awaited(state.table),
        back=to_the_map if state.is_on_island else MenuItem("table", words.TABLE(), ShowTable()),
        left_on_ships=_left_on_ships(game.result),
        dice_check=dice_check(game.verdict),
        rematch_news=next_game_news(state) if state.is_playing else "",
        can_rematch=bool(state.my_seats) and state.online and not state.at_tournament_table,
        in_tournament=state.at_tournament_table,
        record=record_item(state),
        rename=rename,
        name_offer=words.PLAYING_AS_CAPTAIN(name=state.options.name)
        if rename and state.options.unnamed
        else "",
        menu=[record_item(state), menu.rename(), menu.leave()] if menu else [],
    )
