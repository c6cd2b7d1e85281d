import pytest
from msgspec.structs import replace

from tesoro_protocol import commands as c
from tesoro_protocol.messages import GameRecord, Mistake
from tesoro_protocol.review import Review
from tests.support.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture
async def record(lan):
    """Of someone who never stops, against the perfect bot, where stopping matters."""
    jan = await lan.friend()
    await jan.sit(c.Create(rules="harbour", hints=True))
    await jan.do(c.AddBot("perfect"))
    await jan.do(c.Start(jan.client.id))
    await until(lambda: jan.state.odds, 60)
    await jan.keep_rolling()
    await until(lambda: jan.state.result)
    await jan.client.send(c.Review())
    return await until(
        lambda: next((message for message in jan.heard if isinstance(message, GameRecord)), None)
    )


async def test_choices_are_charged_to_whoever_made_them_and_the_rest_is_luck(record):
    review = Review(record)
    jan, bot = review.account(0), review.account(1)
    costs = {choice.move: choice.stop - choice.roll for choice in record.choices if choice.seat == 0}
    assert jan.own_choices == pytest.approx(-sum(cost for cost in costs.values() if cost > 0), abs=1e-4)
    assert jan.costliest == Mistake(max(costs, key=costs.get), False, max(costs.values()))
    assert (bot.costliest, bot.own_choices) == (None, pytest.approx(0, abs=1e-4))
    assert bot.others_choices == pytest.approx(-jan.own_choices, abs=1e-4)
    assert jan.luck == pytest.approx(-bot.luck, abs=1e-4)
    assert jan.start == pytest.approx(0.50817, abs=1e-4)


async def test_a_record_that_does_not_add_up_is_refused_or_shown_without_odds(record):
    assert Review(replace(record, chances=record.chances[1:])).chances == ()
    assert Review(replace(record, choices=None, chances=None)).positions[-1].is_over
    for moves in (record.moves[:-1], record.moves + "r", "s", "x"):
        with pytest.raises(ValueError, match=r"ends before|is over|stopping|r or s"):
            Review(replace(record, moves=moves))
