"""What only the page says. These reach the page when it is built."""

from tesoro_client.wording.page_desk import *  # noqa: F403
from tesoro_client.wording.page_voyage import *  # noqa: F403
from tesoro_words.language import Sentence

NEEDS_SCRIPTS = Sentence("Tesoro needs JavaScript. Turn it on, or try another browser.")
BROWSER_TOO_OLD = Sentence("This browser is too old for Tesoro. Update it, or try another device.")
CANNOT_CONNECT = Sentence("Cannot reach the game yet. Still trying… If this goes on, try another browser.")
PLAY_HERE = Sentence("Play here")

YOUR_NAME = Sentence("Your name")
HELLO = Sentence("Ahoy, {name}!")
PLAY_WITH_OTHERS = Sentence("Play with others")
PLAY_AGAINST_BOTS = Sentence("Play against bots")
MORE_WAYS = Sentence("More ways to play")
ABOUT_PRIVATE_TABLE = Sentence("for friends with its code, or several people on this device")
FIND_NAME = Sentence("Find a name")
NAME_NOT_FREE = Sentence('"{name}" is taken, or is not on the list.')
NO_NAMES_LEFT = Sentence("Every name on the list is taken. Ask whoever runs the server.")
ASK_THE_TEACHER = Sentence("Ask the teacher")
NOBODY_HAS_NAME = Sentence("Nobody here has that name. Check how it is spelled.")
SHOW_TYPED = Sentence("Show what I type")
WRONG_TRIES = Sentence("Wrong tries: {count}.")
WATCHING_INSTEAD = Sentence("There is no seat to take just now, so you are watching.")

BIG_SCREEN = Sentence("Big screen")
INVITE = Sentence("Invite others")
SCAN_THIS = Sentence("Scan to play")
QR_CODE = Sentence("QR code")
SAME_WIFI = Sentence("Use the same Wi-Fi. If nothing opens, turn mobile data off.")
NO_TABLES = Sentence("No tables yet. Be the first!")

TABLE_OPTIONS = Sentence("Table options")
HOST_SETS_OPTIONS = Sentence("Only the table's host can change these: {options}.")
TIME_IN_SECONDS = Sentence("Another time, in seconds")
WHO_ELSE_PLAYS = Sentence("Who else is playing on this device?")
BOT_TAKES_SEAT = Sentence("You give up your seat for good, and a bot plays on.")
TABLE_CLOSES = Sentence("The table closes for good.")

WHO_LEAVES = Sentence("Who is leaving? A bot plays on in each seat that is given up.")
ONLY_ONE_LEAVES = Sentence("Only {name} leaves")
ALL_HERE_LEAVE = Sentence("Everyone on this device leaves")
TURN_ON = Sentence("Turn it on")
REMATCHES_TOO = Sentence("Rematches do not count either, until you turn it off.")

PAUSE_INSTEAD = Sentence("Pause instead")
ABOUT_PAUSE = Sentence("You can close the page. The game waits, and your seat is kept.")

IS_ON_SHIP = Sentence("{name} is on ship {ship}.")
IS_ASHORE = Sentence("{name} is ashore.")
SHIPS_WITH_GOLD = Sentence("Ships with gold: {ships}.")
WHAT_FACES_DO = Sentence("What each face would do")
PREVIOUS_MOVE = Sentence("Previous move")
NEXT_MOVE = Sentence("Next move")

SOUND = Sentence("Sound")
READ_ALOUD = Sentence("Read moves aloud")
LICENCES = Sentence("Licences")
CONFIRM = Sentence("OK")
CANCEL = Sentence("Cancel")
CLOSE = Sentence("Close")
SEND = Sentence("Send")

PAGE_OF = Sentence("Player: {name}")
WHOLE_RECORD = Sentence("All time, under any rules.")
AGAINST_EACH_RIVAL = Sentence("How often {name} wins and loses against each rival")
LINK_TO_GAME = Sentence("Link to this game")
