"""The puzzles: a child's voyage and a class's lesson. The dicts are keyed by an island's `name`."""

from tesoro_words.language import Plural, Sentence

VOYAGE = Sentence("The voyage")
ABOUT_VOYAGE = Sentence("seven islands of puzzles")
ROLL_OR_STOP = Sentence("Roll or stop?")
ISLAND_NAMES = {
    "ashore": Sentence("Am I safe ashore?"),
    "empty_ships": Sentence("The empty ships"),
    "rich_rival": Sentence("A rich rival"),
    "behind": Sentence("Behind or ahead"),
    "third_pirate": Sentence("A third pirate"),
    "no_harbour": Sentence("No harbour"),
    "last_coins": Sentence("The last coins"),
}
ISLAND_IDEAS = {
    "ashore": Sentence(
        "Ashore, a roll can cost you nothing. At sea it can, and stopping takes your gold ashore."
    ),
    "empty_ships": Sentence(
        "At sea, each empty ship can cost you a coin. Count them: with two or more, stop."
    ),
    "rich_rival": Sentence(
        "A rival is at sea with you. Roll if they have more gold than you, and stop if they have less."
    ),
    "behind": Sentence("Far behind, you need to take a risk. Far ahead, you need only keep your gold."),
    "third_pirate": Sentence("Every pirate at sea fills a ship. With fewer empty ships, rolling is safer."),
    "no_harbour": Sentence(
        "Here, stopping does not take you ashore. At sea, roll. Ashore and far ahead, stop."
    ),
    "last_coins": Sentence("The chest is almost empty. If you are behind, roll. If you are ahead, stop."),
}
ISLAND_CLOSED = Sentence("Earn a star on the island before this one.")
STARS = Plural("{count} star", "{count} stars")
HOW_TO_EARN_STARS = Sentence("Stars come from right answers of both kinds: rolls and stops.")
RIGHT_ANSWER = Sentence("Yes!")
WRONG_ANSWER = Sentence("Not this time. Let's look.")
NEW_STAR = Sentence("You have a new star!")
NEXT_ISLAND_OPEN = Sentence("The next island is open!")
NEXT_PUZZLE = Sentence("Next puzzle")
TO_THE_MAP = Sentence("To the map")
PLAY_THE_CAPTAIN = Sentence("Play the captain")
ABOUT_CAPTAIN = Sentence("The last star is for choosing well, even if you lose.")
CHOSE_WELL = Sentence("The captain salutes you: you chose well!")
CHOOSE_BETTER = Sentence("No star this time. The review shows where to choose differently.")
RIVAL = Sentence("Rival")
SECOND_RIVAL = Sentence("Second rival")
CLASS_QUESTION = Sentence("A question for the class")
YOUR_VOTE = {
    "roll": Sentence("Your vote is to roll. You can still change it."),
    "stop": Sentence("Your vote is to stop. You can still change it."),
}
VOTES = Sentence("Votes to roll: {roll}. Votes to stop: {stop}.")
TRIALS = Sentence(
    "Games played out after each choice: {games}. Won after rolling: {roll}. Won after stopping: {stop}."
)
