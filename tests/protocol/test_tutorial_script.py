"""The tutorial's script, and that its sentences are true of its positions in each language."""

import re

import pytest

from tesoro_client import wording as words
from tesoro_protocol import rules, tutorial
from tesoro_protocol.coach import advise
from tesoro_protocol.rules import ASHORE, Event
from tesoro_protocol.tutorial import LEARNER, RIVAL
from tesoro_words import language

STEPS = tutorial.steps()
GAMES = {code: step.game for code, step in STEPS.items()}
RESULT = tutorial.result(("Ola", "Parrot"))


def test_either_answer_to_the_choice_is_one_whole_legal_game():
    assert list(STEPS) == list(words.TUTORIAL_STEPS)
    assert GAMES[tutorial.FIRST_STEP] == rules.new_game(2, LEARNER, "printed")
    for code, ways in tutorial.SCRIPT.items():
        for following, moves in ways.values():
            assert tutorial.play(GAMES[code], moves)[0] == GAMES[following]
            assert STEPS[following].number == STEPS[code].number + 1
    assert [code for code, step in STEPS.items() if not step.actions] == ["done"]
    assert GAMES["chest_empty"].is_over


def test_the_learner_rolls_and_stops_only_on_their_own_turn_and_nobody_does_it_for_them():
    for step in STEPS.values():
        for action, following in step.actions.items():
            event = STEPS[following].event
            if action == "next":
                assert event is None or event.seat == RIVAL
            else:
                assert (event.seat, event.kind == "stop") == (LEARNER, action == "stop")


def test_the_learner_meets_each_kind_of_roll():
    assert {code: step.event for code, step in STEPS.items() if step.event} == {
        "plunder": Event("plunder", LEARNER, 2),
        "stopped": Event("stop", LEARNER),
        "raided": Event("raid", RIVAL, 2, LEARNER, 1),
        "stock": Event("stock", LEARNER, 5),
        "raid": Event("raid", LEARNER, 5, RIVAL, 3),
        "pay": Event("pay", LEARNER, 1),
        "way_home": Event("stock", RIVAL, 3),
        "ashore": Event("ashore", LEARNER, 5),
        "six": Event("share", LEARNER, 6),
        "chose_roll": Event("plunder", LEARNER, 1),
        "chose_stop": Event("stop", LEARNER),
    }


def test_the_pirates_are_where_the_sentences_put_them():
    for code in ("welcome", "raided", "stock", "ashore", "later", "six", "chose_stop"):
        assert GAMES[code].pirates[LEARNER] == ASHORE, code
    for code in ("plunder", "stopped", "raid", "pay", "way_home", "chose_roll"):
        assert GAMES[code].pirates[LEARNER] != ASHORE, code
    _, events = tutorial.play(GAMES["stock"], tutorial.SCRIPT["stock"]["skip"][1])
    assert [event.kind for event in events] == ["plunder", "plunder", "stop"]
    assert RESULT.winners == (LEARNER,)


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_number_in_a_sentence_is_the_one_on_the_board(code):
    target = GAMES["target"]
    numbers = {
        **{step: [STEPS[step].event.die] for step in ("plunder", "stock", "pay", "six")},
        **{step: [GAMES[step].pirates[LEARNER]] for step in ("stopped", "way_home")},
        **{step: [GAMES[step].gold[LEARNER]] for step in ("raid", "later", "chose_roll", "chose_stop")},
        "target": [target.pirates[RIVAL], target.gold[RIVAL], STEPS["raid"].event.die],
        "chest_empty": [rules.FAKES, rules.COINS],
        "fakes": list(RESULT.real),
    }
    language.use(code)
    try:
        for step, sentence in words.TUTORIAL_STEPS.items():
            assert [int(digits) for digits in re.findall(r"\d+", sentence())] == numbers.get(step, []), step
    finally:
        language.use("en")


def test_the_solver_agrees_with_the_advice(solved):
    solution = solved((2, "printed"))
    roll, stop = solution.choices(GAMES["raid"])
    assert roll[LEARNER] > stop[LEARNER]
    roll, stop = solution.choices(GAMES["six"])
    assert [remark.code for remark in advise(GAMES["six"], roll[LEARNER], stop[LEARNER])] == [
        "stop",
        "to_sea",
    ]
