"""How the command gives up."""


class Problem(Exception):
    """The command cannot go on. The message, worded for the user, has the cause and the next step."""
