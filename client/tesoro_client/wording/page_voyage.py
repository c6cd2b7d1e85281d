"""What only the page says about the voyage and the lesson, and while it fetches them."""

from tesoro_client.wording.language import Sentence

LOADING = Sentence("One moment…")

RULES_AGAINST_BOTS = Sentence("Rules for a game against bots")
STOP_AND_STAY = Sentence("Stop, and stay put")
STOP_AND_SAIL = Sentence("Stop, and sail ashore")
