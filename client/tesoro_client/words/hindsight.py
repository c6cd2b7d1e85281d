"""Sentences for the review of a finished game."""

from tesoro_client.i18n import _
from tesoro_client.review import Account, Review
from tesoro_client.words import terms


def points(change: float) -> str:
    return terms.decimal(100 * change, "+")


def costliest(account: Account) -> str:
    mistake = account.costliest
    if mistake is None:
        return _("no mistakes")
    text = _("stop at move {move}: {cost}") if mistake.stopped else _("roll at move {move}: {cost}")
    return text.format(move=mistake.move + 1, cost=points(-mistake.cost))


def summary(name: str, account: Account) -> str:
    text = _(
        "{name}: chance {start} at the start and {end} at the end. In points: luck {luck}, "
        "own choices {own}, the others' choices {others}. Costliest choice: {costliest}."
    )
    return text.format(
        name=name,
        start=terms.percent(account.start),
        end=terms.percent(account.end),
        luck=points(account.luck),
        own=points(account.own_choices),
        others=points(account.others_choices),
        costliest=costliest(account),
    )


def choice(review: Review, move: int) -> str:
    """What the two options were worth at this move, if it was a choice."""
    made = review.choices.get(move)
    if made is None:
        return ""
    worth = _("Rolling was worth {roll} and stopping {stop}.")
    text = worth.format(roll=terms.percent(made.roll), stop=terms.percent(made.stop))
    mistake = review.mistake(move)
    return f"{text} " + (
        _("A mistake: {cost} points.").format(cost=points(-mistake.cost)) if mistake else _("Well chosen.")
    )
