"""The requests that the server has yet to answer, each known by its `ref`."""

from itertools import count

from msgspec.structs import replace

from tesoro_protocol import commands as c
from tesoro_protocol.desk_commands import Withdraw
from tesoro_protocol.desk_messages import TournamentNews
from tesoro_protocol.messages import Delta, Error, Lobby, Message, Record, Snapshot
from tesoro_protocol.record_commands import AskDice, AskGames, AskProfile, AskStandings
from tesoro_protocol.record_messages import DiceCounts, Games, Profile, Standings

Kinds = tuple[type[c.Command], ...]

MOVES: Kinds = (c.Roll, c.Stop)

# Without a `ref` echoed, a success is known by the kind of message, or of a delta's event.
_ANSWERED_BY: dict[object, Kinds] = {
    Snapshot: (c.Create, c.Join, c.Watch),
    Lobby: (c.Leave, c.SetName),
    TournamentNews: (c.Join, c.Watch, Withdraw),
    Record: (c.Review,),
    Games: (AskGames,),
    Standings: (AskStandings,),
    Profile: (AskProfile,),
    DiceCounts: (AskDice,),
    "start": (c.Start,),
    "configure": (c.Configure,),
    "seats": (c.AddBot, c.Kick, c.Reseat, c.Claim, c.SetName),
    "say": (c.Say,),
}


class PendingRequests:
    def __init__(self) -> None:
        self._by_ref: dict[int, c.Command] = {}
        self._refs = count(1)

    def __bool__(self) -> bool:
        return bool(self._by_ref)

    def add(self, command: c.Command) -> c.Command:
        """Returns `command` with a `ref` of its own."""
        ref = next(self._refs)
        self._by_ref[ref] = replace(command, ref=ref)
        return self._by_ref[ref]

    def get(self, ref: int | None) -> c.Command | None:
        return None if ref is None else self._by_ref.get(ref)

    def has(self, *kinds: type[c.Command]) -> bool:
        return any(isinstance(command, kinds) for command in self._by_ref.values())

    def settle(self, message: Message) -> c.Command | None:
        """Take out the request that `message` answers, if there is one, and return it."""
        if isinstance(message, Error | Games | Standings | Profile | DiceCounts) and message.ref is not None:
            return self._by_ref.pop(message.ref, None)
        key = message.ev.kind if isinstance(message, Delta) else type(message)
        kinds = (c.Command,) if isinstance(message, Error) else _ANSWERED_BY.get(key, ())
        oldest = next((ref for ref, command in self._by_ref.items() if isinstance(command, kinds)), None)
        return None if oldest is None else self._by_ref.pop(oldest)

    def drop(self, *kinds: type[c.Command]) -> None:
        self._by_ref = {ref: each for ref, each in self._by_ref.items() if not isinstance(each, kinds)}
