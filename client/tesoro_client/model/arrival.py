"""What is asked of the server, with no key pressed, to get a player where their options say."""

from collections.abc import Iterator, Sequence

from tesoro_client.model.play_options import PlayOptions
from tesoro_protocol import commands as c
from tesoro_protocol.messages import Listing
from tesoro_protocol.state import TableState


def from_first_lobby(options: PlayOptions, tables: Sequence[Listing]) -> c.Command | None:
    if options.is_record:
        return None
    if options.is_local:
        return c.Create(private=True, grace=0)
    if options.place:
        return c.Join()
    if options.resuming:
        return None
    if options.watch:
        running = [table.code for table in tables if table.phase == "playing" and not table.unattended]
        code = options.table or (running[0] if len(running) == 1 else None)
        return c.Watch(code) if code else None
    return c.Join(options.table) if options.table else None


def solo_game(state: TableState, my_id: str | None) -> Iterator[c.Command]:
    """Turn a waiting table into a game against bots, which the player begins."""
    yield from (c.Kick(seat.id) for seat in state.seats if not seat.bot and seat.id != my_id)
    if not any(seat.bot for seat in state.seats):
        yield from (c.AddBot("easy"), c.AddBot("normal"))
    yield c.Start(my_id)
