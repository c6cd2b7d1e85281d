"""The end of a game: the turning of the coins, the dice check, and the review."""

from tesoro_words.language import Sentence

CHEST_EMPTY = Sentence("The chest is empty! Time to turn the coins.")
WHICH_ARE_REAL = Sentence("Which coins are real?")
WINNER = Sentence("WINNER")
WINS = Sentence("{name} wins!")
SHARE_THE_WIN = Sentence("{name} share the win!")
LEFT_ON_SHIPS = Sentence("Left on ships: {coins}, {fakes}.")

DICE_VERIFIED = Sentence("Dice verified.")
DICE_UNCHECKED = Sentence("The dice were not checked: too little of the game was seen.")
DICE_WARNING = Sentence("Warning: {fault}. This server cheats or is broken.")
DICE_FAULTS = {
    "wrong_seed": Sentence("the dice are not the ones promised at the start"),
    "wrong_dice": Sentence("a roll was changed"),
    "wrong_moves": Sentence("a move broke the rules"),
    "wrong_result": Sentence("the coins were counted wrongly"),
}

REMATCH = Sentence("Rematch")
REMATCH_BEGUN = Sentence("A rematch has begun.")
REMATCH_YOUR_TURN = Sentence("A rematch has begun, and it is your turn!")
TO_THE_GAME = Sentence("To the game")
RESULT = Sentence("Result")
REVIEW = Sentence("Review")

NO_RECORD = Sentence("The server has not sent this game's moves.")
SOLVING = Sentence("The server is working out the chances…")
MOVE_OF = Sentence("Move {move} of {moves}")
THE_START = Sentence("The start.")
BACK = Sentence("Back")
NEXT = Sentence("Next")
NEXT_MISTAKE = Sentence("Next mistake")
BOARD = Sentence("Board")
CHOICE_WAS_WORTH = Sentence("Rolling was worth {roll} and stopping {stop}.")

LUCK = Sentence("Luck")
CHOICES = Sentence("Choices")
OTHERS = Sentence("Others")
COSTLIEST = Sentence("Costliest choice")
ABOUT_POINTS = Sentence("Points of chance to win, gained or lost by luck and by choices.")
NO_MISTAKES = Sentence("no mistakes")
COSTLY_STOP = Sentence("stop at move {move}: {cost}")
COSTLY_ROLL = Sentence("roll at move {move}: {cost}")
FIGURES = Sentence(
    "{name}: chance {start} at the start and {end} at the end. In points: luck {luck}, own choices "
    "{own}, the others' choices {others}. Costliest choice: {costliest}."
)
