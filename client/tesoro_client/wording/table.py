"""The lobby and the waiting room: finding a table, who is at it, and its options."""

from tesoro_words.language import Plural, Sentence

PLAY_ANYWHERE = Sentence("Play: join a table, or open one")
OPEN_TABLE = Sentence("Open a new table")
OPEN_PRIVATE_TABLE = Sentence("Open a private table")
JOIN_BY_CODE = Sentence("Join by code")
WATCH_BY_CODE = Sentence("Watch by code")
ASK_CODE = Sentence("Type the table's four letters.")
WATCH = Sentence("Watch")
TABLES = Sentence("Tables")
SEATS_FREE = Plural("{count} seat free", "{count} seats free")
TABLE_FULL = Sentence("full")
TABLE_PLAYING = Sentence("playing")
TABLE_UNATTENDED = Sentence("paused")
TABLE_DESERTED = Sentence("nobody there")

FREE_SEAT = Sentence("free seat")
BACK_IN_SEAT = Sentence("You are back in your seat.")
PEOPLE = {
    "sat_down": Sentence("{name} sits down."),
    "left": Sentence("{name} leaves the table."),
    "left_to_bot": Sentence("{name} leaves, and a bot plays on."),
    "seat_taken_over": Sentence("A watcher takes over this seat: {name}."),
    "removed": Sentence("The host removes {name} from the table."),
    "away": Sentence("{name} is away."),
    "back": Sentence("{name} is back."),
    "watching": Sentence("{name} is watching."),
    "stopped_watching": Sentence("{name} stops watching."),
}
RENAMED = Sentence("{old} has a new name: {name}.")
# The quotes keep a chat line from passing for one of the game's own.
SAYS = Sentence('{name} says: "{text}"')

START = Sentence("Start the game")
START_NEEDS_TWO = Sentence("Start (needs two players)")
START_WITH_YOUNGEST = Sentence("Start with the youngest")
ASK_YOUNGEST = Sentence("Who is youngest?")
ABOUT_YOUNGEST = Sentence("The game starts with their roll.")
ADD_BOT = Sentence("Add a bot")
ABOUT_BOTS = {
    "easy": Sentence("a child can beat it"),
    "normal": Sentence("follows a rule of thumb"),
    "perfect": Sentence("never makes a mistake"),
}
ADD_GUEST = Sentence("Add a player here")
LAST_RESULT = Sentence("Last game's result")

KICK = Sentence("Remove someone")
RESEAT = Sentence("Give a seat to a watcher")
ABOUT_RESEAT = Sentence("The watcher takes over the seat and the gold of a player who is away.")
THATS_ME = Sentence("That's me")
IS_THAT_YOU = Sentence("{name} is away. Is that you?")
WHICH_SEAT = Sentence("Which seat is yours?")
CLAIM_FOR_GUEST = Sentence("Play here too: {name}")
CLAIM_ASKED = Sentence('{name} says "That\'s me", and asks for this seat: {seat}.')
CLAIM_WAITING = Sentence("Waiting for the table's host to give you the seat…")
CLAIM_NOBODY_TO_ASK = Sentence("Waiting for another player to come back and give you the seat…")
ALLOW = Sentence("Allow")
REFUSE = Sentence("Refuse")

SHOW_QR = Sentence("Show the QR code")
SCAN_TO_PLAY = Sentence("Point a phone's camera here to play, or open this in a browser:")
CHANGE_NAME = Sentence("Change your name")
STILL_YOU = Sentence("Still {name}?")

LEAVE = Sentence("Leave the table")
LEAVING_TO_BOT = Sentence(
    "You give up your seat for good, and a bot plays on. To keep the seat, quit instead."
)
LEAVING_CLOSES = Sentence("The table closes for good. To come back to it later, quit instead.")
LEAVING_FREES_SEAT = Sentence("Your seat is freed for someone else.")
YES_LEAVE = Sentence("Yes, leave for good")
NO_STAY = Sentence("No, stay")
SIT_DOWN = Sentence("Sit down")
