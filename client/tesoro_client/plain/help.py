"""What `help` lists: the few commands that apply now, or all of them in groups."""

from collections.abc import Iterator, Sequence

from tesoro_client import wording as words
from tesoro_client.model.state import SessionState
from tesoro_client.plain import record
from tesoro_client.plain.commands import help_for
from tesoro_protocol.options import OPTIONS

GROUPS = {
    "game": ("roll", "stop", "board", "faces", "pause", "continue"),
    "lobby": ("table", "join", "new", "quick", "watch", "switch", "tournament", "withdraw"),
    "table": ("start", "bot", "player", *OPTIONS, "qr", "leave"),
    "people": ("name", "pirate", "rename", "say", "kick", "reseat", "claim", "allow", "refuse"),
    "puzzles": ("voyage", "puzzle", "captain", "question"),
    "record": ("review", "figures", "moves", *record.COMMANDS),
    "anywhere": ("desk", "quit", "help"),
}


def _for_this_place(state: SessionState) -> Sequence[str]:
    if state.table and not state.my_seats:
        return "board" if state.is_playing else "join", "table", "say", "claim", "leave"
    if state.table and state.is_playing:
        pausing = "continue" if state.table.paused else "pause"
        return "roll", "stop", "board", "faces", pausing, "rules", "leave"
    if state.open_lesson:
        return "question", "board", "faces"
    if state.is_between_games:
        return "tournament", "review", "withdraw"
    if state.table:
        looking = "review" if state.history.finished else "table"
        return "start", looking, "bot", "player", "pirate", "rules", "leave"
    if state.voyage:
        return "voyage", "puzzle", "captain", "board", "profile"
    return "join", "new", "quick", "watch", "table", "voyage", "standings"


def lines(state: SessionState, everything: bool) -> Iterator[str]:
    if state.options.is_record:
        yield from map(help_for, record.AWAY_FROM_TABLES)
    elif everything:
        for group, names in GROUPS.items():
            yield from (words.COMMAND_GROUPS[group](), *map(help_for, names))
    else:
        yield from map(help_for, (*_for_this_place(state), "quit", "help"))
