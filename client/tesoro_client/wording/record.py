"""The record of games: the series, standings, a player's page and the dice."""

from tesoro_words.language import Plural, Sentence

GAMES_COUNT = Plural("{count} game", "{count} games")
WINS_COUNT = Plural("{count} win", "{count} wins")
ROLLS_COUNT = Plural("{count} roll", "{count} rolls")

GAME_NUMBER = Sentence("Game {number}")
WINS_SO_FAR = Sentence("Wins so far: {wins}")

THE_RECORD = Sentence("Past games")
ABOUT_THE_RECORD = Sentence("standings, replays and the dice")
RECORD_PAGES = {
    "standings": Sentence("Standings"),
    "games": Sentence("Games"),
    "tournaments": Sentence("Tournaments"),
    "dice": Sentence("Dice"),
}
PERIODS = {
    "today": Sentence("Today"),
    "week": Sentence("This week"),
    "month": Sentence("This month"),
    "all": Sentence("All time"),
}
OTHER_PERIOD = Sentence("Other dates")
FIRST_DAY = Sentence("From")
LAST_DAY = Sentence("To")
PERIOD_BETWEEN = Sentence("From {first} to {last}")
SHOW_PROGRAMS = Sentence("Show programs")
NO_TOURNAMENTS_RECORDED = Sentence("No tournament has finished yet.")
ANY_RULES = Sentence("any rules")
RECORD_COLUMNS = {
    "games": Sentence("Games"),
    "wins": Sentence("Wins"),
    "losses": Sentence("Losses"),
    "skill": Sentence("Skill"),
    "choices": Sentence("Choices"),
    "rival": Sentence("Rival"),
}
ABOUT_SKILL = Sentence(
    "Skill is how well someone chose to roll or stop, whatever the dice did: 100% is the better choice "
    "every time. The more choices it rests on, the surer it is."
)
SKILL_LEAVES_OUT = Sentence("Games with the chances shown, and a stand-in's moves, do not count.")
SKILL_PENDING = Sentence("Skill is still being worked out…")
SKILL_RESTS_ON = Plural("Skill {skill}, from {count} choice.", "Skill {skill}, from {count} choices.")
NO_SKILL_YET = Sentence("No choices to judge skill by yet.")
ONLY_THE_BEST = Sentence("Only the first {count} are listed.")

SKILL_OVER_TIME = Sentence("Skill over time")
BIGGEST_RAID = Sentence("Biggest raid: {coins}. Raided: {victim}.")
NO_RAID_YET = Sentence("No raid on anyone's gold yet.")
AGAINST_RIVAL = Sentence("Rival: {name}. {games}, won {wins}, lost {losses}.")
GAME_WON = Sentence("won")
ABOUT_GAMES_LIST = Sentence("Each player's real coins. A star marks a winner.")
REPLAY = Sentence("Replay")
OLDER_GAMES = Sentence("Older games")

ABOUT_FAIR_DICE = Sentence("A fair die shows each face about one time in six: {expected} of {rolls}.")
USUAL_RANGE = Sentence("By chance alone, a count is between {low} and {high} about 19 times in 20.")
TOO_FEW_ROLLS = Sentence("With so few rolls, large differences are usual.")
STILL_COUNTING = Sentence("More rolls are still being counted…")
CHANCE_PREDICTS = Sentence("what chance predicts")
FACE_COUNT = Plural("Face {face}: {count} time, {share}.", "Face {face}: {count} times, {share}.")

LOOKING_UP = Sentence("Looking it up…")
NO_GAMES_RECORDED = Sentence("No games yet. Finish one, and it will be here.")
NO_GAMES_MATCH = Sentence("No games in this time, under these rules.")
NO_GAMES_OF = Sentence("No recorded game has this name: {name}.")
GAME_NOT_IN_RECORD = Sentence("That game is not in the record.")
KEEPS_NO_RECORD = Sentence("This server keeps no record of games.")
TOO_OLD_FOR_RECORD = Sentence("This server is of an older version, which keeps no record of games.")
