"""Who a player is: their pirate, their seat and their name."""

from tesoro_words.language import Sentence

CHOOSE_PIRATE = Sentence("Your pirate")
PIRATES = {
    "0": Sentence("the red pirate"),
    "1": Sentence("the green pirate"),
    "2": Sentence("the purple pirate"),
    "3": Sentence("the yellow pirate"),
}
PIRATE_TAKEN = Sentence("Someone at this table had that pirate first.")
NAME_FORGOTTEN = Sentence("Your name has been erased here. Choose a name to go on.")
LEFT_AND_BOT_WON = Sentence("{name} has left, and a bot wins in that seat.")
ROLE_LEFT = Sentence("left")
ROLE_REMOVED = Sentence("removed")
SCREEN_IS_WATCHING = Sentence("A big screen shows this table.")
OTHERS_ARE_WAITING = Sentence("Waiting at another table: {names}.")
JOIN_THEM = Sentence("Go to that table")
YOUR_NUMBER = Sentence("Show this number: {number}")
THEIR_NUMBER = Sentence("Their screen should show this number: {number}")
HOST_SAID_NO = Sentence("The table's host said no.")
NOBODY_CAN_ALLOW = Sentence("Only bots are at that table, so nobody can give you the seat. Start a new game.")
MY_NAME_IS_TAKEN = Sentence("My name is taken")
I_WAS_PLAYING = Sentence("I was playing on another device")
WAITING_FOR_DESK = Sentence("Waiting for the teacher to let you in…")
PAUSE_ENDS_FOR_ALL = Sentence("The game is paused. Go on for everyone?")
ASK_BEFORE_CHANCES = Sentence(
    "With the coach on, this game does not count towards anyone's skill. Turn it on?"
)
NO_SKILL_FROM_GAME = Sentence("not counted for skill")
