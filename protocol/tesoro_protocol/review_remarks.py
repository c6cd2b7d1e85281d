"""A review in words: each player's luck and choices, and the moment that decided the game."""

from msgspec.structs import replace

from tesoro_protocol.messages import GameRecord
from tesoro_protocol.remarks import Remark
from tesoro_protocol.review import Review

# In chance to win, from 0 to 1. Luck or a moment that counts for less is not worth remarking on.
NOTABLE_DICE = 0.15
NOTABLE_FAKES = 0.4
NOTABLE_MOMENT = 0.1
# What a player's mistakes cost in all, if they were only slips, and if they outweigh the good choices.
SLIPS_COST = 0.03
HEAVY_COST = 0.15


def explained(record: GameRecord) -> GameRecord:
    """A record that has `chances`, with all that a client needs to show its review."""
    review = Review(record)
    choices = [
        replace(choice, verdict=review.verdict(move), cost=(m := review.mistake(move)) and m.cost)
        for move, choice in review.choices.items()
    ]
    players = [
        replace(review.account(seat), remarks=tuple(about_player(review, seat)))
        for seat in range(len(record.names))
    ]
    return replace(record, choices=tuple(choices), players=tuple(players), moment=deciding_moment(review))


def about_player(review: Review, seat: int) -> list[Remark]:
    """A remark on luck, then one or two on choices. Call it only when the review has `chances`."""
    fakes = review.shares[seat] - review.chances[-1][seat]
    dice = review.account(seat).luck - fakes
    luck = f"{_grade(dice, NOTABLE_DICE)}_dice_{_grade(fakes, NOTABLE_FAKES)}_fakes"
    own, in_all = (
        len(review.own_choices(seat)),
        sum(choice.seat == seat for choice in review.choices.values()),
    )
    shared = [Remark("stand_in_too")] if 0 < own < in_all else []
    return [Remark(luck), Remark(_about_choices(review, seat)), *shared]


def deciding_moment(review: Review) -> Remark:
    """The winner's biggest gain since they were last not the favourite. Call it only with `chances`.

    An earlier gain, however big, was lost again and so decided nothing.
    """
    if 1 not in review.shares:
        return Remark("shared_win")
    winner = review.shares.index(1)
    chances = [row[winner] for row in review.chances]
    since = max((at for at, row in enumerate(review.chances) if row[winner] < max(row)), default=0)
    gains = {move: chances[move + 1] - chances[move] for move in range(since, len(review.events))}
    move = max(gains, key=gains.__getitem__, default=None)
    by_fakes = 1 - chances[-1]
    if move is None or by_fakes >= NOTABLE_FAKES:
        return Remark("fakes", winner)
    if gains[move] < NOTABLE_MOMENT:
        return Remark("little_by_little", winner)
    return Remark("move", move=move)


def _grade(luck: float, notable: float) -> str:
    return "good" if luck >= notable else "bad" if luck <= -notable else "fair"


def _about_choices(review: Review, seat: int) -> str:
    moves = review.own_choices(seat)
    if not moves:
        return "stand_in" if any(choice.seat == seat for choice in review.choices.values()) else "no_choices"
    mistakes = [mistake for move in moves if (mistake := review.mistake(move))]
    # Under the printed rules, never stopping is almost perfect play, and it takes no skill.
    stops = [review.choices[move] for move in moves if review.record.moves[move] == "s"]
    beats_rolling = sum(choice.stop - choice.roll for choice in stops) > 0
    if not mistakes:
        return "all_good" if beats_rolling else "like_rolling"
    by_stopping = sum(mistake.cost for mistake in mistakes if mistake.stopped)
    by_rolling = sum(mistake.cost for mistake in mistakes if not mistake.stopped)
    tip, cost = "roll_more" if by_stopping > by_rolling else "stop_more", by_stopping + by_rolling
    if cost < SLIPS_COST:
        return "only_slips" if beats_rolling else "like_rolling"
    is_mostly_good = beats_rolling and 2 * len(mistakes) < len(moves) and cost < HEAVY_COST
    return f"mostly_good_{tip}" if is_mostly_good else tip
