"""What `tesoro-bot` says."""

from tesoro_words.language import Plural, Sentence

ABOUT_BOT_COMMAND = Sentence("Try out a Tesoro strategy: a Python file such as this one.")
BOT_COMMANDS = {
    "measure": Sentence("find out how good a strategy is, with no server"),
    "play": Sentence("put a strategy at a table or in a tournament"),
}
BOT_FLAGS = {
    "file": Sentence("a Python file with choose(game)"),
    "--against": Sentence("every rival's level ({levels}), or another strategy's file (default: {default})"),
    "--players": Sentence("how many play, the strategy included (default: {default})"),
    "--rules": Sentence("the rule set (default: {default})"),
    "--seed": Sentence("another number gives other dice (default: {default})"),
    "--json": Sentence("print one JSON object"),
    "address": Sentence("what the server printed"),
    "--table": Sentence("the code of a table or a tournament (default: open a new table)"),
    "--name": Sentence("play under this name (default: the file's)"),
}
GAMES_TO_MEASURE = Sentence("how many games to play (default: enough for ±0.2 points, up to {most})")
GAMES_TO_PLAY = Sentence("leave after this many games (default: stay until Ctrl+C)")
ASK_WHOLE_NUMBER = Sentence("Type a whole number, from {least} to {most}.")

NO_STRATEGY_FILE = Sentence("There is no file {path}. Check its name, and that you are in its folder.")
DID_YOU_MEAN = Sentence("Did you mean {name}?")
STRATEGY_IS_FOLDER = Sentence("{path} is a folder. Give the name of a Python file.")
STRATEGY_TOO_BIG = Sentence("{path} is over {most} MB. Keep large data in a file of its own.")
STRATEGY_NOT_TEXT = Sentence("{path} is not plain text. Save it from a code editor, as UTF-8.")
STRATEGY_NOT_UTF8 = Sentence("{path} is not in UTF-8, so it is read as {encoding}. Save it as UTF-8.")

FILE_AND_LINE = Sentence("{path}, line {line}:")
IN_POSITION = Sentence("The position:")
STRATEGY_FAULTS = {
    "syntax": Sentence("Python cannot read this. {detail}"),
    "raised": Sentence("The strategy failed. {detail}"),
    "exited": Sentence('The strategy ended the program. To end the turn, write: return "stop"'),
    "answer": Sentence('choose returned {detail}. It must return "roll" or "stop", in small letters.'),
    "no_answer": Sentence('choose returned None. Every way through it must return "roll" or "stop".'),
    "no_choose": Sentence(
        "There is no function choose. Start a line, with no indent, with: def choose(game):"
    ),
    "bad_choose": Sentence("choose must be a plain function of one argument: def choose(game):"),
    "slow": Sentence("The strategy was still here after {detail} s. Is it an endless loop?"),
    "interrupted": Sentence("The strategy was here when you pressed Ctrl+C."),
}
HINT_QUOTES = Sentence('Put the answer in quotes: "roll" or "stop".')
HINT_BY_SEAT = Sentence("gold and pirates have a number for each seat. Your coins are game.gold[game.turn].")
HINT_IMPORT = Sentence("Add this line at the top of the file: import {name}")
HINT_PASTED = Sentence("Pasted text can hold odd spaces and quotes. Type this line again.")
PRINTING_HIDDEN = Sentence("The rest of what the strategy prints is hidden. To see one game, add --games 1.")

SOLVING_FIRST = Sentence("Solving the game, which takes a few seconds, once…")
CANNOT_CACHE = Sentence("Cannot save the solution in {path}: {cause}. It will be solved again next time.")
CANNOT_SOLVE = Sentence("Cannot write the solution in a temporary folder: {cause}. Free some disk space.")
MEASURING = Sentence("Games: {games} of at most {most}. Chance to win: {win} ± {interval}")
BOT_INTERRUPTED = Sentence("Stopped.")

GAMES_PLAYED = Plural("{count} game", "{count} games")
MEASURED = Sentence("{path}: {games}, {players} players, {rules}, seed {seed}. Every rival: {rival}.")
MEASURED_CHANCE = Sentence("Chance to win: {win} ± {interval} (the 95% interval is {low} to {high}).")
EVEN_SHARE = Sentence("A player as good as the rivals would have {even}.")
LUCK_TAKEN_OUT = Sentence("It won {won} of these games; the chance above has their luck taken out.")
LUCK_LEFT_IN = Sentence("It takes at least {least} games to take the luck out.")
STRATEGY_SKILL = Sentence("Skill: {skill}. That is how much it kept of what was at stake in its choices.")
NOTHING_AT_STAKE = Sentence("Skill: unknown, as nothing was at stake in its choices.")
NEVER_STOPPED = Sentence("It never stopped. If you meant it to, check its conditions.")
NEVER_ROLLED = Sentence("It stopped at every choice. If you did not mean it to, check its conditions.")
GAVE_NOTHING_AWAY = Sentence("It gave nothing away: every choice was the best one.")
GAVE_MOST_AWAY = Sentence("Where it gave most away, over all the games:")
YOUR_PIRATE = Sentence("You: {coins}, {place}.")
RIVAL_PIRATE = Sentence("Rival: {coins}, {place}.")
IT_STOPPED = Plural("It stopped here {count} time.", "It stopped here {count} times.")
IT_ROLLED = Plural("It rolled here {count} time.", "It rolled here {count} times.")

BOT_OPENED_TABLE = Sentence(
    "{name} has opened table {code}, and waits for a rival. To play against it:\n"
    "  tesoro-client {address} --table {code}\n"
    "  tesoro-bot play FILE {address} --table {code}"
)
IS_BETTER = Sentence("{path} is the better of the two.")
TOO_CLOSE = Sentence("These games cannot tell the two strategies apart.")
BEATS_RIVALS = Sentence("{path} does better than its rivals.")
TRAILS_RIVALS = Sentence("{path} does worse than its rivals.")
BOT_WAITS_FOR_SEAT = Sentence("Table {code} is in mid-game. Waiting for the game to end, to sit down.")
BOT_TOO_LATE = Sentence("Tournament {code} is over.")
BOT_SEATED = Sentence("{name} is at table {code}.")
BOT_WAITS_FOR_START = Sentence("Waiting for someone at the table to start a game.")
BOT_ENTERED = Sentence("{name} is in tournament {code}, and waits for the next round.")
TOURNAMENT_CALLED_OFF = Sentence("The tournament was called off.")
BOT_GAME_RESULT = Sentence("Game {number}: {result} Real coins: {coins}.")
BOT_TOTAL = Sentence("Games: {games}. Won, alone or shared: {wins}.")
BOT_CANNOT_JOIN = {
    "no_table": Sentence("No table or tournament has the code {code}. Check it."),
}
BOT_REFUSED = {
    "bad_password": Sentence(
        "This server needs its password. Put it in the environment variable TESORO_PASSWORD."
    ),
    "bad_name": Sentence(
        "That name is taken, or is not on this server's class list. Give yours with --name. If it is taken, "
        "whoever runs the server can move it to a new device."
    ),
}

NOT_A_RIVAL = Sentence("Give a strategy's file, such as other.py, or one of these levels: {levels}.")
