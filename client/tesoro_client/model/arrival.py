"""What is asked of the server, with no key pressed, to get a player where their options say."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tesoro_client.model.play_options import PlayOptions
from tesoro_protocol import commands as c
from tesoro_protocol.messages import Listing
from tesoro_protocol.state import TableState

_QUICK_GAME_BOTS = (c.AddBot("easy"), c.AddBot("normal"))


def _own_table(options: PlayOptions) -> c.Create:
    return replace(c.Create(private=True, grace=0), rules=options.rules)


def quick_game(options: PlayOptions, my_id: str | None) -> tuple[c.Command, ...]:
    """From the lobby to a game against bots."""
    return _own_table(options), *_QUICK_GAME_BOTS, c.Start(my_id)


def from_first_lobby(options: PlayOptions, tables: Sequence[Listing]) -> c.Command | None:
    if options.is_record or options.is_voyage:
        return None
    if options.is_local:
        return _own_table(options)
    if options.place:
        return c.Join()
    if options.resuming:
        return None
    if options.watch:
        running = [table.code for table in tables if table.phase == "playing" and not table.unattended]
        code = options.table or (running[0] if len(running) == 1 else None)
        return c.Watch(code) if code else None
    return c.Join(options.table) if options.table else None


def at_own_table(options: PlayOptions, state: TableState, my_id: str | None) -> Iterator[c.Command]:
    """Set up a waiting table on this computer. A quick game starts at once, and the player begins it."""
    if options.is_voyage:
        yield c.Leave()
    elif options.rules not in (None, state.rules):
        yield replace(c.Configure(), rules=options.rules)
    if not options.solo:
        return
    yield from (c.Kick(seat.id) for seat in state.seats if not seat.bot and seat.id != my_id)
    if not any(seat.bot for seat in state.seats):
        yield from _QUICK_GAME_BOTS
    yield c.Start(my_id)
