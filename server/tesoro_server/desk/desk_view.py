"""What the desk is shown of the whole server, and what everyone is told of the desk's settings."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from tesoro_protocol import desk_messages as wire
from tesoro_protocol.rules import OPENING_CHEST
from tesoro_protocol.text import fold
from tesoro_server.core import naming
from tesoro_server.core.player import Player
from tesoro_server.core.registry import Registry
from tesoro_server.desk.tournament_view import TournamentView
from tesoro_server.table import view
from tesoro_server.table.table import Table

HOLDING_UP = 10.0
"""Seconds over a move after which the desk marks the player."""


def notice(registry: Registry) -> wire.ServerNotice:
    settings, tournament = registry.settings, registry.tournament
    code = tournament.code if tournament and registry.tournament_is_on else None
    return wire.ServerNotice(registry.chat, settings.locked, settings.paused, settings.name_mode, code)


def desk(registry: Registry, hosting: wire.Hosting, now: float, at: str | None = None) -> wire.Desk:
    """Its cost has a limit, however large the server: it is worked out twice a second."""
    settings, tournament = registry.settings, registry.tournament
    people = [_person(registry, player) for player in islice(_people(registry), wire.DESK_PEOPLE)]
    tables = tuple(
        _table(table, now) for table in sorted(islice(_tables(registry), wire.DESK_TABLES), key=_rank)
    )
    removed = islice(reversed(registry.removed.values()), wire.DESK_PEOPLE)
    unlisted = len(registry.idle_since) + len(registry.removed) + len(registry.onlookers)
    return wire.Desk(
        *(registry.chat, settings.locked, settings.paused),
        people=_by_name(people),
        tables=tables,
        tournament=TournamentView(registry, tournament, now).whole if tournament else None,
        removed=_by_name(wire.DeskPerson(player.id, player.name, look=player.look) for player in removed),
        more_people=max(0, len(registry.players) - unlisted - wire.DESK_PEOPLE),
        more_tables=len(registry.tables) - len(tables),
        name_mode=settings.name_mode,
        class_list=settings.class_list,
        untaken=naming.untaken(registry),
        at=at,
        hosting=hosting,
        voted=len(registry.voters()) if registry.question else 0,
        requests=tuple(_requests(registry)),
    )


def _requests(registry: Registry) -> Iterator[wire.Request]:
    for player in registry.onlookers.values():
        if player.request and (wanted := registry.players.get(player.request[0])):
            yield wire.Request(player.id, wanted.id, wanted.name, player.request[1])


def _by_name(people: Iterable[wire.DeskPerson]) -> tuple[wire.DeskPerson, ...]:
    return tuple(sorted(people, key=lambda person: (fold(person.name), person.id)))


def _people(registry: Registry) -> Iterator[Player]:
    away = (player for player in registry.players.values() if player.link is None and not player.is_idle)
    everyone = chain(registry.by_link.values(), away)
    return (player for player in everyone if naming.is_present(player) and not player.removed)


def _person(registry: Registry, player: Player) -> wire.DeskPerson:
    table = registry.table_of(player)
    watcher = table.watcher(player.id) if table else None
    seat = next((seat for seat in table.seats if seat.id == player.id), None) if table else None
    return wire.DeskPerson(
        player.id,
        seat.name if seat and not seat.taken_by else watcher.name if watcher else player.name,
        away=player.link is None,
        table=player.code,
        watching=watcher is not None,
        claims=watcher.claims if watcher else None,
        offered=player.offered,
        program=player.program,
        look=seat.look if seat else player.look,
        number=watcher.claim_number if watcher and watcher.claims else None,
    )


def _tables(registry: Registry) -> Iterator[Table]:
    tables = registry.tables.values()
    yield from registry.round_tables()
    yield from (table for table in tables if table.unattended_since is None and not table.tournament)
    yield from (table for table in tables if table.unattended_since is not None and not table.tournament)


def _rank(table: Table) -> tuple[int, int]:
    return 0 if table.tournament else 1 if table.unattended_since is None else 2, table.number


def _table(table: Table, now: float) -> wire.DeskTable:
    game, unattended = table.match.game if table.match else None, table.unattended_since is not None
    held_up_by = None
    if game and table.running and not (unattended or table.is_paused or table.on_hold):
        seat = table.seats[game.turn]
        if seat.bot is None and (seat.is_away or now - table.since >= HOLDING_UP):
            held_up_by = seat.id
    return wire.DeskTable(
        *(table.code, table.options.rules, table.phase, view.seats(table), len(table.watchers)),
        turn=game.turn if game else 0,
        chest=game.chest if game else OPENING_CHEST,
        gold=game.gold if game else (),
        private=table.options.private,
        unattended=unattended,
        paused=table.is_paused,
        in_tournament=table.tournament is not None,
        held_up_by=held_up_by,
    )
