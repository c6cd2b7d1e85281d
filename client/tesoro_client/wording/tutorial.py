"""The tutorial. Its steps are keyed by the codes of `tesoro_protocol.tutorial`."""

from tesoro_words.language import Sentence

TUTORIAL = Sentence("Learn to play")
ABOUT_TUTORIAL = Sentence("it takes three minutes")
OFFER_TUTORIAL = Sentence("New to Tesoro? Learn it in three minutes.")
TUTORIAL_IN_MENU = Sentence("New to Tesoro? Press M and choose Learn to play.")
TUTORIAL_BY_FLAG = Sentence("New to Tesoro? tesoro-client --plain --tutorial teaches it in three minutes.")
DECLINE_TUTORIAL = Sentence("I know how to play")
SKIP_TUTORIAL = Sentence("Skip")
TUTORIAL_PROGRESS = Sentence("Step {step} of {steps}")
TUTORIAL_RIVAL = Sentence("Parrot")

# By the actions that a step allows.
TUTORIAL_KEYS = {
    "roll": Sentence("Press R to roll."),
    "stop": Sentence("Press S to stop."),
    "roll_or_stop": Sentence("Press R to roll, or S to stop."),
    "next": Sentence("Press Enter to go on."),
}
TUTORIAL_PROMPTS = {
    "roll": Sentence("Type r to roll."),
    "stop": Sentence("Type s to stop."),
    "roll_or_stop": Sentence("Type r to roll, or s to stop."),
    "next": Sentence("Press Enter to go on."),
}
WHEN_TO_STOP = Sentence("Stopping helps when you are ashore with lots of gold. At sea, it protects nothing.")
SKIP_WORD = Sentence("skip")
TUTORIAL_COMMANDS = Sentence(
    "At any step, type board to hear where everything is, or skip to leave the tutorial."
)
TUTORIAL_SCENE = Sentence(
    "You play against Parrot. There is a chest of gold on the shore, and five ships, numbered 1 to 5, at sea."
)

TUTORIAL_STEPS = {
    "welcome": Sentence(
        "Ahoy! To win, have the most real gold when the chest is empty. You start on the shore, and the "
        "die picks a ship. Roll it!"
    ),
    "plunder": Sentence(
        "Ship 2 had a coin, so you board it and take the gold. After winning gold you may roll again or "
        "stop. Try stopping."
    ),
    "stopped": Sentence(
        "Stopping ends your turn, but it does not move you. You are still at sea, on ship 2. Now Parrot "
        "rolls…"
    ),
    "raided": Sentence(
        "A raid! Parrot rolled your ship's number, took all your gold and sent you ashore. Your turn: roll!"
    ),
    "stock": Sentence(
        "Ship 5 was empty. You are ashore, so the chest gives it a coin. You won no gold, so your turn ends."
    ),
    "target": Sentence(
        "Parrot took the gold from two more ships, and stopped on ship 5 with 3 coins. Can you roll a 5?"
    ),
    "raid": Sentence(
        "Your raid! You take all 3 coins, and Parrot goes ashore. Stopping would not keep them safe at sea, "
        "so roll again."
    ),
    "pay": Sentence(
        "Ship 1 was empty. You are at sea, so this time you pay the coin. You won no gold, so your turn ends."
    ),
    "way_home": Sentence("Parrot won no gold either. You are on ship 5: what if you roll your own ship?"),
    "ashore": Sentence(
        "Your own ship's number takes you ashore and ends your turn. Nobody can raid you on the shore!"
    ),
    "later": Sentence("Many turns later… You are ashore with 13 coins, and the chest is running low. Roll!"),
    "six": Sentence(
        "A 6 gives everyone a coin from the chest. You won gold, so choose: stop on the safe shore, or roll "
        "and risk going to sea?"
    ),
    "chose_roll": Sentence(
        "One more coin, but now you are at sea, where a raid could take all 15! Stopping helps when you are "
        "ashore with lots of gold."
    ),
    "chose_stop": Sentence(
        "Well chosen! You stay ashore, and your 14 coins are safe. Stopping helps when you are ashore with "
        "lots of gold."
    ),
    "chest_empty": Sentence(
        "A few rolls later the chest is empty, so the game is over. But 6 of the 30 coins are fakes! Turn "
        "them over…"
    ),
    "fakes": Sentence(
        "A skull is a fake, and counts for nothing. You have 12 real coins and Parrot has 9. You win!"
    ),
    "done": Sentence(
        "You are ready to sail! Some tables use the harbour rules. There, stopping also takes you ashore, so "
        "it helps much more often."
    ),
}
