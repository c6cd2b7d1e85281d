"""Skill worked out from a review, to check the server's and the bot's own sums against."""

from tesoro_protocol.skill import of_choice, total


def stakes_in(review, seat):
    """A player's own choices in one game. A stand-in's do not count."""
    choices = (review.choices[move] for move in review.own_choices(seat))
    return total(of_choice(c.roll, c.stop, review.record.moves[c.move] == "s") for c in choices)
