"""What only the terminal client says: its flags, home screen, keys and settings."""

from tesoro_words.language import Sentence

ABOUT_COMMAND = Sentence("Play Tesoro, an unofficial version of Djeco's pirate dice game.")
FLAGS = {
    "address": Sentence("what the server printed; leave it out for the home screen"),
    "--name": Sentence("play under this name"),
    "--table": Sentence("go straight to this table"),
    "--watch": Sentence("watch, without taking a seat"),
    "--solo": Sentence("go straight to a game against bots, with no network"),
    "--tutorial": Sentence("learn the game first, on a short voyage"),
    "--plain": Sentence("lines of text and typed commands, for screen readers and pipes"),
    "--lang": Sentence("the language"),
    "--ascii": Sentence("draw with plain characters only"),
    "--no-animation": Sentence("show every move at once"),
    "--no-discovery": Sentence("never look for servers on the network, or announce one"),
    "--tls-ca": Sentence("trust this certificate for wss://"),
    "--bot-delay": Sentence("the bots' pause in games that you host"),
    "--version": Sentence("show the version"),
    "--help": Sentence("show this help"),
}
UNKNOWN_LANGUAGE = Sentence("The languages are {languages}.")
LANGUAGE = Sentence("Language")
SOLO_WITH_ADDRESS = Sentence("--solo plays on this computer, so leave the address out.")
TABLE_WITHOUT_ADDRESS = Sentence("--table and --watch need the server's address too.")
NEEDS_TERMINAL = Sentence("The board needs a terminal. For a pipe or a script, add --plain.")

RESUME = Sentence("Resume")
ON_THIS_COMPUTER = Sentence("on this computer")
HOSTED_BY_YOU = Sentence("hosted by you")
QUICK_GAME = Sentence("Quick game")
ABOUT_QUICK_GAME = Sentence("you against two bots")
PLAY_LOCALLY = Sentence("Play on this computer")
ABOUT_PLAYING_LOCALLY = Sentence("with bots, or at one keyboard")
HOST_A_GAME = Sentence("Host a game")
ABOUT_HOSTING = Sentence("for others on your network")
SERVERS_FOUND = Sentence("Servers on your network")
NONE_YET = Sentence("none yet")
RECENT_SERVERS = Sentence("Recent servers")
TYPE_AN_ADDRESS = Sentence("Or type a server's address here, such as 192.168.1.20:5272")
STARTING = Sentence("Hoisting the sails…")

NO_TABLES_YET = Sentence("No tables yet. Press Enter to open one.")
OTHERS_JOIN_WITH = Sentence("Others join with:")
IN_A_BROWSER = Sentence("In a browser:")
QR_NEEDS_ROOM = Sentence("Make the window larger to see the QR code.")
LOCKED_BY_VARIABLE = Sentence("They need the password in TESORO_PASSWORD.")
PLAYING_AS_CAPTAIN = Sentence("You are playing as {name}. Would you like your own name?")
ROLE_HERE = Sentence("here")
ASK_GUEST = Sentence("Who else is playing at this keyboard?")
CHAT_HINT = Sentence("Chat: Enter sends, Esc goes back to the game")
ENTER_SKIPS = Sentence("Press Enter to skip.")
ESC_CLOSES = Sentence("Esc closes")
KEY_OR_SPACE = Sentence("{key} or Space")
KEY_OR_BACKSPACE = Sentence("{key} or Backspace")
TEXT_CUT = Sentence("The text was cut at {most} characters.")
KEY_ADDRESS = Sentence("Address")
KEY_HOME = Sentence("Home")
KEY_CHOOSE = Sentence("Choose")
KEY_NEW_TABLE = Sentence("New table")
KEY_CODE = Sentence("Code")
KEY_BOT = Sentence("Bot")
KEY_PLAYER = Sentence("Player")
KEY_YOUNGEST = Sentence("Youngest")
KEY_QR = Sentence("QR")
KEY_PERIOD = Sentence("When")
KEY_SKIP = Sentence("Skip")

BELL = Sentence("Bell on your turn")
ASCII_ONLY = Sentence("Plain characters only")
HOME_SCREEN = Sentence("Home screen")
QUIT = Sentence("Quit")
YES_GO = Sentence("Yes, go")
PAUSE_AND_GO = Sentence("Pause the game, and go")
GO_UNPAUSED = Sentence("Go, and let the others play on")
QUITTING_AS_HOST = Sentence(
    "You are the host, so the others must wait. The game is saved: choose Resume to go on."
)
QUITTING_LOCAL_GAME = Sentence("The game is saved, and your seat is kept. It will be there next time.")
QUITTING_UNSAVED = Sentence("This game cannot be saved, so it ends when you go.")
QUITTING_SEATED = Sentence("Your seat is kept. Run the same command to come back to it.")

NAMED_LEFT = Sentence("{name} (left)")
NAMED_REMOVED = Sentence("{name} (removed)")
MISSED_RESULT = Sentence("A game ended while you were away. {result}")
WAITING_FOR_SERIES = Sentence("Away, and awaited: {names}.")
ASK_WHO_LEAVES = Sentence("Who leaves?")
EVERYONE_HERE = Sentence("Everyone at this keyboard")
PLAYER_HERE = Sentence("At this keyboard: {name}")
NAME_AND_PIRATE = Sentence("Change the name or the pirate")
YOUR_PIRATE_IS = Sentence("Your pirate: {pirate}.")
TAB_CHANGES_PIRATE = Sentence("Tab chooses your pirate.")
TYPE_TO_NARROW = Sentence("Type a few letters of your name")
LET_GO = Sentence("That is too quick to count. Let go of the key for a second, then press it once.")
YES_GO_ON = Sentence("Yes, go on")
YES_TURN_ON = Sentence("Yes, turn it on")
NOT_NOW = Sentence("No, not now")

TOO_OLD_FOR_THAT = Sentence("This server is of an older version, which does not have that.")
NOT_A_PERIOD = Sentence("That is no month or day. Write the year first, as in 2026-09.")
ASK_DAYS = Sentence(
    "Type a month, such as 2026-09, or a first and a last day, such as 2026-09-01 2026-12-20. "
    "The year comes first."
)
DAYS_IN_WRONG_ORDER = Sentence("The last day is before the first. Type the earlier one first.")
PLAYER_AND_PERIOD = Sentence("Player: {name}. Period: {period}.")
PLAYER_WINS = Sentence("{name} wins")
RIVAL_WINS = Sentence("Rival wins")
STARS_EARNED = Sentence("Stars on the voyage: {stars} of {most}.")
OLDER_TOURNAMENTS = Sentence("Older tournaments")
FIRST_PLACE = Sentence("First place: {names}.")
RIGHT_ON_ISLAND = Sentence("Right answers here: {rolls} to roll, {stops} to stop.")

KEY_PIRATE = Sentence("Pirate")
KEY_DAYS = Sentence("Dates")
KEY_PROGRAMS = Sentence("Programs")
KEY_PUZZLE = Sentence("Puzzle")
KEY_CHART = Sentence("Chart")
KEY_MY_PAGE = Sentence("Your page")
SHOW_QUESTION = Sentence("Show it")

NO_SUCH_TOURNAMENT = Sentence("No finished tournament has that number.")
