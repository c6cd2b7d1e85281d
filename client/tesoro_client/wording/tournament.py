"""What players are told of a tournament, and of what the desk does."""

from tesoro_words.language import Plural, Sentence

ALL_PAUSED = Sentence("All games are paused for a moment.")
CHAT_OFF = Sentence("Chat is switched off.")
CHAT_ON = Sentence("Chat is switched on.")
DOOR_LOCKED = Sentence("The door is locked: nobody new can come in.")
YOUR_NAME_HERE = Sentence("Your name here: {name}.")
NAMED_PROGRAM = Sentence("{name} (program)")
PICK_NAME = Sentence("Find your name on the list.")

TOURNAMENT = Sentence("Tournament")
ENTER_TOURNAMENT = Sentence("Enter the tournament")
FOLLOW_TOURNAMENT = Sentence("Watch the tournament")
ENTRANTS = Plural("{count} player", "{count} players")
ROUNDS = Plural("{count} round", "{count} rounds")
ROUND_OF = Sentence("Round {round} of {rounds}")
TOURNAMENT_PHASES = {
    "open": Sentence("Waiting for the first round"),
    "playing": Sentence("Round {round} of {rounds} is being played"),
    "between": Sentence("Round {round} of {rounds} is over"),
    "over": Sentence("The tournament is over!"),
}
HOW_POINTS_ARE_WON = Sentence(
    "A game's winners share a point for each player at their table. Real coins break ties."
)
TOURNAMENT_COLUMNS = {
    "place": Sentence("Place"),
    "points": Sentence("Points"),
    "gold": Sentence("Real coins"),
}
SCORE = Sentence("Points: {points}. Real coins: {gold}.")
YOU_ARE_IN = Sentence("You are in, {name}!")
YOUR_PLACE = Sentence("Your place: {place} of {entrants}.")
ROUND_RESULTS = {
    "won": Sentence("Round {round}: you won!"),
    "lost": Sentence("Round {round}: no win this time."),
    "forfeited": Sentence("Round {round}: you left the game, so it gives nothing."),
}
WHAT_NEXT = {
    "play": Sentence("Your game is on."),
    "others": Sentence("Wait for the other tables to finish."),
    "round": Sentence("Stay here: you will be seated when the round begins."),
    "sitting_out": Sentence("You are sitting out for now. Whoever runs the server can bring you back."),
    "withdrawn": Sentence("You have left the tournament."),
    "nothing": Sentence("Thank you for playing!"),
}
STILL_PLAYING = Plural("{count} table is still playing.", "{count} tables are still playing.")
NEXT_ROUND_IN = Sentence("The next round begins in {seconds} s.")
ROUND_BEGUN = Sentence("The next round has begun!")
BEST_CHOICES = Sentence("Best choices: {names}, with skill {skill}.")
BEST_CHOICES_PENDING = Sentence("The prize for the best choices is being worked out…")

WITHDRAW = Sentence("Leave the tournament")
ABOUT_WITHDRAWING = Sentence("You will play no more rounds. Your points stay, and you can enter again.")
YES_WITHDRAW = Sentence("Yes, leave it")
LEAVING_FORFEITS = Sentence("You get nothing for this game, and a bot plays on. You stay in the tournament.")
NOT_IN_A_TOURNAMENT = Sentence("That cannot be done at a tournament's table.")
TOURNAMENT_FULL = Sentence("The tournament is full. You can still watch it.")
NO_TOURNAMENT = Sentence("There is no tournament on this server just now.")

OPEN_DESK = Sentence("Open the desk")
DESK_LINK = Sentence(
    "Open this in a browser. Whoever sees it can run the desk, so keep it off the projector:"
)
