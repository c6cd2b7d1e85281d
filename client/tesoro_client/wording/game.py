"""A game in play: its moves, whose turn it is, what might happen next, and the rules."""

from tesoro_words.language import Plural, Sentence

ROLL = Sentence("Roll")
STOP = Sentence("Stop")
RAID_SHOUT = Sentence("RAID!")

NEW_GAME = Sentence("A new game begins.")
STAND_IN = Sentence("{name} (stand-in)")
MISSED_MOVES = Plural("You missed {count} move:", "You missed {count} moves:")

YOUR_TURN = Sentence("Your turn!")
YOUR_CHOICE = Sentence("Roll again, or stop?")
NAMED_TURN = Sentence("{name}: your turn!")
NAMED_CHOICE = Sentence("{name}: roll or stop?")
IS_PLAYING = Sentence("{name} is playing.")
STAND_IN_COUNTDOWN = Sentence("Stand-in in {seconds} s")

PAUSE = Sentence("Pause")
GO_ON = Sentence("Go on")
WAIT_FOR = Sentence("Wait for {name}")
GO_ON_WITHOUT = Sentence("Go on without {name}")
PAUSED_BY = Sentence("{name} has paused the game.")
WAITING_FOR = Sentence("Waiting for {name} to come back.")
GAME_GOES_ON = Sentence("The game goes on.")
COACH = Sentence("Coach")

FACES = {
    "share": Sentence("a coin for everyone"),
    "last_share": Sentence("share the last coins"),
    "raid": Sentence("raid {victim}, {coins}"),
    "ashore": Sentence("go ashore"),
    "plunder": Sentence("board and take 1 coin"),
    "stock": Sentence("a coin goes to the ship"),
    "pay": Sentence("pay 1 coin"),
    "idle": Sentence("nothing happens"),
}

NO_GOLD = Sentence("You have no gold to lose.")
GOLD_SAFE = Sentence("Your gold is safe ashore.")
GOLD_EXPOSED = Plural(
    "Your {count} coin is exposed on ship {ship}.", "Your {count} coins are exposed on ship {ship}."
)
CHOICE_CHANCES = Sentence("Chance to win: {roll} if you roll, {stop} if you stop.")
AWAITING_CHANCES = Sentence("working out chances…")

HOW_TO_PLAY = Sentence("How to play")
AIM = Sentence(
    "Roll the die and gather gold. When the chest is empty the coins are turned over: six of the 30 "
    "are fakes, and the most real gold wins."
)
ROLL_KINDS = {
    "six": Sentence("A six"),
    "gold": Sentence("A ship with gold"),
    "rival": Sentence("A rival's ship"),
    "own": Sentence("Your own ship"),
    "empty": Sentence("An empty ship"),
}
ROLL_EFFECTS = {
    "six": Sentence("Everyone takes a coin from the chest."),
    "gold": Sentence("Board it and take the coin."),
    "rival": Sentence("Raid! Take all their coins; they go ashore."),
    "own": Sentence("Go ashore, where nobody can raid you."),
    "empty": Sentence("It gets a coin: from the chest if you are ashore, or from you if you are at sea."),
}
AFTER_A_ROLL = Sentence("If you won gold, roll again or stop. Otherwise your turn is over.")
