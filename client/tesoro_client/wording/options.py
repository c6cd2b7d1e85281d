"""A table's options and the rule sets, keyed by the names of their rows in `tesoro_protocol`."""

from tesoro_words.language import Sentence

OPTIONS = {
    "rules": Sentence("Rules"),
    "hints": Sentence("Show chances"),
    "private": Sentence("Private table"),
    "recorded": Sentence("Record games"),
    "clock": Sentence("Time per move"),
    "grace": Sentence("Wait for absent"),
}
# For plain mode's help. Each line begins with the word that is typed, in every language.
OPTION_COMMANDS = {
    "rules": Sentence("rules [{rule_sets}]: read the rules, or choose them"),
    "hints": Sentence("hints on or off: everyone's chances, and a coach"),
    "private": Sentence("private on or off: keep the table off the list"),
    "recorded": Sentence("recorded on or off: put this table's games in the record"),
    "clock": Sentence("clock SECONDS: time per move; 0 for no limit"),
    "grace": Sentence("grace SECONDS: how long to wait for the absent; 0 for good"),
}
NO_SKILL_WITH_CHANCES = Sentence("A game with them does not count towards skill.")
ABOUT_OPTIONS = {
    "clock": Sentence("When a player's time is up, a stand-in moves for them."),
    "grace": Sentence(
        "How long to wait for a player who drops out, before a stand-in plays or the seat is freed."
    ),
}
ANOTHER_TIME = Sentence("Another time")
ASK_SECONDS = Sentence("Type a number of seconds, from 0 to {most}.")

RULE_SETS = {
    "printed": Sentence("printed rules"),
    "harbour": Sentence("harbour rules"),
}
RULE_SETS_SHORT = {
    "printed": Sentence("printed"),
    "harbour": Sentence("harbour"),
}
ABOUT_RULE_SETS = {
    "printed": Sentence("As in the box: stopping only ends your turn, so at sea you can still be raided."),
    "harbour": Sentence("A house rule: stopping also sails you ashore, where your gold is safe."),
}
STOPPING = {
    "printed": Sentence("Stopping moves nothing: a pirate at sea can still be raided."),
    "harbour": Sentence("Stopping sails your pirate ashore, where your gold is safe."),
}
STOP_AND_STAY = Sentence("Stop, and stay put")
STOP_AND_SAIL = Sentence("Stop, and sail ashore")
