"""What only plain mode says, and the words that are typed to it."""

from tesoro_client.wording.options import OPTION_COMMANDS
from tesoro_words.language import Sentence

# Each line begins with the word that is typed, in every language.
COMMAND_HELP = {
    "roll": Sentence("roll, or r: roll the die"),
    "stop": Sentence("stop, or s: end your turn, after winning gold"),
    "pause": Sentence("pause: hold the game, so that no bot, stand-in or clock runs"),
    "continue": Sentence("continue: end a pause"),
    "board": Sentence("board: where everything is"),
    "faces": Sentence("faces: what each face of the die would do"),
    "table": Sentence("table: who is here, or the list of tables"),
    "join": Sentence("join [CODE]: take a seat"),
    "new": Sentence("new: open a table"),
    "watch": Sentence("watch CODE: follow a table"),
    "start": Sentence("start [NAME]: begin a game or a rematch; NAME is the youngest"),
    "bot": Sentence("bot [easy, normal or perfect]: add a bot"),
    "player": Sentence("player NAME: add a player at this keyboard"),
    **OPTION_COMMANDS,
    "kick": Sentence("kick NAME: remove someone"),
    "reseat": Sentence("reseat NAME = WATCHER: give an away player's seat to a watcher"),
    "claim": Sentence("claim [NAME]: ask for an away seat, for you or for someone at this keyboard"),
    "allow": Sentence("allow: give the seat to whoever claims it"),
    "refuse": Sentence("refuse: send away whoever claims a seat"),
    "name": Sentence("name NAME: change your name, between games"),
    "rename": Sentence("rename NAME = NEW: rename someone else at this keyboard"),
    "pirate": Sentence("pirate NUMBER [NAME]: choose a pirate, for you or for someone at this keyboard"),
    "quick": Sentence("quick [{rule_sets}]: a new game against two bots"),
    "switch": Sentence("switch: go to the table where others are waiting"),
    "voyage": Sentence("voyage: the map of seven islands of puzzles, and your stars"),
    "puzzle": Sentence("puzzle [NUMBER]: the next puzzle, on this island or on another"),
    "captain": Sentence("captain [NUMBER]: a game against an island's captain"),
    "question": Sentence("question: the teacher's question for the class"),
    "qr": Sentence("qr: the QR code that brings a phone to this table"),
    "say": Sentence("say TEXT: chat"),
    "review": Sentence("review: luck and choices in the last game"),
    "figures": Sentence("figures: the same in points of chance"),
    "moves": Sentence("moves: the last game, move by move"),
    "tournament": Sentence("tournament: the standings, and what comes next"),
    "withdraw": Sentence("withdraw: play no more rounds of the tournament"),
    "desk": Sentence("desk: open the desk in a browser, when you host the game"),
    "standings": Sentence(
        "standings [today, week, month, all or DATES] [{rule_sets}] [programs]: games, wins and skill"
    ),
    "tournaments": Sentence("tournaments [NUMBER]: the finished tournaments, or the standings of one"),
    "games": Sentence("games [NAME]: the latest games in the record"),
    "older": Sentence("older: the games before those"),
    "profile": Sentence("profile [NAME]: a player's rivals, skill over time and biggest raid"),
    "replay": Sentence("replay NUMBER: open a listed game, and check its dice"),
    "dice": Sentence("dice [today, week, month or all]: how often each face has come up"),
    "leave": Sentence("leave [NAME]: give up your seat for good, or that of someone at this keyboard"),
    "quit": Sentence("quit: go, and keep your seat"),
    "help": Sentence("help [all]: the commands that apply now, or all of them"),
}
COMMAND_GROUPS = {
    "game": Sentence("Playing:"),
    "lobby": Sentence("Finding a table:"),
    "table": Sentence("Setting up a table:"),
    "people": Sentence("People:"),
    "puzzles": Sentence("Puzzles:"),
    "record": Sentence("Looking back:"),
    "anywhere": Sentence("Anywhere:"),
}
LEVEL_WORDS = {
    "easy": Sentence("easy"),
    "normal": Sentence("normal"),
    "perfect": Sentence("perfect"),
}
PERIOD_WORDS = {
    "today": Sentence("today"),
    "week": Sentence("week"),
    "month": Sentence("month"),
    "all": Sentence("all"),
}
PROGRAMS_WORD = Sentence("programs")
YES = Sentence("yes")
NO = Sentence("no")

NOT_A_COMMAND = Sentence('"{typed}" is not a command. Type help for the list.')
CHOOSE_ONE_OF = Sentence("Choose one of: {words}.")
NOBODY_CALLED = Sentence('Nobody here is called "{typed}". Type table to see who is.')
NO_GAME_YET = Sentence("No game has finished here yet.")
INPUT_ENDED = Sentence("The input ended before that was answered.")

PROMPT_HOME = Sentence("Type a number, or a server's address.")
PROMPT_LOBBY = Sentence("You are in the lobby. Type join to play, or help.")
PROMPT_ROOM = Sentence("Type start to begin, bot to add a bot, or help.")
PROMPT_TURN = Sentence("{name}: your turn. Type r to roll.")
PROMPT_CHOICE = Sentence("{name}: roll again (r) or stop (s)?")
PROMPT_RESULT = Sentence("Type start for a rematch, or review.")
PROMPT_REVIEW_ONLY = Sentence("Type review to look back at the game.")
PROMPT_PICK = Sentence("Type its number, or the name.")
NOT_HOSTING = Sentence("Only whoever runs the server has the desk. It opens if they start it with --desk.")
PROMPT_PAUSE = Sentence("Type yes to pause the game for the others, or Enter to let them play on.")
TYPE_TO = Sentence("{label}: type {command}.")
NOTHING_TO_ANSWER = Sentence("Nobody is asking for a seat here, or you are not the table's host.")
NO_PAGE = Sentence("A QR code needs a table on a server that others can reach with a browser.")
PROMPT_REVIEW = Sentence("Type figures for the numbers, or moves for the whole game.")
PROMPT_RECORD = Sentence("Type standings, games, profile or dice; help says more, and quit ends.")
PROMPT_GAMES = Sentence("Type replay and a game's number to open it.")
PROMPT_GAMES_OR_OLDER = Sentence("Type replay and a game's number to open it, or older for more games.")
PROMPT_RECORDED_GAME = Sentence("Type moves for the whole game, or review.")
NO_SUCH_NUMBER = Sentence("No listed game has that number. Type games for the list.")
NO_OLDER_GAMES = Sentence("There are no older games to list. Type games for the newest.")
PROMPT_LEAVE = Sentence("You would give up your seat for good. Type yes to do that.")

CHEST_AND_SHIPS = Sentence("Chest: {coins}. Ships with gold: {ships}.")
NO_SHIPS = Sentence("none")
ON_SHIP = Sentence("on ship {ship}")
ASHORE = Sentence("ashore")
CHANCE = Sentence("chance {chance}")
TOO_QUICK = Sentence("That came too soon after the last one to count. Wait a second, and type it again.")

PROMPT_YES = Sentence("Type yes to do that, or Enter not to.")
PROMPT_MAP = Sentence("Type puzzle and an island's number, or captain and its number.")
PROMPT_ANSWER = Sentence("Roll (r) or stop (s)?")
PROMPT_NEXT_PUZZLE = Sentence("Type puzzle for the next one, or voyage for the map.")
PROMPT_AFTER_CAPTAIN = Sentence("Type start for a rematch, review, or voyage for the map.")
PROMPT_TOURNAMENTS = Sentence("Type tournaments and a number for its standings.")
ISLAND_LINE = Sentence("{number}. {island} ({stars}).")
NO_QUESTION = Sentence("The teacher is not asking anything just now.")
NOBODY_WAITS = Sentence("No other table has been offered. Type leave, and then table for the list.")

TRIAL_LINE = Sentence("{choice}: the share of games won, as more were played: {shares}.")

NOT_AT_THIS_KEYBOARD = Sentence("{name} is not playing at this keyboard.")

PROMPT_WHO_LEAVES = Sentence(
    "Who leaves? Type everyone, or one of these names: {names}. Enter keeps you all in."
)
EVERYONE_WORD = Sentence("everyone")

RULES_IN_USE = Sentence("Games against bots use these.")
