"""Filling a rig's record, and reading it."""

from tesoro_server.identity import Identity
from tesoro_server.record import recorded_tournaments
from tesoro_server.tournament.standings import Finished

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


def record_a_cup(rig, rounds, *rows):
    """Put a finished tournament with these placings into the record."""
    placed = tuple((Identity(n, row.name), row) for n, row in enumerate(rows, 1))
    rig.store.change_record(
        lambda db: recorded_tournaments.put(db, Finished("cup", "printed", rounds, placed), 0)
    )
