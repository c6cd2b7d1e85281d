"""Names for things, and numbers with their units."""

from tesoro_words.language import Plural, Sentence

COINS = Plural("{count} coin", "{count} coins")
FAKES = Plural("{count} fake", "{count} fakes")
REAL = Plural("{count} real", "{count} real")
MINUTES = Sentence("{count} min")
SECONDS = Sentence("{count} s")
NO_LIMIT = Sentence("no limit")
AND = Sentence("{others} and {last}")
ON = Sentence("on")
OFF = Sentence("off")

BOTS = {
    "easy": Sentence("easy bot"),
    "normal": Sentence("normal bot"),
    "perfect": Sentence("perfect bot"),
}
ROLE_BOT = Sentence("bot")
ROLE_PROGRAM = Sentence("program")
ROLE_YOU = Sentence("you")
ROLE_AWAY = Sentence("away")
ROLE_HOST = Sentence("host")

TABLE = Sentence("Table")
CHEST = Sentence("Chest")
SHORE = Sentence("Shore")
WATCHING = Sentence("Watching")
CAPTAIN = Sentence("Captain")
PASSWORD = Sentence("Password")
NAME = Sentence("Name")
AHOY = Sentence("Ahoy!")
ASK_NAME = Sentence("What is your name, pirate?")
CREDIT = Sentence("Tesoro is a game by Djeco. This version is unofficial.")

MENU = Sentence("Menu")
HELP = Sentence("Help")
CHAT = Sentence("Chat")
LOG = Sentence("Log")
LIGHT_THEME = Sentence("Light theme")
ANIMATION = Sentence("Animation")
