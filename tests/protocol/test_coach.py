"""The coach, held against the real solver and the real rules."""

import random
from collections import Counter
from statistics import fmean

import pytest

from tesoro_client import wording as words
from tesoro_client.presenters.remarks import say
from tesoro_protocol import rules
from tesoro_protocol.coach import advise
from tesoro_protocol.remarks import Remark
from tesoro_protocol.rules import ASHORE, FACES, Game
from tests.support.records import NAMES
from tests.support.variants import EVERY_VARIANT

REASONS = {
    "roll": {"count", "raid", "behind", "way_ashore", "long_run"},
    "stop": {"stranded", "bank", "ends_behind", "gift", "bait", "to_sea", "long_run"},
    "either": {"count"},
}


def choices_in_play(players, rule_set):
    rng = random.Random(f"{players} {rule_set}")
    for _ in range(150):
        game = rules.new_game(players, rng.randrange(players), rule_set)
        while not game.is_over:
            if game.may_stop:
                yield game
            stopping = game.may_stop and rng.random() < 0.4
            game, _ = rules.stop(game) if stopping else rules.roll(game, rng.choice(FACES))


def faces_of(game, *kinds):
    return tuple(face for face in FACES if rules.roll(game, face)[1].kind in kinds)


def winning_faces(game):
    return faces_of(game, "share", "plunder") + tuple(f for f in FACES if rules.roll(game, f)[1].coins)


def is_true(reason, game):
    """Whether the sentence for this reason is true. It reads events, where the coach compares positions."""
    seat = game.turn
    gold, ship, stopped = game.gold[seat], game.pirates[seat], rules.stop(game)[0]
    rolled = [rules.roll(game, face) for face in reason.faces]
    match reason.code:
        case "count":
            return (reason.wins, reason.costs) == (len(winning_faces(game)), len(faces_of(game, "pay")))
        case "raid":
            return [(e.kind, e.victim, e.coins) for _, e in rolled] == [("raid", reason.victim, reason.coins)]
        case "behind":
            return gold < max(game.gold)
        case "way_ashore":
            return stopped.pirates[seat] != ASHORE and reason.faces == faces_of(game, "ashore")
        case "stranded":
            return stopped.pirates[seat] == ASHORE and reason.faces == faces_of(game, "pay") != ()
        case "bank":
            return ship != ASHORE == stopped.pirates[seat] and reason.coins == gold
        case "ends_behind":
            return rolled and all(end.is_over and end.gold[seat] < max(end.gold) for end, _ in rolled)
        case "gift":
            return reason.faces == faces_of(game, "stock") != ()
        case "bait":
            return game.loot and game.pirates[reason.victim] == ASHORE and game.gold[reason.victim] > gold
        case "to_sea":
            return (ship, gold) == (ASHORE, reason.coins) and reason.faces == faces_of(
                game, "raid", "plunder"
            )
    return reason.code == "long_run"


@pytest.mark.parametrize("variant", EVERY_VARIANT)
def test_the_coach_sides_with_the_solver_and_every_reason_is_true(variant, solved):
    solution = solved(variant)
    reasons, faces_agree = Counter(), []
    for game in choices_in_play(*variant):
        seat = game.turn
        roll, stop = (chances[seat] for chances in solution.choices(game))
        advice, reason = advise(game, roll, stop)
        assert advice.code == ("either" if abs(roll - stop) < 0.01 else "roll" if roll > stop else "stop")
        assert reason.code in REASONS[advice.code], game
        assert is_true(reason, game), (game, reason)
        assert "?" not in say(words.ADVICE, [advice, reason], NAMES)
        reasons[reason.code] += 1

        faces = reason.faces
        if (advice.code, reason.code) == ("roll", "count"):
            assert reason.wins > reason.costs, game
            faces = winning_faces(game)
        if faces:
            worth = fmean(solution.chances(rules.roll(game, face)[0])[seat] for face in faces)
            faces_agree.append((worth > stop) == (advice.code == "roll"))

    # The faces held up as good or bad are so by the solver too, but for oddities such as a six that
    # helps a rival more. The coach sees only the two chances, so it cannot know of those.
    assert fmean(faces_agree) > 0.995
    assert reasons["long_run"] < 0.01 * reasons.total()


def test_a_reason_reads_as_a_sentence():
    game = Game("printed", 0, True, 20, (2, 3, 4), (1, 0), (5, 2))
    said = say(words.ADVICE, advise(game, 0.6, 0.5), NAMES)
    assert said == "Rolling is better. Four faces win gold and one costs a coin."


def test_the_same_position_gets_a_reason_for_whichever_side_the_chances_take():
    game = Game("harbour", 0, True, 20, (2,), (1, 3), (4, 5))
    assert advise(game, 0.6, 0.5) == [Remark("roll"), Remark("raid", victim=1, coins=5, faces=(3,))]
    assert advise(game, 0.5, 0.6) == [Remark("stop"), Remark("stranded", faces=(4, 5))]
    assert advise(game, 0.5, 0.509) == [Remark("either"), Remark("count", wins=3, costs=2)]
