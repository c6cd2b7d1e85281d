"""What only the page says about the voyage and the lesson, and while it fetches them."""

from tesoro_words.language import Sentence

LOADING = Sentence("One moment…")

RULES_AGAINST_BOTS = Sentence("Rules for a game against bots")

VOYAGE_STARS = Sentence("Stars from the voyage: {count}")
RIGHT_SO_FAR = Sentence("Right rolls: {rolls}. Right stops: {stops}.")
EVERY_STAR = Sentence("You have every star. What a captain!")
CHANCE_TO_WIN = Sentence("Chance to win")

ASK_THE_CLASS = Sentence("Ask the class")
PICK_AN_ISLAND = Sentence("Pick an island. Everyone gets one of its puzzles, and votes.")
VOTES_SO_FAR = Sentence("Votes so far: {count}")
REVEAL = Sentence("Show the answer")
ASK_ANOTHER = Sentence("Another question")
END_QUESTION = Sentence("End the question")
CLASS_VOTES = Sentence("How the class voted")
SHARE_WON = Sentence("How often each choice won")
GAMES_PLAYED_OUT = Sentence("Games played so far")
ABOUT_TRIALS = Sentence("The wobbly lines are games with dice. The dashed lines are the exact chances.")
