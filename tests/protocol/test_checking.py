import pytest
from msgspec.structs import replace

from tesoro_protocol import dice, rules
from tesoro_protocol.checking import GameChecker, Verdict
from tesoro_protocol.rules import Event
from tesoro_protocol.state import Result, Seat, TableState
from tests.support.records import NAMES, SEED, played

RECORD = played(stops=lambda game: game.gold[game.turn] % 3 == 0)
START_STEP = 7
MIDDLE = 20


def told():
    """What an honest server says of the game: each state, with the event that led to it."""
    opening = rules.new_game(2, RECORD.first)
    seats = (Seat("a", NAMES[0]), Seat("b", NAMES[1]))
    steps = [(opening, Event("start")), *dice.replay(opening, SEED, RECORD.moves)]
    table = {"code": "BCDF", "seats": seats, "commit": dice.commitment(SEED)}
    fields = ("turn", "may_stop", "chest", "loot", "pirates", "gold")
    return [
        (TableState(step=step, **table, **{field: getattr(game, field) for field in fields}), event)
        for step, (game, event) in enumerate(steps, START_STEP)
    ]


def result_of(messages):
    gold = messages[-1][0].gold
    return Result(NAMES[:2], gold, *rules.score(gold, dice.fakes(SEED)), SEED)


def checker_of(messages):
    checker = GameChecker(messages[0][0])
    for state, event in messages:
        checker.see(state, [event])
    return checker


def verdict(messages, record=None, **result_changes):
    return checker_of(messages).judge(replace(result_of(messages), **result_changes), record)


def test_an_honest_game_is_verified_and_its_record_is_rebuilt():
    assert verdict(told()) is Verdict.VERIFIED
    assert checker_of(told()).own_record(result_of(told())) == RECORD


@pytest.mark.parametrize(
    "change",
    [
        lambda state: {"turn": 1 - state.turn},
        lambda state: {"may_stop": not state.may_stop},
        lambda state: {"chest": state.chest - 1},
        lambda state: {"loot": () if state.loot else (1,)},
        lambda state: {"pirates": ((state.pirates[0] + 1) % 6, state.pirates[1])},
        lambda state: {"gold": (state.gold[0] + 1, state.gold[1])},
    ],
    ids=["turn", "may_stop", "chest", "loot", "pirates", "gold"],
)
@pytest.mark.parametrize("at", [0, MIDDLE])
def test_one_wrong_position_is_caught(change, at):
    messages = told()
    state, event = messages[at]
    messages[at] = replace(state, **change(state)), event
    assert verdict(messages) is Verdict.WRONG_MOVES


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda raid: {"kind": "plunder"}, Verdict.WRONG_MOVES),
        (lambda raid: {"seat": raid.victim}, Verdict.WRONG_MOVES),
        (lambda raid: {"victim": raid.seat}, Verdict.WRONG_MOVES),
        (lambda raid: {"coins": raid.coins + 1}, Verdict.WRONG_MOVES),
        (lambda raid: {"die": 6}, Verdict.WRONG_DICE),
    ],
    ids=["kind", "seat", "victim", "coins", "die"],
)
def test_one_wrong_event_is_caught_though_every_position_is_right(change, expected):
    messages = told()
    at = next(index for index, (_, event) in enumerate(messages) if event.kind == "raid")
    state, raid = messages[at]
    messages[at] = state, replace(raid, **change(raid))
    assert verdict(messages) is expected


def test_another_seed_or_a_miscount_is_caught():
    result = result_of(told())
    assert verdict(told(), seed=bytes(32)) is Verdict.WRONG_SEED
    assert verdict(told(), winners=(1 - result.winners[0],)) is Verdict.WRONG_RESULT
    assert verdict(told(), skulls=(0, 0)) is Verdict.WRONG_RESULT


def test_a_game_joined_late_is_verified_only_by_a_record_that_fits_what_was_seen():
    late = told()[MIDDLE:]
    assert verdict(late) is Verdict.UNCHECKED
    assert verdict(late, RECORD) is Verdict.VERIFIED
    for moves in ("r", RECORD.moves[:-1], RECORD.moves + "r", "s" + RECORD.moves[1:]):
        assert verdict(late, replace(RECORD, moves=moves)).is_warning


def test_moves_missed_while_away_are_taken_from_the_log():
    messages = told()
    checker = checker_of(messages[:MIDDLE])
    checker.see(messages[-1][0], [*(event for _, event in messages), Event("say", text="Ahoy")])
    assert checker.judge(result_of(messages), None) is Verdict.VERIFIED


def test_only_a_proven_fault_is_a_warning():
    assert [verdict for verdict in Verdict if not verdict.is_warning] == [Verdict.VERIFIED, Verdict.UNCHECKED]
