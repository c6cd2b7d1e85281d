"""What the server itself says in the reader's language. Its log and its errors are in English."""

from tesoro_words.language import Sentence

# Not to be translated word for word. On each line, any word before the + goes with any after it. Use a
# line for each gender, friendly words only, and at most 20 characters for a name.
MADE_UP_NAMES = Sentence(
    "Bold Brave Bright Calm Clever Cosmic Daring Dashing Eager Fearless Friendly Gentle Golden Happy "
    "Jolly Kind Lively Lucky Merry Mighty Nimble Noble Quick Shiny Silver Smart Sunny Swift Wise Witty + "
    "Badger Beaver Cheetah Crab Dolphin Dragon Eagle Falcon Fox Gecko Heron Koala Lion Lobster Lynx "
    "Octopus Otter Owl Panda Panther Parrot Pelican Penguin Puffin Seal Shark Tiger Toucan Turtle Wolf"
)

SHEETS = {
    "standings": Sentence("Standings"),
    "games": Sentence("Games"),
    "tournament": Sentence("Tournament"),
    "dice": Sentence("Dice"),
}
COLUMNS = {
    "name": Sentence("Name"),
    "games": Sentence("Games"),
    "wins": Sentence("Wins"),
    "choices": Sentence("Choices"),
    "skill": Sentence("Skill"),
    "game": Sentence("Game"),
    "ended": Sentence("Ended"),
    "rules": Sentence("Rules"),
    "players": Sentence("Players"),
    "seat": Sentence("Seat"),
    "kind": Sentence("Kind"),
    "gold": Sentence("Gold"),
    "skulls": Sentence("Skulls"),
    "real_coins": Sentence("Real coins"),
    "won": Sentence("Won"),
    "left": Sentence("Left"),
    "commit": Sentence("Commit"),
    "tournament": Sentence("Tournament"),
    "round": Sentence("Round"),
    "table": Sentence("Table"),
    "points": Sentence("Points"),
    "place": Sentence("Place"),
    "best_choices": Sentence("Best choices"),
    "rounds": Sentence("Rounds"),
    "removed": Sentence("Removed"),
    "face": Sentence("Face"),
    "times": Sentence("Times"),
    "share": Sentence("Share"),
    "chance_predicts": Sentence("Chance predicts"),
    "usually_at_least": Sentence("Usually at least"),
    "usually_at_most": Sentence("Usually at most"),
}
COLUMNS_BY_RULES = {
    "games": Sentence("Games, {rules} rules"),
    "wins": Sentence("Wins, {rules} rules"),
    "skill": Sentence("Skill, {rules} rules"),
}
KINDS = {
    "human": Sentence("human"),
    "program": Sentence("program"),
    "bot": Sentence("bot"),
    "forgotten": Sentence("forgotten"),
}
DICE_CHART = Sentence("How often each face came up")

KEEP_WINDOW_OPEN = Sentence("Keep this window open while you play. Closing it stops Tesoro.")
RUNNING_ALREADY = Sentence("Tesoro is running already, so its desk opens.")
PORT_CHANGED = Sentence("Another program has port {old}, so Tesoro uses {port} from now on.")
CANNOT_GO_ON = Sentence("Tesoro cannot go on. The reason is below, in English.")
HIT_A_BUG = Sentence("Tesoro has hit a bug, shown above. Every move is saved. Start it again.")
PRESS_ENTER = Sentence("Press Enter to close this window.")
