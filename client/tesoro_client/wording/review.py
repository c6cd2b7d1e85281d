"""The review in words. The dicts are keyed by the codes of `tesoro_protocol.review_remarks`."""

from tesoro_words.language import Sentence

PLAYER_REMARKS = {
    "good_dice_good_fakes": Sentence("Lucky with the dice, and with the fakes too!"),
    "good_dice_fair_fakes": Sentence("Lucky with the dice!"),
    "good_dice_bad_fakes": Sentence("Lucky with the dice, but not with the fakes."),
    "fair_dice_good_fakes": Sentence("Lucky with the fakes!"),
    "fair_dice_fair_fakes": Sentence("The dice did not help much, or hurt much."),
    "fair_dice_bad_fakes": Sentence("So close, but unlucky with the fakes."),
    "bad_dice_good_fakes": Sentence("Unlucky with the dice, but lucky with the fakes!"),
    "bad_dice_fair_fakes": Sentence("Unlucky with the dice. It happens to every pirate."),
    "bad_dice_bad_fakes": Sentence("Unlucky with the dice, and with the fakes too."),
    "all_good": Sentence("Every choice was a good one!"),
    "like_rolling": Sentence("Rolling every time would have done as well."),
    "only_slips": Sentence("Very well played, with hardly a slip."),
    "mostly_good_roll_more": Sentence("Most choices were good. Next time, roll again a bit more often."),
    "mostly_good_stop_more": Sentence("Most choices were good. Next time, stop a bit more often."),
    "roll_more": Sentence("A tip for next time: be bold, and roll again more often."),
    "stop_more": Sentence("A tip for next time: sometimes it pays to stop."),
    "no_choices": Sentence("There was never a choice to make."),
    "stand_in": Sentence("A stand-in made the choices."),
    "stand_in_too": Sentence("A stand-in made the other choices."),
}
MOMENT_REMARKS = {
    "move": Sentence("Move {move} decided the game."),
    "fakes": Sentence("The fakes decided it: {name} wins as the coins are turned."),
    "little_by_little": Sentence("No one moment decided it: {name} pulls ahead little by little."),
    "shared_win": Sentence("Nothing could split the winners, not even the fakes!"),
}
SHOW_FIGURES = Sentence("Figures")
SHOW_MOMENT = Sentence("See that move")
VERDICTS = {
    "well_chosen": Sentence("Well chosen."),
    "close_call": Sentence("Either was fine."),
    "mistake": Sentence("A mistake: {cost} points."),
    "stand_in": Sentence("The stand-in chose this."),
}
