"""What went wrong, each with what to do next."""

from tesoro_words.language import Sentence

ERRORS = {
    "bad_message": Sentence("The server did not understand that. It may need upgrading."),
    "bad_name": Sentence("A name is 1 to 20 characters that can be seen. Try a shorter or plainer one."),
    "bad_text": Sentence(
        "A chat line is 1 to 200 characters, with something visible and no control characters."
    ),
    "bad_password": Sentence("That password is not right. Ask whoever runs the server."),
    "bad_version": Sentence("This server speaks another version of Tesoro. Upgrade the older of the two."),
    "no_table": Sentence("No table has that code. Check it, or pick a table from the list."),
    "no_player": Sentence("That player is no longer here."),
    "no_chat": Sentence("Chat is turned off on this server."),
    "table_full": Sentence("That table is full. Try another one."),
    "at_table": Sentence("You are already at a table. Leave it first."),
    "not_seated": Sentence("You need a seat at the table for that."),
    "not_host": Sentence("Only the table's host can do that."),
    "wrong_phase": Sentence("That cannot be done at this point of the game."),
    "too_few": Sentence("A game needs at least two players. Add a bot, or wait for someone."),
    "stale": Sentence("The game has moved on."),
    "not_your_turn": Sentence("It is not your turn yet."),
    "must_roll": Sentence("You can stop only straight after winning gold. Roll first."),
    "too_fast": Sentence("That was too fast for the server. Wait a moment."),
    "server_full": Sentence("The server is full. Try again later."),
    "not_saved": Sentence("The server cannot save just now; its disk may be full. Nothing is lost."),
    "server_error": Sentence("The server hit a bug, and nothing changed. Tell whoever runs it."),
    "bad_key": Sentence("That is not the desk's key. Start the server with --desk to get its link."),
    "not_desk": Sentence("Only the desk can do that."),
    "locked": Sentence("The door is locked. Ask whoever runs the server to let you in."),
    "removed": Sentence("Whoever runs the server has removed you. Ask them to let you back."),
    "paused": Sentence("Whoever runs the server has paused all games. Wait for them to go on."),
    "entered": Sentence("You are already in the tournament. Wait for the next round."),
    "name_fixed": Sentence("You cannot change your name just now. Ask whoever runs the server."),
    "bad_list": Sentence("That is not a list of names. Paste the names, one on each line."),
    "no_puzzle": Sentence("That puzzle or question is over. Ask for the next one."),
    "not_solved": Sentence("The server could not work out the chances. Its log says why."),
    "not_allowed": Sentence("Whoever runs the server has not allowed that. Ask them."),
    "not_erased": Sentence("A damaged file in the data folder may still hold the name. Delete it."),
    "not_written": Sentence("The server could not write that. Make room on its disk, and try again."),
    "replaced": Sentence("Your seat is now being played from another window or computer."),
    "flooding": Sentence("The server closed the connection, as too much was sent too fast."),
    "too_big": Sentence("The server closed the connection, as a message was too big."),
}
UNKNOWN_ERROR = Sentence("The server refused: {cause}")
NEEDS_PASSWORD = Sentence("This server needs a password.")
TABLE_IS_PLAYING = Sentence("That table is in the middle of a game. You can watch it.")
STILL_SEATED = Sentence("You still have a seat at table {code}. Leave it first.")
NOT_A_CODE = Sentence('"{typed}" is not a table code. A code is four letters, such as BCDF.')

LOBBY_REASONS = {
    "kicked": Sentence("The host took you off the table, or gave your seat to someone else."),
    "timed_out": Sentence("You were away too long, so your seat was freed."),
    "closed": Sentence("Your table has closed."),
}
SEAT_GONE = Sentence("Your game is gone: the server no longer has your seat.")

CONNECTING = Sentence("Connecting to {address}…")
STILL_TRYING = Sentence("Cannot reach {address} yet. Still trying…")
RECONNECTING = Sentence("Reconnecting…")
RECONNECTING_SEAT_KEPT = Sentence("Reconnecting… Your seat is kept.")
CONNECTED_AGAIN = Sentence("Connected again.")
NOT_SENT = Sentence("There is no connection just now, so nothing was done.")
DISCONNECTED = Sentence("Disconnected")
TRY_AGAIN = Sentence("Try again")

NO_SUCH_NAME = Sentence("No computer of that name was found. Check the spelling, or use its number.")
UNTRUSTED_CERTIFICATE = Sentence("The server's certificate is not trusted, or is for another name.")
GET_CERTIFICATE = Sentence("Get the certificate from the host, and give it with --tls-ca FILE.")
NOT_TESORO = Sentence("Something answers there, but not as a Tesoro server. Check the port.")
CHECK_WSS = Sentence("Start the address with wss:// only if the server printed it so.")
WAITING_FOR_ROOM = Sentence("The server is full. You will get in as soon as there is room.")
GARBLED = Sentence("The server's answers make no sense. It may need upgrading.")
CHECK_RUNNING = Sentence("Is tesoro-server running on that computer?")
CHECK_ADDRESS = Sentence("Is the address exactly what the server printed, with wss:// if it had that?")
CHECK_NETWORK = Sentence("Are both computers on the same network? Guest Wi-Fi keeps them apart.")
CHECK_FIREWALL = Sentence("Does the server's firewall let the port through?")

NOT_AN_ADDRESS = Sentence(
    '"{typed}" is not an address. {why} Type what the server printed, such as 192.168.1.20:5272.'
)
BAD_SCHEME = Sentence("It may start with ws://, wss:// or http://, or with none of them.")
BAD_HOST = Sentence("It needs a computer's name or number.")
BAD_PORT = Sentence("The port, after the colon, is a number from 1 to 65535.")
BAD_CERTIFICATE_FILE = Sentence(
    "Cannot read a certificate from {path}. Ask the host for the server's .pem file."
)

CANNOT_READ = Sentence("Cannot read {path}: {cause}.")
CANNOT_SAVE = Sentence(
    "Cannot save in {path}: {cause}. You can play, but your seat and settings may not be remembered."
)
NO_HOME = Sentence("There is no home folder to save in. You can play, but nothing will be remembered.")
GAME_NOT_SAVED = Sentence("{cause} You can play, but this game cannot be saved.")
FILE_SET_ASIDE = Sentence("A saved file was damaged, so it was set aside as {path}.")
GAME_UNREADABLE = Sentence(
    "The game saved in {path} cannot be read, so it was left alone and a new one begun."
)
SAVES_LOST = Sentence("The games saved in {path} were damaged, so the latest moves or a game may be missing.")
CANNOT_HOST = Sentence("The game cannot start on this computer. {cause}")
