"""Sentences about what went wrong, each with what to do next."""

from tesoro_client.i18n import _


def error(code: str, english: str = "") -> str:
    known = {
        "bad_message": _("The server did not understand that. It may need upgrading."),
        "bad_name": _("A name is 1 to 20 characters, with something visible and no control characters."),
        "bad_text": _(
            "A chat line is 1 to 200 characters, with something visible and no control characters."
        ),
        "bad_password": _("That password is not right. Ask whoever runs the server."),
        "bad_version": _("This server speaks another version of Tesoro. Upgrade the older of the two."),
        "no_table": _("No table has that code. Check it, or pick a table from the list."),
        "no_player": _("That player is no longer here."),
        "no_chat": _("Chat is turned off on this server."),
        "table_full": _("That table is full. Try another one."),
        "at_table": _("You are already at a table. Leave it first."),
        "not_seated": _("You need a seat at the table for that."),
        "not_host": _("Only the table's host can do that."),
        "wrong_phase": _("That cannot be done at this point of the game."),
        "too_few": _("A game needs at least two players. Add a bot, or wait for someone."),
        "stale": _("The game has moved on."),
        "not_your_turn": _("It is not your turn yet."),
        "must_roll": _("You can stop only straight after winning gold. Roll first."),
        "too_fast": _("That was too fast for the server. Wait a moment."),
        "server_full": _("The server is full. Try again later."),
        "not_saved": _("The server cannot save just now; its disk may be full. Nothing is lost."),
        "server_error": _("The server hit a bug, and nothing changed. Tell whoever runs it."),
        "replaced": _("Your seat is now being played from another window or computer."),
        "flooding": _("The server closed the connection, as too much was sent too fast."),
        "too_big": _("The server closed the connection, as a message was too big."),
    }
    return known.get(code) or _("The server refused: {cause}").format(cause=english or code)


def sent_to_lobby(reason: str | None) -> str:
    return {
        "kicked": _("The host took you off the table, or gave your seat to someone else."),
        "timed_out": _("You were away too long, so your seat was freed."),
        "closed": _("Your table has closed."),
    }.get(reason or "", _("Your game is gone: the server no longer has your seat."))


def causes(cause: str) -> list[str]:
    """What is likely to be behind an Offline."""
    return {
        "no_such_name": [_("No computer of that name was found. Check the spelling, or use its number.")],
        "certificate": [
            _("The server's certificate is not trusted, or is for another name."),
            _("Get the certificate from the host, and give it with --tls-ca FILE."),
        ],
        "not_tesoro": [
            _("Something answers there, but not as a Tesoro server. Check the port."),
            _("Start the address with wss:// only if the server printed it so."),
        ],
        "server_full": [_("The server is full. You will get in as soon as there is room.")],
        "garbled": [_("The server's answers make no sense. It may need upgrading.")],
    }.get(cause) or [
        _("Is tesoro-server running on that computer?"),
        _("Is the address exactly what the server printed, with wss:// if it had that?"),
        _("Are both computers on the same network? Guest Wi-Fi keeps them apart."),
        _("Does the server's firewall let the port through?"),
    ]
