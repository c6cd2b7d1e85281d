"""Why a message is refused, and why a connection is closed."""

from enum import IntEnum

ERROR_TEXTS = {
    "bad_message": "That is not a message of this protocol.",
    "bad_name": "A name is 1 to 20 characters, with something visible and no control characters.",
    "bad_text": "A chat line is 1 to 200 characters, with something visible and no control characters.",
    "bad_password": "This server needs its password. Ask whoever runs it.",
    "bad_version": "This server does not speak that version of the protocol.",
    "no_table": "No table has that code.",
    "no_player": "There is no such player here for that.",
    "no_chat": "Chat is turned off on this server.",
    "table_full": "That table has no room. Try another.",
    "at_table": "You are already at a table. Leave it first.",
    "not_seated": "You need a place at a table for that.",
    "not_host": "Only the table's host can do that.",
    "wrong_phase": "That cannot be done at this point of the game.",
    "too_few": "A game needs at least two players. Add a bot, or wait for someone.",
    "stale": "The game has moved on since that step.",
    "not_your_turn": "It is someone else's turn.",
    "must_roll": "You can stop only straight after winning gold.",
    "too_fast": "Too many messages. Slow down.",
    "server_full": "The server is full. Try again later.",
    "not_saved": "The server cannot save just now, so nothing changed. Try again shortly.",
    "server_error": "The server hit a bug, and nothing changed. Its log has the details.",
    "bad_key": "That is not the desk's key. Start the server with --desk to get its link.",
    "not_desk": "Only the desk can do that.",
    "locked": "The door is locked. Ask whoever runs the server to let you in.",
    "removed": "Whoever runs the server has removed you. Ask them to let you back.",
    "paused": "Whoever runs the server has paused all games. Wait for them to go on.",
    "entered": "You are already in the tournament. Wait for the next round.",
    "name_fixed": "You cannot change your name just now. Ask whoever runs the server.",
    "bad_list": "That is not a list of names. Paste the names, one on each line.",
    "no_puzzle": "That puzzle or question is over. Ask for the next one.",
    "not_solved": "The server could not work out the chances. Its log says why.",
    "not_allowed": "Whoever runs the server has not allowed that. Ask them.",
    "not_erased": "A damaged file in the data folder may still hold the name. Delete it.",
    "not_written": "The server could not write that. Make room on its disk, and try again.",
}


class Refusal(Exception):
    """A message that is turned down. `code` is a key of ERROR_TEXTS."""

    def __init__(
        self,
        code: str,
        text: str | None = None,
        ref: int | None = None,
        *,
        names: tuple[str, ...] | None = None,
        reason: str | None = None,
        taken: tuple[str, ...] | None = None,
    ) -> None:
        self.code = code
        self.text = text or ERROR_TEXTS[code]
        self.ref = ref
        self.names = names
        self.reason = reason
        self.taken = taken
        super().__init__(self.text)


class Close(IntEnum):
    GOING_AWAY = 1001
    FLOODING = 1008
    TOO_BIG = 1009
    SERVER_ERROR = 1011
    TRY_LATER = 1013
    REPLACED = 4000
    REFUSED = 4001


FINAL_CLOSES = frozenset({Close.FLOODING, Close.TOO_BIG, Close.REPLACED, Close.REFUSED})
