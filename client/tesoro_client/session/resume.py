"""What the home screen offers from earlier visits: saved seats, and the record of games here."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tesoro_client.model.play_options import PlayOptions
from tesoro_client.net.address import parse_address
from tesoro_client.presenters.home import SavedGame
from tesoro_client.storage.game_folders import game_folders
from tesoro_client.storage.settings import Settings


def past_wins() -> list[tuple[str, int]]:
    """It blocks while the server's code is loaded and the record is read, unless nothing was played here."""
    if not game_folders():
        return []
    from tesoro_client.session.embedded import wins_on_this_computer

    return wins_on_this_computer()


def saved_games(options: PlayOptions, settings: Settings) -> list[SavedGame]:
    # Most starts have no seat to resume, and then the code that reads seats need not be loaded.
    if not any(settings.seats_folder.glob("*.json")):
        return []
    from tesoro_client.storage.seats import Seats

    games = []
    for seat in Seats(settings).to_resume():
        with suppress(ValueError):  # Its address cannot be read.
            back = options.to(None if seat.place else parse_address(seat.address), seat.place)
            tls_ca = back.tls_ca or (Path(seat.tls_ca) if seat.tls_ca else None)
            back = replace(back, table=seat.table, resuming=True, tls_ca=tls_ca)
            back = (
                replace(back, exact_name=False)
                if seat.unnamed
                else replace(back, name=seat.name, exact_name=True)
            )
            games.append(SavedGame(seat.names, back))
    return games
