"""Filling a rig's record, and reading it."""

PRINTED_2 = (2, "printed")


def finish(rig, *names, **options):
    """Players at a new table, who have just finished a game there."""
    peers = rig.game(*names, **options)
    rig.play(*peers)
    return peers


def games_of(peer, **fields):
    return peer.do("games", **fields)["games"]


def standings_of(peer, **fields):
    """The rows by name, once all that can be worked out has been."""
    peer.do("standings")
    return {row["name"]: row for row in peer.do("standings", **fields)["rows"]}


class Notes(list):
    """Takes an export's reports."""

    note = list.append

    def progress(self, done, total):
        self.reached = done, total
