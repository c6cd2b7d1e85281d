"""What only the desk and a tournament's big screen say."""

from tesoro_words.language import Plural, Sentence

DESK = Sentence("The desk")
DESK_KEY = Sentence("The desk's link or key")
NEEDS_KEY = Sentence("The desk needs its key. Start the server with --desk to get its link.")
HOW_TO_BEGIN = Sentence("Put the big screen on the projector, or let everyone scan this code.")
BACK_TO_DESK = Sentence("Back to the desk")
NO_LONGER_HERE = Sentence("That player or table is no longer here.")
PAUSE_ALL = Sentence("Pause all")
LOCK_DOOR = Sentence("Lock")

IS_RUNNING = Sentence("Tesoro is ready!")
PLAY_ON_THIS_COMPUTER = Sentence("Play on this computer")
TEACHERS_TOOLS = Sentence("Teacher's tools")
FIRST_VIEW = Sentence("Home")
STOP_TESORO = Sentence("Stop Tesoro")
ABOUT_STOPPING_TESORO = Sentence(
    "Nobody can play until you start it again. Every game is saved, and will wait."
)
YES_STOP_TESORO = Sentence("Yes, stop it")
HAS_STOPPED = Sentence("Tesoro has stopped, and every game is saved. You can close this tab.")
REACHED = Sentence("Other devices can reach this computer.")
NOT_REACHED = Sentence("No other device has come yet.")
NOBODY_CAN_CONNECT = Sentence("Nobody can connect?")
NO_NETWORK = Sentence(
    "Tesoro is on no network. Connect this computer to the Wi-Fi, and do not start Tesoro with --host."
)
CONNECTION_STEPS = {
    "wifi": Sentence("Put the phone on the same Wi-Fi as this computer, and turn its mobile data off."),
    "windows": Sentence(
        "Windows asks once whether Tesoro, which it may call Python, can use the network. Choose Allow. To "
        'undo a Cancel, search Windows for "Allow an app through Windows Firewall", choose Change settings, '
        "and tick it under Private. That needs an administrator."
    ),
    "public": Sentence(
        "Windows blocks a network that is marked Public. In Settings, open Network & internet, then your "
        "Wi-Fi's properties, and choose Private."
    ),
    "macos": Sentence(
        "macOS asks once whether Python may accept incoming connections. Choose Allow. To undo a Deny, open "
        "System Settings, then Network, Firewall and Options, and allow Python there."
    ),
    "linux": Sentence(
        'If this computer has a firewall, open port {port}: "sudo ufw allow {port}/tcp", or '
        '"sudo firewall-cmd --add-port={port}/tcp".'
    ),
    "guest": Sentence(
        "Guest Wi-Fi keeps devices apart, and so do many schools' networks. Use the main Wi-Fi, or put "
        "everyone on a phone's hotspot."
    ),
}
TRY_ANOTHER_ADDRESS = Sentence("This computer has several addresses. Tap another, and scan its code:")

TABLE_COUNT = Plural("{count} table", "{count} tables")
NO_TABLES_AT_DESK = Sentence("The sea is calm. Each table will sail here.")
TABLE_STATES = {
    "waiting": Sentence("waiting"),
    "playing": Sentence("under way"),
    "held-up": Sentence("held up"),
    "paused": Sentence("on a break"),
    "abandoned": Sentence("abandoned"),
    "finished": Sentence("finished"),
}
IS_HOLDING_UP = Sentence("{name} is holding up the table.")
WATCH_TABLE = Sentence("Watch table {code}")
CLOSE_TABLE = Sentence("Close the table")
ABOUT_CLOSING = Sentence("Its game ends with no result, and everyone there goes to the home screen.")
CLOSE_ABANDONED = Sentence("Close abandoned tables")
ABOUT_CLOSING_ABANDONED = Sentence("Every table with no player connected closes, and its game is lost.")

PEOPLE_HERE = Plural("{count} person here", "{count} people here")
PEOPLE_AWAY = Sentence("away: {count}")
NOT_LISTED = Sentence("not shown: {count}")
NOBODY_HERE = Sentence("Everyone who comes in will stand on this beach.")
NOT_HERE_YET = Sentence("On the class list, and not here yet")
PERSON_STATES = {
    "idle": Sentence("Here, and not at a table."),
    "seated": Sentence("At a table."),
    "watching": Sentence("Watching a table."),
    "holding_up": Sentence("Holding up the table."),
    "away": Sentence("Not connected."),
    "offered": Sentence("The next device that comes with this name gets the seat."),
    "entered": Sentence("In the tournament."),
    "not_entered": Sentence("Not in the tournament."),
    "sitting_out": Sentence("Sitting out."),
    "removed": Sentence("Removed, and kept out."),
}
RENAME = Sentence("Rename")
NEW_NAME = Sentence("New name")
ABOUT_RENAMING = Sentence("The new name shows everywhere at once, and only you can change it.")
NAME_TAKEN = Sentence("Someone else has that name. If they are one person, merge the two.")
REMOVE = Sentence("Remove")
ABOUT_REMOVING = Sentence("They lose their seat, and their device is kept out until you let it back.")
REMOVE_AND_LOCK = Sentence("Remove, and lock the door")
ABOUT_REMOVING_AND_LOCKING = Sentence("so that they cannot come back as someone new")
LET_BACK = Sentence("Let back in")
HAND_OVER = Sentence("Move to a new device")
ABOUT_HANDING_OVER = Sentence("{name} keeps the name, the seat and the points. Who is on the new device now?")
HOW_TO_ASK = Sentence("If the new device cannot get in, it can ask for the name, and you allow that here.")
ASKS_FOR_NAME = Sentence("A new device asks for this name: {name}.")
NAME_IS_IN_USE = Sentence("Another device is using it now, and would be cut off.")
ASKS_FOR_SEAT = Sentence("{name} asks for this seat: {seat}")

NAMES = Sentence("Names")
NAME_MODES = {
    "free": Sentence("Any name"),
    "made_up": Sentence("Made-up names"),
    "list": Sentence("From a class list"),
}
ABOUT_NAME_MODES = {
    "free": Sentence("everyone types their own"),
    "made_up": Sentence("such as Brave Parrot; those already here get one too"),
    "list": Sentence("everyone taps their own, and each is taken once"),
}
CLASS_LIST = Sentence("Class list")
CHANGE_LIST = Sentence("Change the list")
NAME_COUNT = Plural("{count} name", "{count} names")
PASTE_LIST = Sentence("Paste the names as you have them, or choose a workbook, a CSV file or a text file.")
CHOOSE_FILE = Sentence("Choose a file")
CANNOT_OPEN_FILE = Sentence("That file cannot be opened. Choose another, or paste the names.")
READ_LIST = Sentence("Check the list")
LIST_PROBLEMS = {
    "empty": Sentence("There are no names in that. Paste them, one on each line."),
    "not_text": Sentence(
        "That kind of file cannot be read. Save it as .xlsx, or copy the names and paste them here."
    ),
    "too_big": Sentence("That is too big for a class list. Paste only the names."),
    "too_many": Sentence("That is more than {most} names. Paste one class at a time."),
    "bad_name": Sentence("Two of these names look alike. Change one of them."),
}
IS_THIS_YOUR_CLASS = Sentence("Is this your class?")
EACH_LINE_HAS = Sentence("Each line has")
LIST_LAYOUTS = {"rows": Sentence("one person"), "cells": Sentence("several people")}
LIST_IS_READY = Sentence("If these names are right, use the list.")
LIST_IN_DOUBT = Sentence("This is only a guess. Please check it.")
HOW_TO_CHOOSE = Sentence("Tap the columns that make a name. Tap a row to leave it out.")
HOW_TO_EDIT = Sentence("Tap a name to change it. Empty it to leave it out.")
YOUR_LIST = Sentence("Your list")
COLUMN_NUMBER = Sentence("Column {number}")
COLUMN_WITH = Sentence("Column {number}: {text}")
ROW_WITH = Sentence("Row {number}: {text}")
NAME_NUMBER = Sentence("Name {number}")
SHEET = Sentence("Sheet")
WRONG_LETTERS = Sentence("Wrong letters? Tap the right spelling.")
LIST_NOTES = {
    "shortened": Sentence('Shortened from "{text}".'),
    "numbered": Sentence("This name is there more than once."),
}
NAME_TWICE = Sentence("Someone above has this name. Change one of the two.")
NAME_TOO_LONG = Plural("Shorten this name to {count} letter.", "Shorten this name to {count} letters.")
MEND_NAMES = Sentence("Change the names that are marked in red.")
NO_NAMES_CHOSEN = Sentence("No names are chosen. Tap a column that has them.")
USE_LIST = Sentence("Use this list")

RESULTS = Sentence("Results")
DOWNLOAD_WORKBOOK = Sentence("Download the workbook")
WRITING_WORKBOOK = Sentence("Writing the workbook…")
ABOUT_WORKBOOK = Sentence("standings, games and tournaments, for a spreadsheet")
RECORD_NAMES = Sentence("Names in the results")
ABOUT_RECORD_NAMES = Sentence("merge two that are one person, or forget one")
CHOOSE_A_NAME = Sentence("Choose a name to change, merge or forget.")
UNLISTED_NAME = Sentence("Or type a name that is not listed")
MERGE = Sentence("Merge with another name")
ABOUT_MERGING = Sentence("for someone who has played under two")
WHICH_NAME_STAYS = Sentence("Which name should get these games?")
CONFIRM_MERGING = Sentence(
    'The games of "{name}" become those of "{into}". Places in tournaments stay apart. This cannot be undone.'
)
YES_MERGE = Sentence("Yes, merge them")
FORGET_NAME = Sentence("Forget this name")
CONFIRM_FORGETTING = Sentence("The name is taken out of every game and tournament. This cannot be undone.")
YES_FORGET = Sentence("Yes, forget it")
GAMES_CHANGED = Plural("Done: {count} game was changed.", "Done: {count} games were changed.")

NEW_TOURNAMENT = Sentence("New tournament")
HOW_MANY_ROUNDS = Sentence("Rounds")
NEXT_ROUND_STARTS = Sentence("The next round starts")
WHEN_I_SAY = Sentence("when I say")
AFTER_TIME = Sentence("after {time}")
OPEN_TOURNAMENT = Sentence("Open the tournament")
TOURNAMENT_OPTIONS = Sentence("Tournament options")
NOBODY_ENTERED = Sentence("Waiting for the crew…")
START_ROUND = Sentence("Start round {round}")
TABLES_FINISHED = Sentence("Tables finished: {done} of {count}")
SIT_OUT = Sentence("Sit out")
BRING_BACK = Sentence("Bring back into play")
FROM_NEXT_ROUND = Sentence("from the next round on")
FINISH_TABLE = Sentence("Finish this game")
ABOUT_FINISHING_TABLE = Sentence("stand-ins play it out at once, and it counts")
FINISH_ROUND = Sentence("Finish the round")
ABOUT_FINISHING_ROUND = Sentence("Stand-ins play out every running game at once, and the results count.")
ADD_ROUND = Sentence("Add a round")
END_TOURNAMENT = Sentence("End the tournament")
ABOUT_ENDING = Sentence("Stand-ins play out any running games, and the podium is shown.")
CANCEL_TOURNAMENT = Sentence("Call it off")
ABOUT_CANCELLING = Sentence("No round has been played, so the tournament is dropped.")
CLEAR_TOURNAMENT = Sentence("Take it off the screens")
ABOUT_CLEARING = Sentence("it stays in the workbook")
PRIZE_FOR_CHOICES = Sentence("Best choices")
ABOUT_BEST_CHOICES = Sentence("For knowing best when to roll and when to stop, whatever the dice did.")
