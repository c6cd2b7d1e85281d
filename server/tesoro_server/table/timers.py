"""When the server acts by itself at a table: bots, stand-ins, the clock, freeing seats, and closing."""

from msgspec.structs import replace

from tesoro_server.table.table import Seat, Table

UNATTENDED_GAME_LASTS = 7 * 24 * 3600.0
UNATTENDED_WAITING_LASTS = 30 * 60.0
LONG_BREAK = 10 * 60.0
"""A game left unattended for this long was stopped on purpose, so it waits for all its players."""
FIRST_MOVE_EXTRA = 15.0
"""Added to a round's first clock, since a player may still be looking at the last result."""
MISSES_ALLOWED = 2
SHORT_CLOCK = 5
"""In a tournament, the clock of someone who has missed that many moves in a row, until they make one."""


def stand_in_at(table: Table, bot_delay: float) -> float | None:
    """When the server will move for the human on turn, if ever."""
    match, options = table.running, table.options
    if match is None or table.unattended_since is not None or table.is_paused or table.on_hold:
        return None
    seat = table.seats[match.game.turn]
    if seat.bot is not None:
        return None
    is_idle = table.missed.count(match.game.turn) >= MISSES_ALLOWED
    clock = min(options.clock, SHORT_CLOCK) if is_idle else options.clock
    clock_out = table.since + clock if clock else None
    if clock_out is not None and table.tournament and not match.moves:
        clock_out += FIRST_MOVE_EXTRA
    if seat.link is not None or not options.grace:
        return clock_out
    # A stand-in keeps a bot's pace, so that the others can follow it.
    grace_out = max(seat.away_since + options.grace, table.since + bot_delay)
    return grace_out if clock_out is None else min(clock_out, grace_out)


def with_move_noted(table: Table, seat: int, by_stand_in: bool) -> Table:
    missed = (*table.missed, seat) if by_stand_in else tuple(each for each in table.missed if each != seat)
    return replace(table, missed=missed)


def next_to_free(table: Table) -> tuple[float, Seat] | None:
    """At a waiting table, the away seat whose grace runs out first, and when."""
    away = [seat for seat in table.seats if seat.is_away]
    if not away or not table.options.grace:
        return None
    seat = min(away, key=lambda seat: seat.away_since)
    return max(seat.away_since, table.since) + table.options.grace, seat


def due(table: Table, bot_delay: float) -> float | None:
    """When the server next has something to do at this table, if ever."""
    match = table.running
    if table.on_hold or (table.tournament and (match is None or table.unattended_since is not None)):
        return None
    if table.unattended_since is not None:
        return table.unattended_since + (UNATTENDED_GAME_LASTS if match else UNATTENDED_WAITING_LASTS)
    if match is None:
        freeing = next_to_free(table)
        return freeing[0] if freeing else None
    if table.seats[match.game.turn].bot is not None and not table.is_paused:
        return table.since + bot_delay
    return stand_in_at(table, bot_delay)


def restarted(table: Table, now: float) -> Table:
    """The table with its clock and every away player's grace counted from now."""
    return replace(table, seats=tuple(replace(seat, away_since=now) for seat in table.seats), since=now)


def after_break(table: Table, seconds: float) -> Table:
    """The table once it has been unattended for this long."""
    is_long = table.running is not None and seconds >= LONG_BREAK and not table.tournament
    return replace(table, absent_since_break=table.away_ids) if is_long else table


def follow_presence(table: Table, now: float) -> Table:
    """Mark a table unattended while no seated human is connected, and restart its timers on a return.

    A tournament's game goes on without its players, so that they cannot stall the round.
    """
    attended = table.has_connected_player
    if not attended and table.unattended_since is None and not table.tournament:
        return replace(table, unattended_since=now)
    if attended and table.unattended_since is not None:
        table = after_break(restarted(table, now), now - table.unattended_since)
        table = replace(table, unattended_since=None)
    return replace(table, absent_since_break=table.absent_since_break & table.away_ids)
